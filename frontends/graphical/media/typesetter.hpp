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

struct TextStyle {
    double size = 20;
    double width = 1e6;  // Lines wrap at this width.
    bool bold = false;
    bool centred = false;
    bool italic = false;
    bool fixed = false;
    bool lining = false;  // Its digits are all as tall as capitals, and equally wide.

    auto operator<=>(const TextStyle&) const = default;
};

// A layout is a text that has been shaped and broken into lines, ready to draw.
struct TextLayout {
    struct Glyph {
        std::size_t font;
        std::uint32_t index;
        std::size_t character;  // This is its position in the text.
        Vec at;                 // These two are in pixels.
        double advance;
    };

    std::vector<Glyph> glyphs;
    Vec size;
    int pixels = 0;
    FontStyle face;
    bool lining = false;
    double line_height = 0;
};

bool can_break_after(char32_t character);

// Shapes text with HarfBuzz, and draws it from an atlas of glyphs.
class Typesetter {
public:
    static constexpr double ascent = 0.95;  // The baseline is this many sizes below the top.
    static constexpr double spacing = 1.3;  // A line is this many sizes high.

    explicit Typesetter(WindowCanvas& canvas);
    ~Typesetter();

    // The layout lasts until the next frame begins.
    const TextLayout& set(const std::string& text, const TextStyle& type);
    void draw(const TextLayout& layout, Vec corner, Colour colour,
              std::size_t characters = std::string::npos);
    void begin_frame();

    // Returns centred, bold lines of that size as a picture, which is cut off if it is enormous.
    Surface render(const std::string& text, int pixels, Colour colour);

    // Sets text in that font file, or with none in the usual typeface. Returns false if it is
    // damaged. It must not be called while a frame is being drawn.
    bool use_font(std::string bytes);

    // Returns each character's width, for callers that break their own lines.
    std::vector<double> widths_of(const std::u32string& text, const TextStyle& type);

private:
    struct AtlasEntry {
        SDL_Rect part;
        Point offset;
    };

    Fonts& fonts_for(FontStyle face);
    TextLayout blank_layout(const TextStyle& type) const;
    std::vector<TextLayout::Glyph> shape(const std::u32string& text, const TextLayout& layout);
    void lay_out(const std::string& text, const TextStyle& type, TextLayout& layout);
    Surface image_of(const TextLayout& layout, const TextLayout::Glyph& glyph, Colour colour,
                     Point& offset);
    const AtlasEntry& entry_of(const TextLayout& layout, const TextLayout::Glyph& glyph);
    SDL_Rect make_room(int width, int height);

    WindowCanvas& canvas_;
    std::map<FontStyle, std::unique_ptr<Fonts>> fonts_;
    std::map<std::pair<TextStyle, std::string>, TextLayout> layouts_;
    std::shared_ptr<const std::string> own_font_;
    double own_scale_ = 1;  // A broad typeface is set smaller, so that it fits the same buttons.
    double density_ = 0;
    Texture atlas_;
    std::map<std::tuple<FontStyle, int, std::size_t, std::uint32_t>, AtlasEntry> entries_;
    SDL_Rect shelf_{};
};

}  // namespace stanze::graphical
