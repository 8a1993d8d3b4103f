#include "frontends/graphical/widgets/ui_context.hpp"

#include <utility>

namespace stanze::graphical {
namespace {

constexpr double rounding = 10;

}  // namespace

void UiContext::set_theme(const Theme& theme) {
    if (theme != theme_) {
        awaits_font_ = awaits_font_ || theme.font != theme_.font;
        theme_ = theme;
        colours = ColourScheme::of(theme);
    }
    follow_theme();
}

void UiContext::follow_theme() {
    if (!awaits_font_) {
        return;
    }
    auto bytes = theme_.font.empty() ? std::optional(Result<std::string>(""))
                                     : library.bytes_of(theme_.font, Medium::font);
    if (!bytes) {
        return;
    }
    awaits_font_ = false;
    lettering.forget_all();
    if (!*bytes) {
        library.warn(theme_.font, bytes->error());
    }
    if (!typesetter.use_font(std::move(*bytes).value_or(""))) {
        library.warn(theme_.font, "is damaged");
    }
}

void UiContext::forget_assets() {
    pictures.forget_all();
    awaits_font_ = true;
}

Box UiContext::write(const std::string& text, const TextStyle& type, Vec corner, Colour colour) {
    const TextLayout& layout = typesetter.set(text, type);
    typesetter.draw(layout, corner, colour);
    return Box::at(corner, layout.size);
}

Box UiContext::write_around(const std::string& text, const TextStyle& type, Vec middle,
                            Colour colour) {
    return write(text, type, middle - (typesetter.set(text, type).size * 0.5), colour);
}

Box UiContext::tag(const std::string& text, double size, Vec middle, Colour colour) {
    const TextStyle type{.size = size, .width = 600, .bold = true, .centred = true};
    const Box box = Box::around(middle, typesetter.set(text, type).size + Vec{size, size / 4})
                        .kept_within(whole_window.grown(-4));
    canvas.round(box, rounding, colours.well.faded(0.82));
    write_around(text, type, box.middle(), colours.for_text(colour));
    return box;
}

void UiContext::panel(const Box& box, Colour fill, Colour rim) {
    canvas.round(box, rounding + 2, rim);
    canvas.round(box.grown(-2), rounding, fill);
}

void UiContext::icon(std::string_view name, const Box& box, Colour colour) {
    pictures.draw({.image = ":icons/" + std::string(name), .tint = colour}, box);
}

void UiContext::tile(const Box& box, bool is_hot) {
    const Colour fill = is_hot ? colours.hot_tile : colours.tile;
    panel(box, fill, is_hot ? colours.accent : fill);
}

TextStyle UiContext::fitted(const std::string& text, TextStyle type, double width) {
    constexpr double smallest = 10;
    if (const double wanted = typesetter.set(text, type).size.x; wanted > width) {
        type.size = std::max(smallest, std::floor(type.size * width / wanted));
    }
    return type;
}

void UiContext::button(const std::string& label, Target target) {
    const Box box = target.box;
    const bool is_hot = targets.add(std::move(target));
    tile(box, is_hot);
    write_around(
        label,
        fitted(label, {.size = std::min(20.0, box.height * 0.55), .bold = true}, box.width - 8),
        box.middle(), is_hot ? colours.accent : colours.text);
}

}  // namespace stanze::graphical
