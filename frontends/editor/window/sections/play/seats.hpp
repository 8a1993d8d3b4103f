#pragma once

#include "frontends/editor/model/rehearsal.hpp"
#include "frontends/editor/window/media/viewport.hpp"
#include "frontends/graphical/director.hpp"
#include "frontends/graphical/play/play_screen.hpp"

namespace stanze::editor {

// The players' own window for each player of a rehearsal, with one of them in view.
class Seats {
public:
    Seats(Rehearsal& rehearsal, graphical::Studio& studio, SDL_Renderer& renderer);
    Seats(const Seats&) = delete;
    Seats& operator=(const Seats&) = delete;
    ~Seats();

    Rehearsal::Player& player() { return rehearsal_.players()[shown_]; }
    void show(const Rehearsal::Player& player);

    // As a widget. Once clicked, it has the keyboard until something else is.
    void draw();
    void handle(const SDL_Event& event);

private:
    struct Seat {
        Seat(graphical::Studio& studio, agents::Channel& channel);

        agents::ViewMirror mirror;
        graphical::PlayScreen screen;
    };

    void deliver();
    void follow_pointer();

    Rehearsal& rehearsal_;
    graphical::Studio& studio_;
    graphical::Director director_{studio_};
    Viewport viewport_;
    std::deque<Seat> seats_;
    std::size_t shown_ = 0;
    std::vector<SDL_Event> events_;
    Point pointer_;
    bool has_keyboard_ = true;
};

}  // namespace stanze::editor
