#pragma once

#include <optional>
#include <string>
#include <utility>

#include "frontends/graphical/play/pages.hpp"
#include "frontends/graphical/widgets/screen.hpp"

namespace stanze::graphical {

struct ConnectionStatus {
    std::string trouble;             // It is empty while connected.
    std::optional<double> download;  // It goes from 0 to 1 while assets are fetched.
    std::string invitation;
    bool is_host = false;

    bool operator==(const ConnectionStatus&) const = default;
};

// The screens of a world, a story and the lobby have this in common.
class GameScreen : public Screen {
public:
    GameScreen(UiContext& ui, const agents::ViewMirror& mirror, Sender send, Callback quit)
        : ui_(ui),
          mirror_(mirror),
          send_(std::move(send)),
          pages_(ui, mirror, send_, std::move(quit)) {}

    // The mirror must already include the update.
    void receive(Update update);
    void set_connection(const ConnectionStatus& connection);
    void set_costumes(std::vector<Costume> costumes) {
        costumes_.set_costumes(std::move(costumes));
    }

private:
    // The update has no events if an open page has shown them.
    virtual void show(const Update& update) = 0;

    bool has_news_ = true;

protected:
    // Returns whether an update has come, or the connection has changed, since the last call.
    bool take_news() { return std::exchange(has_news_, false); }
    Colour colour_of(const Event& event);

    // Draws the open page, and any news of the connection over that box.
    void draw_overlays(const Box& over);

    UiContext& ui_;
    const agents::ViewMirror& mirror_;
    Sender send_;
    Pages pages_;
    CostumeLookup costumes_;
    ConnectionStatus connection_;
};

}  // namespace stanze::graphical
