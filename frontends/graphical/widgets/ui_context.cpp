#include "frontends/graphical/widgets/ui_context.hpp"

namespace stanze::graphical {
namespace {

constexpr double rounding = 10;

}  // namespace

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
    canvas.round(box, rounding, palette::dark.faded(0.82));
    write_around(text, type, box.middle(), colour);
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
    const Colour fill = is_hot ? palette::indigo.mixed(palette::violet, 0.5) : palette::indigo;
    panel(box, fill, is_hot ? palette::lamp : fill);
}

void UiContext::button(const std::string& label, Target target) {
    const Box box = target.box;
    const bool is_hot = targets.add(std::move(target));
    tile(box, is_hot);
    write_around(label, {.size = std::min(20.0, box.height * 0.55), .bold = true}, box.middle(),
                 is_hot ? palette::lamp : palette::cream);
}

}  // namespace stanze::graphical
