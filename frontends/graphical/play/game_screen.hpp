#pragma once

#include <optional>
#include <string>
#include <utility>

#include "frontends/graphical/play/notice_cards.hpp"
#include "frontends/graphical/play/pages.hpp"
#include "frontends/graphical/widgets/screen.hpp"

namespace stanze::graphical {

// The screens of a world, a story and the lobby have this in common.
class GameScreen : public Screen {
public:
    GameScreen(UiContext& ui, const agents::ViewMirror& mirror, Sender send, Callback quit)
        : ui_(ui),
          mirror_(mirror),
          send_(std::move(send)),
          pages_(ui, mirror, connection_, send_, std::move(quit)) {}

    // The mirror must already include the update.
    void receive(Update update);
    void set_connection(const ConnectionStatus& connection);
    void set_costumes(std::vector<Costume> costumes) {
        costumes_.set_costumes(std::move(costumes));
    }

    // What is still unanswered comes along from the screen that this one replaces.
    void take_over_from(GameScreen& earlier);
    const std::vector<Notice>& notices() const { return notices_.all(); }

    bool handle_overlays(const SDL_Event& event) final;
    bool advance_overlays(double seconds) final;

private:
    // The update has no events if an open page has shown them.
    virtual void show(const Update& update) = 0;

    void set_aside_comings_and_goings(Update& update);
    void draw_passing(const Box& over);

    bool has_news_ = true;
    Notices notices_;
    std::string passing_;  // This tells who has come or gone last.
    double passing_seconds_ = 0;
    int passings_in_a_row_ = 0;

protected:
    // Returns whether an update has come, or the connection has changed, since the last call.
    bool take_news() { return std::exchange(has_news_, false); }
    Colour colour_of(const Event& event);

    // Draws the notices, the open page, and any news of the connection over that box. The notices
    // are in its top right corner, unless they are given an area. A menu lies over them.
    void draw_overlays(const Box& over) { draw_overlays(over, notice_area_in(over)); }
    void draw_overlays(const Box& over, const Box& notice_area,
                       const Callback& draw_menu = nullptr);
    static Box notice_area_in(const Box& over) {
        return {over.right() - 392, over.y + 12, 380, 400};
    }

    UiContext& ui_;
    const agents::ViewMirror& mirror_;
    Sender send_;
    ConnectionStatus connection_;
    Pages pages_;
    NoticeCards cards_{ui_, notices_, pages_, send_};
    CostumeLookup costumes_;
    double gauges_height_ = 0;  // So much of the top of the window is taken.
};

}  // namespace stanze::graphical
