#pragma once

#include <string>

#include "frontends/graphical/media/mixer.hpp"
#include "frontends/graphical/media/pictures.hpp"
#include "frontends/graphical/media/typesetter.hpp"
#include "frontends/graphical/widgets/settings.hpp"
#include "frontends/graphical/widgets/targets.hpp"

namespace stanze::graphical {

// What every screen draws and sounds with, and the few shapes that they are all made of.
struct Studio {
    explicit Studio(SDL_Renderer& renderer) : canvas(renderer) {}

    // The size of prose, as the player likes it.
    double prose(double usual) const { return usual * settings.text_size / 100; }

    // These return the room that the text takes.
    Box write(const std::string& text, const Type& type, Vec corner, Colour colour);
    Box write_around(const std::string& text, const Type& type, Vec middle, Colour colour);
    Box tag(const std::string& text, double size, Vec middle, Colour colour);

    void panel(const Box& box, Colour fill = palette::night, Colour rim = palette::violet);
    void icon(std::string_view name, const Box& box, Colour colour = palette::cream);
    void tile(const Box& box, bool is_hot);
    void button(const std::string& label, Target target);

    Canvas canvas;
    Library library;
    Pictures pictures{canvas, library};
    Typesetter typesetter{canvas};
    Mixer mixer{library};
    Targets targets;
    Settings settings;
    Box cursor;  // Where an input method should show its candidates.
};

}  // namespace stanze::graphical
