#pragma once

#include <string>
#include <vector>

#include "frontends/graphical/play/bar.hpp"
#include "frontends/graphical/play/connection.hpp"
#include "frontends/graphical/play/presenter.hpp"
#include "frontends/graphical/screen.hpp"

namespace stanze::graphical {

// The game: the scene, all that lies over it, and the bar below.
class PlayScreen final : public Screen {
public:
    PlayScreen(Studio& studio, const agents::ViewMirror& mirror, Sender send, Deed quit);

    // The mirror already includes it.
    void receive(Update update);
    void set_connection(Connection connection);
    void stock_with(std::vector<Costume> costumes) { wardrobe_.stock_with(std::move(costumes)); }

    bool handle(const SDL_Event& event) override;
    bool advance(double seconds) override;
    void draw() override;

    const Theatre& theatre() const { return theatre_; }
    const std::vector<Row>& backlog() const { return pages_.backlog(); }

private:
    OrderId send(Input input);
    std::vector<Bar::Button> buttons();
    bool press(const SDL_Keysym& key);
    bool take_as_key(std::string_view typed);
    void scroll(int rows);
    void escape();
    void submit();
    void walk_to(Vec point);
    void offer_scene();
    void reveal_hotspots();

    Studio& studio_;
    const agents::ViewMirror& mirror_;
    Sender send_;
    Theatre theatre_;
    Wardrobe wardrobe_;
    ScenePainter painter_{studio_.canvas, studio_.pictures, wardrobe_};
    Remarks remarks_;
    Novel novel_;
    Bar bar_;
    Pages pages_;
    Hand hand_{studio_, pages_, [this](Input input) { return send(std::move(input)); }};
    Presenter presenter_{
        {studio_, theatre_, painter_.camera(), wardrobe_, remarks_, novel_, pages_, hand_}, send_};
    Connection connection_;
    std::vector<Hotspot> hotspots_;
    EntityId room_;
    bool reveals_ = false;
    bool has_news_ = true;
};

}  // namespace stanze::graphical
