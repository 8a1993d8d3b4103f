#include "frontends/graphical/basics/colour_scheme.hpp"

namespace stanze::graphical {
namespace {

Colour colour_or(const std::string& given, Colour otherwise) {
    return given.empty() ? otherwise : Colour::parse(given);
}

// Tiles lean towards the text, unless the sheet is so middling that nothing would show on them.
void derive_surfaces(ColourScheme& scheme, Colour sheet) {
    const Colour near = sheet.clearest();
    const Colour far = near.clearest();
    const bool has_room = near.contrast_with(sheet.mixed(near, 0.2)) > 6;
    scheme.sheet = sheet;
    scheme.well = sheet.mixed(far, 0.45);
    scheme.tile = sheet.mixed(has_room ? near : far, has_room ? 0.1 : 0.18);
    scheme.hot_tile = sheet.mixed(has_room ? near : far, has_room ? 0.2 : 0.32);
    scheme.rim = sheet.mixed(near, 0.32);
}

}  // namespace

ColourScheme ColourScheme::of(const Theme& theme) {
    ColourScheme scheme;
    if (theme == Theme{.font = theme.font}) {
        return scheme;
    }
    const bool has_own_sheet = !theme.panel.empty() || !theme.background.empty();
    if (has_own_sheet) {
        derive_surfaces(scheme,
                        Colour::parse(theme.panel.empty() ? theme.background : theme.panel));
    }
    const auto readable = [&](Colour wish) {
        return wish.readable_on(scheme.sheet).readable_on(scheme.hot_tile);
    };
    const bool is_light = scheme.sheet.clearest() != palette::white;
    scheme.text = readable(colour_or(theme.text, is_light ? palette::ink : palette::cream));
    scheme.faint = readable(scheme.text.mixed(scheme.sheet, 0.25));
    scheme.accent = readable(colour_or(theme.accent, palette::lamp));
    scheme.on_accent = scheme.sheet.readable_on(scheme.accent);
    scheme.alarm = readable(is_light ? Colour::of(0xB02838) : palette::rose);
    scheme.bar = colour_or(theme.background, scheme.sheet);
    scheme.empty_slot = scheme.bar.mixed(scheme.bar.clearest(), 0.05);
    scheme.bar_text = scheme.text.readable_on(scheme.bar);
    scheme.bar_faint = scheme.faint.readable_on(scheme.bar);
    scheme.paper = is_light ? scheme.well : palette::cream;
    scheme.print = (is_light ? scheme.text : scheme.sheet).readable_on(scheme.paper);
    return scheme;
}

Colour ColourScheme::for_text(Colour usual) const {
    if (usual == palette::cream) {
        return text;
    }
    if (usual == palette::silver) {
        return faint;
    }
    if (usual == palette::lamp) {
        return accent;
    }
    if (usual == palette::rose) {
        return alarm;
    }
    return sheet == palette::night ? usual : usual.readable_on(sheet);
}

}  // namespace stanze::graphical
