#pragma once

#include <string>

#include "frontends/graphical/basics/colour_scheme.hpp"
#include "frontends/graphical/media/lettering.hpp"
#include "frontends/graphical/media/mixer.hpp"
#include "frontends/graphical/media/pictures.hpp"
#include "frontends/graphical/media/typesetter.hpp"
#include "frontends/graphical/widgets/settings.hpp"
#include "frontends/graphical/widgets/targets.hpp"
#include "schema/language/message.hpp"

namespace stanze::graphical {

// Holds all that a screen draws and sounds with, and draws the shapes that all screens share.
struct UiContext {
    explicit UiContext(SDL_Renderer& renderer) : canvas(renderer) {}

    // These three must not be called while a frame is being drawn. An empty theme is the usual
    // look.
    void set_theme(const Theme& theme);

    // Takes up the theme's font, if it was on its way and has come.
    void follow_theme();

    // Reads the pictures and the font again, since their files have changed.
    void forget_assets();

    std::string say(Key key, Message::Arguments arguments = {}) const {
        return in_words(language, key, std::move(arguments));
    }

    // Scales a size of text by the player's setting.
    double prose(double usual) const { return usual * settings.text_size / 100; }

    // These return the box that the text takes.
    Box write(const std::string& text, const TextStyle& type, Vec corner, Colour colour);
    Box write_around(const std::string& text, const TextStyle& type, Vec middle, Colour colour);

    // Returns the style, with smaller letters if the text would be wider than that.
    TextStyle fitted(const std::string& text, TextStyle type, double width);
    // A colour of the palette stands for the scheme's.
    Box tag(const std::string& text, double size, Vec middle, Colour colour);

    void panel(const Box& box) { panel(box, colours.sheet, colours.rim); }
    void panel(const Box& box, Colour fill, Colour rim);
    void icon(std::string_view name, const Box& box, Colour colour);
    void tile(const Box& box, bool is_hot);
    void button(const std::string& label, Target target);

    WindowCanvas canvas;
    AssetLibrary library;
    Pictures pictures{canvas, library};
    Typesetter typesetter{canvas};
    Lettering lettering{canvas, typesetter};
    ColourScheme colours;
    Mixer mixer{library};
    Targets targets;
    Settings settings;
    Language language;
    Box cursor;  // An input method shows its candidates here.

private:
    Theme theme_;
    bool awaits_font_ = false;
};

}  // namespace stanze::graphical
