#pragma once

#include <vector>

#include "frontends/graphical/play/bottom_bar.hpp"
#include "frontends/graphical/play/event_presenter.hpp"
#include "frontends/graphical/play/game_screen.hpp"

namespace stanze::graphical {

// Shows a world: the scene, all that lies over it, and the bar below.
class PlayScreen final : public GameScreen {
public:
    using GameScreen::GameScreen;

    bool handle(const SDL_Event& event) override;
    bool advance(double seconds) override;
    void draw() override;

    const SceneAnimator& animator() const { return animator_; }
    const std::vector<Row>& backlog() const { return pages_.backlog(); }
    std::vector<std::string> captions() const { return speech_.captions(); }

private:
    void show(const Update& update) override;
    OrderId send(Input input);
    std::vector<BottomBar::Button> buttons();
    bool press(const SDL_Keysym& key);
    bool take_as_key(std::string_view typed);
    void scroll(int rows);
    void escape();
    void submit();
    void walk_to(Vec point);
    void offer_scene();
    void reveal_hotspots();

    SceneAnimator animator_;
    ScenePainter painter_{ui_.canvas, ui_.pictures, costumes_};
    SpeechOverlay speech_;
    DialogueBox dialogue_;
    BottomBar bar_;
    VerbPicker picker_{ui_, pages_, [this](Input input) { return send(std::move(input)); }};
    EventPresenter presenter_{{ui_, mirror_, animator_, painter_.camera(), costumes_, speech_,
                               dialogue_, pages_, picker_},
                              send_};
    std::vector<Hotspot> hotspots_;
    EntityId room_;
    bool reveals_ = false;
};

}  // namespace stanze::graphical
