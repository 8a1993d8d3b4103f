#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "frontends/graphical/media/canvas.hpp"
#include "frontends/graphical/media/font_style.hpp"

namespace stanze::graphical {

class Fonts;

struct Type {
    double size = 20;
    double width = 1e6;  // At which lines wrap.
    bool bold = false;
    bool centred = false;
    bool italic = false;
    bool fixed = false;

    auto operator<=>(const Type&) const = default;
};

struct Setting {
    struct Glyph {
        std::size_t font;
        std::uint32_t index;
        std::size_t character;  // Its position in the text.
        Vec at;                 // These two are in pixels.
        double advance;
    };

    std::vector<Glyph> glyphs;
    Vec size;
    int pixels = 0;
    Face face;
};

bool can_break_after(char32_t character);

// Shapes text with HarfBuzz, and draws it from an atlas of glyphs.
class Typesetter {
public:
    static constexpr double ascent = 0.95;  // From the top to the baseline, in sizes.

    explicit Typesetter(Canvas& canvas);
    ~Typesetter();

    // It lasts until the next frame begins.
    const Setting& set(const std::string& text, const Type& type);
    void draw(const Setting& setting, Vec corner, Colour colour,
              std::size_t characters = std::string::npos);
    void begin_frame();

    // One for each character, for those who break their own lines.
    std::vector<double> widths_of(const std::u32string& text, const Type& type);

private:
    struct Stamp {
        SDL_Rect part;
        Point offset;
    };

    Fonts& fonts_for(Face face);
    Setting blank_setting(const Type& type) const;
    std::vector<Setting::Glyph> shape(const std::u32string& text, const Setting& setting);
    const Stamp& stamp_of(const Setting& setting, const Setting::Glyph& glyph);
    SDL_Rect make_room(int width, int height);

    Canvas& canvas_;
    std::map<Face, std::unique_ptr<Fonts>> fonts_;
    std::map<std::pair<Type, std::string>, Setting> settings_;
    double density_ = 0;
    Texture atlas_;
    std::map<std::tuple<Face, int, std::size_t, std::uint32_t>, Stamp> stamps_;
    SDL_Rect shelf_{};
};

}  // namespace stanze::graphical
