#pragma once

#include <vector>

#include "frontends/graphical/play/bottom_bar.hpp"
#include "frontends/graphical/play/game_screen.hpp"
#include "frontends/graphical/story/story_scene.hpp"
#include "frontends/graphical/story/story_text.hpp"

namespace stanze::graphical {

// Shows a story: its picture and players on the left, and its text on the right. All typing goes to
// the line, and nothing that can be clicked is typed into the story.
class StoryScreen final : public GameScreen {
public:
    using GameScreen::GameScreen;

    bool handle(const SDL_Event& event) override;
    bool advance(double seconds) override;
    void draw() override;

    const SceneAnimator& animator() const { return scene_.animator(); }
    StoryText& text() { return text_; }

private:
    void show(const Update& update) override;
    const StoryView& story() const;
    std::vector<BottomBar::Button> buttons();
    bool press(const SDL_Keysym& key);
    bool press_on_empty_line(SDL_Keycode key);
    bool edit(SDL_Keycode key);
    void submit();
    void draw_side();
    void draw_line();

    StoryScene scene_{ui_, costumes_};
    StoryText text_{ui_, [this](const Event& event) {
                        return event.kind == EventKind::narration ? palette::cream
                                                                  : colour_of(event);
                    }};
    agents::StoryPager pager_{text_, mirror_, send_};
    TextField field_;
    bool is_chatting_ = false;
    bool is_enlarged_ = false;
};

}  // namespace stanze::graphical
