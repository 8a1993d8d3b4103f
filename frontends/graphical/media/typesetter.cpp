#include "frontends/graphical/media/typesetter.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include <unicode/ubidi.h>
#include <unicode/unistr.h>

#include "frontends/graphical/media/fonts.hpp"
#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr int atlas_side = 1024;
constexpr double units_in_a_pixel = 64;
constexpr std::size_t most_layouts = 1000;

// Returns one past the last glyph of the line that starts here.
std::size_t end_of_line(std::span<const TextLayout::Glyph> glyphs, const std::u32string& text,
                        double room) {
    std::size_t last_break = 0;
    for (std::size_t index = 0; index < glyphs.size(); ++index) {
        const char32_t character = text[glyphs[index].character];
        room -= glyphs[index].advance;
        if (character == '\n') {
            return index + 1;
        }
        if (room < 0 && character != ' ' && index > 0) {
            return last_break > 0 ? last_break : index;
        }
        last_break = can_break_after(character) ? index + 1 : last_break;
    }
    return glyphs.size();
}

// Returns each character's level by Unicode's bidirectional algorithm. At an odd level, text runs
// from right to left, as Hebrew does.
std::vector<std::uint8_t> levels_of(std::u32string_view text) {
    const std::vector<UChar32> codes(text.begin(), text.end());
    const auto units =
        icu::UnicodeString::fromUTF32(codes.data(), static_cast<std::int32_t>(codes.size()));
    const icu::LocalUBiDiPointer paragraphs(ubidi_open());
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(paragraphs.getAlias(), units.getBuffer(), units.length(), UBIDI_DEFAULT_LTR,
                  nullptr, &status);
    std::vector<std::uint8_t> levels(text.size());
    std::int32_t unit = 0;
    for (std::uint8_t& level : levels) {
        level = ubidi_getLevelAt(paragraphs.getAlias(), unit);
        unit = units.moveIndex32(unit, 1);
    }
    return levels;
}

// Returns the positions of a line's glyphs from left to right.
std::vector<std::int32_t> visual_order(std::span<const TextLayout::Glyph> line,
                                       const std::vector<std::uint8_t>& levels) {
    std::vector<std::uint8_t> own(line.size());
    std::ranges::transform(line, own.begin(),
                           [&](const TextLayout::Glyph& glyph) { return levels[glyph.character]; });
    std::vector<std::int32_t> order(own.size());
    ubidi_reorderVisual(own.data(), static_cast<std::int32_t>(own.size()), order.data());
    return order;
}

// SDL's blending would darken the edges, where the background is clear.
void overlay_letter(const SDL_Surface& whole, const SDL_Surface& letter, Point corner) {
    for (int y = std::max(0, -corner.y); y < std::min(letter.h, whole.h - corner.y); ++y) {
        for (int x = std::max(0, -corner.x); x < std::min(letter.w, whole.w - corner.x); ++x) {
            Uint32& pixel = row_of(whole, corner.y + y)[corner.x + x];
            pixel = std::max(pixel, row_of(letter, y)[x]);
        }
    }
}

}  // namespace

// Chinese and Japanese have no spaces, and may break anywhere.
bool can_break_after(char32_t character) {
    return character == ' ' || character == '-' || (character >= 0x2E80 && character <= 0x9FFF);
}

Typesetter::Typesetter(WindowCanvas& canvas)
    : canvas_(canvas), atlas_(canvas.upload(*make_surface(atlas_side, atlas_side))) {
    fonts_for({});  // If there are none, say so now.
}

Typesetter::~Typesetter() = default;

void Typesetter::begin_frame() {
    if (std::exchange(density_, canvas_.density()) != canvas_.density() ||
        layouts_.size() > most_layouts) {
        layouts_.clear();
    }
}

Fonts& Typesetter::fonts_for(FontStyle face) {
    std::unique_ptr<Fonts>& fonts = fonts_[face];
    if (!fonts) {
        fonts = std::make_unique<Fonts>(face, face.fixed ? nullptr : own_font_);
    }
    return *fonts;
}

bool Typesetter::use_font(std::string bytes) {
    constexpr double widest_letter = 0.48;
    if (bytes.empty() && !own_font_) {
        return true;
    }
    own_font_ = bytes.empty() ? nullptr : std::make_shared<const std::string>(std::move(bytes));
    fonts_.clear();
    layouts_.clear();
    entries_.clear();
    Fonts& fonts = fonts_for({});
    own_scale_ =
        fonts.has_own() ? widest_letter / std::clamp(fonts.letter_width(), widest_letter, 0.9) : 1;
    return fonts.has_own() || !own_font_;
}

TextLayout Typesetter::blank_layout(const TextStyle& type) const {
    const double size = type.size * (type.fixed ? 1 : own_scale_);
    return {.pixels = std::max(1, static_cast<int>(std::lround(size * canvas_.density()))),
            .face = {type.bold, type.italic, type.fixed},
            .lining = type.lining};
}

std::vector<double> Typesetter::widths_of(const std::u32string& text, const TextStyle& type) {
    std::vector<double> widths(text.size());
    for (const TextLayout::Glyph& glyph : shape(text, blank_layout(type))) {
        widths[glyph.character] += glyph.advance / canvas_.density();
    }
    return widths;
}

// Text is shaped in runs of one font and one direction. The glyphs come in the order of reading.
std::vector<TextLayout::Glyph> Typesetter::shape(const std::u32string& text,
                                                 const TextLayout& layout) {
    static constexpr auto lining = std::to_array<hb_feature_t>(
        {{HB_TAG('l', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
         {HB_TAG('t', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}});
    Fonts& fonts = fonts_for(layout.face);
    const std::vector<std::uint32_t> codes(text.begin(), text.end());
    const std::vector<std::uint8_t> levels = levels_of(text);
    std::vector<TextLayout::Glyph> glyphs;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        const std::size_t font = fonts.font_for(text[start]);
        for (++end; end < text.size() && text[start] != '\n' && text[end] != '\n' &&
                    levels[end] == levels[start] &&
                    (text[end] == ' ' || fonts.font_for(text[end]) == font);
             ++end) {
        }
        hb_font_t* shaper = fonts.sized(font, layout.pixels);
        if (shaper == nullptr) {
            continue;
        }
        const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> run(hb_buffer_create(),
                                                                             &hb_buffer_destroy);
        hb_buffer_add_utf32(run.get(), codes.data(), static_cast<int>(codes.size()), start,
                            static_cast<int>(end - start));
        const bool is_leftward = levels[start] % 2 == 1;
        hb_buffer_set_direction(run.get(), is_leftward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_guess_segment_properties(run.get());
        hb_shape(shaper, run.get(), lining.data(), layout.lining ? lining.size() : 0);
        if (is_leftward) {
            hb_buffer_reverse(run.get());
        }
        const hb_glyph_info_t* shaped = hb_buffer_get_glyph_infos(run.get(), nullptr);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(run.get(), nullptr);
        for (unsigned index = 0; index < hb_buffer_get_length(run.get()); ++index) {
            glyphs.push_back({font, shaped[index].codepoint, shaped[index].cluster,
                              Vec::of({places[index].x_offset, -places[index].y_offset}) *
                                  (1 / units_in_a_pixel),
                              places[index].x_advance / units_in_a_pixel});
        }
    }
    return glyphs;
}

const TextLayout& Typesetter::set(const std::string& text, const TextStyle& type) {
    const auto [known, is_new] = layouts_.try_emplace({type, text});
    if (is_new) {
        known->second = blank_layout(type);
        lay_out(text, type, known->second);
    }
    return known->second;
}

void Typesetter::lay_out(const std::string& text, const TextStyle& type, TextLayout& layout) {
    const double density = canvas_.density();
    layout.line_height = std::round(spacing * layout.pixels) / density;
    const std::u32string characters = text::decode(text);
    std::vector<TextLayout::Glyph> glyphs = shape(characters, layout);
    const std::vector<std::uint8_t> levels = levels_of(characters);
    std::vector<std::pair<std::span<TextLayout::Glyph>, double>> lines;
    for (std::span rest = glyphs; !rest.empty(); rest = rest.subspan(lines.back().first.size())) {
        auto& [line, width] =
            lines.emplace_back(rest.first(end_of_line(rest, characters, type.width * density)), 0);
        for (const std::int32_t position : visual_order(line, levels)) {
            TextLayout::Glyph& glyph = line[static_cast<std::size_t>(position)];
            glyph.at = glyph.at + Vec{width, layout.size.y + (ascent * layout.pixels)};
            width += characters[glyph.character] == '\n' ? 0 : glyph.advance;
        }
        layout.size = {std::max(layout.size.x, width),
                       layout.size.y + std::round(spacing * layout.pixels)};
    }
    for (const auto& [line, width] : lines) {
        for (TextLayout::Glyph& glyph : line) {
            glyph.at.x += type.centred ? (layout.size.x - width) / 2 : 0;
        }
    }
    std::erase_if(
        glyphs, [&](const TextLayout::Glyph& glyph) { return characters[glyph.character] <= ' '; });
    layout.glyphs = std::move(glyphs);
    layout.size = layout.size * (1 / density);
}

Surface Typesetter::render(const std::string& text, int pixels, Colour colour) {
    constexpr int longest_side = 2048;
    TextLayout layout{.pixels = pixels, .face = {.bold = true}, .lining = true};
    const int margin = (pixels / 4) + 1;
    lay_out(text, {.width = (longest_side - (2 * margin)) / canvas_.density(), .centred = true},
            layout);
    const Point size = (layout.size * canvas_.density()).rounded();
    Surface whole =
        make_surface(size.x + (2 * margin), std::min(size.y + (2 * margin), longest_side));
    SDL_FillRect(whole.get(), nullptr, pixel_of(colour.faded(0)));
    for (const TextLayout::Glyph& glyph : layout.glyphs) {
        Point offset;
        const Point at = glyph.at.rounded();
        const Surface letter =
            at.y < longest_side ? image_of(layout, glyph, colour, offset) : nullptr;
        if (letter) {
            overlay_letter(*whole, *letter, {margin + at.x + offset.x, margin + at.y + offset.y});
        }
    }
    return whole;
}

void Typesetter::draw(const TextLayout& layout, Vec corner, Colour colour, std::size_t characters) {
    const Vec origin = Vec::of(canvas_.to_pixels(corner).rounded());
    const double lowest = canvas_.to_pixels(whole_window.size()).y + layout.pixels;
    for (const TextLayout::Glyph& glyph : layout.glyphs) {
        const Point at = (origin + glyph.at).rounded();
        if (glyph.character < characters && at.y > -layout.pixels && at.y < lowest) {
            const auto& [part, offset] = entry_of(layout, glyph);
            canvas_.copy(*atlas_, &part, {at.x + offset.x, at.y + offset.y, part.w, part.h},
                         colour);
        }
    }
}

// The atlas fills row by row, and starts afresh when it is full.
SDL_Rect Typesetter::make_room(int width, int height) {
    if (shelf_.x + width > atlas_side) {
        shelf_ = {0, shelf_.y + shelf_.h, 0, 0};
    }
    if (shelf_.y + height > atlas_side) {
        entries_.clear();
        shelf_ = {};
    }
    shelf_.h = std::max(shelf_.h, height + 1);
    return {std::exchange(shelf_.x, shelf_.x + width + 1), shelf_.y, width, height};
}

// Returns null for a glyph that is damaged, or too large to be a letter.
Surface Typesetter::image_of(const TextLayout& layout, const TextLayout::Glyph& glyph,
                             Colour colour, Point& offset) {
    FT_Face face = hb_ft_font_get_face(fonts_for(layout.face).sized(glyph.font, layout.pixels));
    if (FT_Load_Glyph(face, glyph.index, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0 ||
        std::max(face->glyph->bitmap.width, face->glyph->bitmap.rows) >= atlas_side ||
        FT_Render_Glyph(face->glyph, FT_RENDER_MODE_LIGHT) != 0) {
        return nullptr;
    }
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    Surface surface = make_surface(static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows));
    for (int y = 0; y < surface->h; ++y) {
        for (int x = 0; x < surface->w; ++x) {
            colour.alpha = bitmap.buffer[(y * bitmap.pitch) + x];
            row_of(*surface, y)[x] = pixel_of(colour);
        }
    }
    offset = {face->glyph->bitmap_left, -face->glyph->bitmap_top};
    return surface;
}

const Typesetter::AtlasEntry& Typesetter::entry_of(const TextLayout& layout,
                                                   const TextLayout::Glyph& glyph) {
    const std::tuple key(layout.face, layout.pixels, glyph.font, glyph.index);
    if (const auto known = entries_.find(key); known != entries_.end()) {
        return known->second;
    }
    Point offset;
    const Surface surface = image_of(layout, glyph, palette::white, offset);
    if (!surface) {
        return entries_[key];
    }
    const SDL_Rect part = make_room(surface->w, surface->h);
    SDL_UpdateTexture(atlas_.get(), &part, surface->pixels, surface->pitch);
    return entries_[key] = {part, offset};
}

}  // namespace stanze::graphical
