#pragma once

#include <string>
#include <vector>

#include "agents/client/typist.hpp"
#include "frontends/graphical/play/bar.hpp"
#include "frontends/graphical/play/connection.hpp"
#include "frontends/graphical/play/pages.hpp"
#include "frontends/graphical/screen.hpp"
#include "frontends/graphical/story/company.hpp"
#include "frontends/graphical/story/story_text.hpp"

namespace stanze::graphical {

// A story: its picture and the company on the left, and its text on the right. All typing goes to
// the line, and nothing that can be clicked is typed into the story.
class StoryScreen final : public Screen {
public:
    StoryScreen(Studio& studio, const agents::ViewMirror& mirror, const Sender& send, Deed quit);

    // The mirror already includes it.
    void receive(const Update& update);
    void set_connection(Connection connection);

    bool handle(const SDL_Event& event) override;
    bool advance(double seconds) override;
    void draw() override;

    const Theatre& theatre() const { return company_.theatre(); }
    StoryText& text() { return text_; }

private:
    const StoryView& story() const;
    void tell(const std::vector<Event>& events, bool is_answer);
    Colour colour_of(const Event& event);
    std::vector<Bar::Button> buttons();
    bool press(const SDL_Keysym& key);
    bool press_on_empty_line(SDL_Keycode key);
    bool edit(SDL_Keycode key);
    void submit();
    void send(const std::string& line);
    void draw_side();
    void draw_line();

    Studio& studio_;
    const agents::ViewMirror& mirror_;
    agents::Typist typist_;
    Pages pages_;
    Wardrobe wardrobe_;
    Company company_{studio_, wardrobe_};
    StoryText text_{studio_};
    TextField field_;
    Connection connection_;
    bool is_chatting_ = false;
    bool is_enlarged_ = false;
    bool was_key_wanted_ = false;
    bool has_news_ = true;
};

}  // namespace stanze::graphical
