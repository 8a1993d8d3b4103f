#pragma once

#include <string>
#include <vector>

#include "frontends/graphical/play/bottom_bar.hpp"
#include "frontends/graphical/play/event_presenter.hpp"
#include "frontends/graphical/play/game_screen.hpp"

namespace stanze::graphical {

// The game: the scene, all that lies over it, and the bar below.
class PlayScreen final : public GameScreen {
public:
    using GameScreen::GameScreen;

    bool handle(const SDL_Event& event) override;
    bool advance(double seconds) override;
    void draw() override;

    const Theatre& theatre() const { return theatre_; }
    const std::vector<Row>& backlog() const { return pages_.backlog(); }

private:
    void show(const Update& update) override;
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

    Theatre theatre_;
    ScenePainter painter_{studio_.canvas, studio_.pictures, wardrobe_};
    Remarks remarks_;
    Novel novel_;
    Bar bar_;
    Hand hand_{studio_, pages_, [this](Input input) { return send(std::move(input)); }};
    Presenter presenter_{
        {studio_, theatre_, painter_.camera(), wardrobe_, remarks_, novel_, pages_, hand_}, send_};
    std::vector<Hotspot> hotspots_;
    EntityId room_;
    bool reveals_ = false;
};

}  // namespace stanze::graphical
