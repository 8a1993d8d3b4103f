#pragma once

#include "frontends/graphical/play/game_screen.hpp"
#include "frontends/graphical/widgets/text_field.hpp"

namespace stanze::graphical {

// Shows the parties on the left, the player's own in the middle, and the talk on the right.
class LobbyScreen final : public GameScreen {
public:
    using GameScreen::GameScreen;

    bool handle(const SDL_Event& event) override;
    bool advance(double /*seconds*/) override { return take_news(); }
    void draw() override;

private:
    void show(const Update& update) override;
    void list_parties();
    Callback ordering(std::string line);
    void submit();
    Box draw_column(const Box& box, const std::string& heading);
    void draw_founding(const Box& box);
    void draw_field(TextField& field, const Box& box, const std::string& id,
                    const std::string& prompt);

    Rows parties_;
    Rows own_party_;
    Rows talk_;
    TextField words_;
    TextField party_name_;
    TextField* typing_ = &words_;
};

}  // namespace stanze::graphical
