#pragma once

#include "frontends/graphical/basics/colour.hpp"
#include "schema/protocol/scenery.hpp"

namespace stanze::graphical {

// These are the colours of the interface, which a world's theme can change.
struct ColourScheme {
    Colour bar = palette::night;
    Colour bar_text = palette::cream;
    Colour bar_faint = palette::silver;
    Colour empty_slot = Colour::of(0x120E22);
    Colour well = palette::dark;  // It lies behind captions, tags and fields.
    Colour sheet = palette::night;
    Colour tile = palette::indigo;
    Colour hot_tile = Colour::of(0x51467E);
    Colour rim = palette::violet;
    Colour text = palette::cream;
    Colour faint = palette::silver;
    Colour accent = palette::lamp;
    Colour on_accent = palette::ink;
    Colour alarm = palette::rose;
    Colour paper = palette::cream;  // These two are for a page to read.
    Colour print = palette::ink;

    // Fills in what the theme leaves out, and shifts any text colour that would be hard to read.
    static ColourScheme of(const Theme& theme);

    // Returns what stands for one of the palette's text colours. Any other is made readable.
    Colour for_text(Colour usual) const;

    bool operator==(const ColourScheme&) const = default;
};

}  // namespace stanze::graphical
