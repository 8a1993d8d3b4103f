#include "world/story/glk/styles.hpp"

#include <algorithm>

namespace stanze::story::glk {
namespace {

enum class Hint : Word {
    justification = 2,
    size,
    weight,
    oblique,
    proportional,
    text_colour,
    back_colour,
    reverse
};

Look look_for(Word hint) {
    switch (static_cast<Hint>(hint)) {
        case Hint::weight:
            return looks::bold;
        case Hint::oblique:
            return looks::italic;
        case Hint::proportional:
            return looks::fixed;
        case Hint::reverse:
            return looks::reverse;
        default:
            return 0;
    }
}

// The hint counts steps up or down from the usual size.
std::uint8_t zoom_for(Word steps) {
    const int bounded = std::clamp(static_cast<int>(steps), -2, 10);
    return static_cast<std::uint8_t>(bounded == 0 ? 0 : 100 + (10 * bounded));
}

Format with_hint(Format format, Word hint, std::optional<Word> value) {
    switch (static_cast<Hint>(hint)) {
        case Hint::justification:
            format.justification = static_cast<Justification>(value.value_or(0) % 4);
            break;
        case Hint::size:
            format.zoom = zoom_for(value.value_or(0));
            break;
        case Hint::text_colour:
            format.colours.text = value ? Colours::of(*value) : 0;
            break;
        case Hint::back_colour:
            format.colours.background = value ? Colours::of(*value) : 0;
            break;
        default:
            break;
    }
    return format;
}

}  // namespace

Styles::Styles()
    : looks_{/*normal*/ 0,
             /*emphasized*/ looks::italic,
             /*preformatted*/ looks::fixed,
             /*header*/ looks::bold,
             /*subheader*/ looks::bold,
             /*alert*/ looks::bold | looks::italic,
             /*note*/ looks::italic,
             /*block quote*/ 0,
             /*input*/ looks::bold,
             /*the author's own two*/ 0,
             0} {}

// As in other libraries, the background of the normal style is that of the whole window.
Format Styles::format_of(Word style) const {
    Format format = hinted(style);
    if (format.colours.background == 0) {
        format.colours.background = hinted(0).colours.background;
    }
    for (const Style named : {Style::header, Style::subheader, Style::quote}) {
        if (style == static_cast<Word>(named)) {
            format.style = named;
        }
    }
    return format;
}

void Styles::hint(Word style, Word hint, std::optional<Word> value) {
    if (style >= looks_.size()) {
        return;
    }
    if (const Format format = with_hint(hinted(style), hint, value); format != hinted(style)) {
        formats_.resize(std::max<std::size_t>(formats_.size(), style + 1));
        formats_[style] = format;
    }
    const Look bit = look_for(hint);
    const bool is_on =
        value ? (*value == 1) != (bit == looks::fixed) : (Styles().look_of(style) & bit) != 0;
    Look& look = looks_.at(style);
    look = static_cast<Look>(is_on ? look | bit : look & ~bit);
}

std::optional<Word> Styles::measure(Word style, Word hint) const {
    if (const Hint which{hint}; which == Hint::text_colour || which == Hint::back_colour) {
        const Colours colours = format_of(style).colours;
        const Word colour = which == Hint::text_colour ? colours.text : colours.background;
        return colour != 0 ? std::optional(colour & Colours::rgb_bits) : std::nullopt;
    }
    const Look bit = look_for(hint);
    if (bit == 0) {
        return std::nullopt;
    }
    return ((look_of(style) & bit) != 0) != (bit == looks::fixed) ? 1 : 0;
}

void transfer(Serializer& serializer, Colours& colours) {
    serializer(colours.text, colours.background);
}

void transfer(Serializer& serializer, Format& format) {
    serializer(format.colours, format.style, format.justification, format.zoom, format.is_flipped);
}

}  // namespace stanze::story::glk
