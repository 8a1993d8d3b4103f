#pragma once

#include <vector>

#include "frontends/graphical/play/bottom_bar.hpp"
#include "frontends/graphical/play/close_up_box.hpp"
#include "frontends/graphical/play/cutscene_bars.hpp"
#include "frontends/graphical/play/event_presenter.hpp"
#include "frontends/graphical/play/game_screen.hpp"
#include "frontends/graphical/play/gauge_strip.hpp"
#include "frontends/graphical/play/question_box.hpp"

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
    std::vector<std::string> gauge_readings() const { return gauges_.readings(); }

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
    void reveal(const std::vector<Hotspot>& hotspots);
    bool is_held() const { return mirror_.overlay().cutscene.has_value(); }
    bool is_question_in_reach() const;
    bool skip();
    void follow_overlay();
    bool leave_overlay();
    std::vector<Box> draw_scene();
    void draw_bar();

    SceneAnimator animator_;
    ScenePainter painter_{ui_, costumes_};
    SpeechOverlay speech_;
    DialogueBox dialogue_{ui_.mixer};
    BottomBar bar_;
    Sender order_ = [this](Input input) { return send(std::move(input)); };
    VerbPicker picker_{ui_, pages_, order_};
    GaugeStrip gauges_;
    QuestionBox question_{ui_, order_};
    CloseUpBox close_up_{ui_, picker_, order_};
    CutsceneBars bars_;
    EventPresenter presenter_{{ui_, mirror_, animator_, painter_.camera(), costumes_, speech_,
                               dialogue_, pages_, picker_},
                              send_};
    std::vector<Hotspot> hotspots_;
    EntityId room_;
    bool reveals_ = false;
};

}  // namespace stanze::graphical
