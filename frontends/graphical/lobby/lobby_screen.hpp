#pragma once

#include <utility>

#include "frontends/graphical/play/connection.hpp"
#include "frontends/graphical/play/pages.hpp"
#include "frontends/graphical/screen.hpp"
#include "frontends/graphical/widgets/text_field.hpp"

namespace stanze::graphical {

// Before a game: the parties on the left, the player's own in the middle, and the talk on the
// right.
class LobbyScreen final : public Screen {
public:
    LobbyScreen(Studio& studio, const agents::ViewMirror& mirror, const Sender& send, Deed quit)
        : studio_(studio),
          mirror_(mirror),
          send_(send),
          pages_(studio, mirror, send, std::move(quit)) {}

    // The mirror already includes it.
    void receive(const Update& update);
    void set_connection(Connection connection);

    bool handle(const SDL_Event& event) override;
    bool advance(double /*seconds*/) override { return std::exchange(has_news_, false); }
    void draw() override;

private:
    void list_parties();
    Deed ordering(std::string line);
    void submit();
    Box draw_column(const Box& box, const std::string& heading);
    void draw_founding(const Box& box);
    void draw_field(TextField& field, const Box& box, const std::string& id,
                    const std::string& prompt);

    Studio& studio_;
    const agents::ViewMirror& mirror_;
    Sender send_;
    Pages pages_;
    Wardrobe wardrobe_;
    Rows parties_;
    Rows own_party_;
    Rows talk_;
    TextField words_;
    TextField party_name_;
    TextField* typing_ = &words_;
    Connection connection_;
    bool has_news_ = true;
};

}  // namespace stanze::graphical
