#pragma once

#include <vector>

#include "frontends/graphical/play/speech_overlay.hpp"

namespace stanze::graphical {

// The stock room of a story, with the players who are in it and what they say. The box shows the
// middle of the room, and everybody moves closer together to fit in it.
class Company {
public:
    Company(Studio& studio, Wardrobe& wardrobe) : studio_(studio), wardrobe_(wardrobe) {}

    void receive(const Update& update, const View& view);

    // False if it would look as it did.
    bool advance(double seconds);

    // Speech may rise as far as the top of the window. Returns where each person is.
    std::vector<Hotspot> draw(const Box& box);

    const Theatre& theatre() const { return theatre_; }

private:
    void draw_room(const Box& box);
    std::optional<Hotspot> draw_person(const Actor& actor, const Box& box);

    Studio& studio_;
    Wardrobe& wardrobe_;
    Theatre theatre_;
    Remarks remarks_;
    EntityId room_;
};

}  // namespace stanze::graphical
