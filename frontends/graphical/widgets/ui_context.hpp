#pragma once

#include <string>

#include "frontends/graphical/media/mixer.hpp"
#include "frontends/graphical/media/pictures.hpp"
#include "frontends/graphical/media/typesetter.hpp"
#include "frontends/graphical/widgets/settings.hpp"
#include "frontends/graphical/widgets/targets.hpp"

namespace stanze::graphical {

// Holds all that a screen draws and sounds with, and draws the shapes that all screens share.
struct UiContext {
    explicit UiContext(SDL_Renderer& renderer) : canvas(renderer) {}

    // Scales a size of text by the player's setting.
    double prose(double usual) const { return usual * settings.text_size / 100; }

    // These return the box that the text takes.
    Box write(const std::string& text, const TextStyle& type, Vec corner, Colour colour);
    Box write_around(const std::string& text, const TextStyle& type, Vec middle, Colour colour);
    Box tag(const std::string& text, double size, Vec middle, Colour colour);

    void panel(const Box& box, Colour fill = palette::night, Colour rim = palette::violet);
    void icon(std::string_view name, const Box& box, Colour colour = palette::cream);
    void tile(const Box& box, bool is_hot);
    void button(const std::string& label, Target target);

    WindowCanvas canvas;
    AssetLibrary library;
    Pictures pictures{canvas, library};
    Typesetter typesetter{canvas};
    Mixer mixer{library};
    Targets targets;
    Settings settings;
    Box cursor;  // An input method shows its candidates here.
};

}  // namespace stanze::graphical
