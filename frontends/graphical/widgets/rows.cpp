#include "frontends/graphical/widgets/rows.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr double gap = 6;
constexpr double margin = 48;  // The scroll buttons are in it.
constexpr Vec padding{16, 6};
constexpr std::size_t most_bytes_in_a_passage = 400;

const TextLayout& layout_of(UiContext& ui, const Row& row, double width) {
    return ui.typesetter.set(
        row.text,
        {ui.prose(20), width - margin - row.indent - (row.act ? 2 * padding.x : 0), row.bold});
}

double height_of(UiContext& ui, const Row& row, double width) {
    return layout_of(ui, row, width).size.y + (row.act ? 2 * padding.y : 0) + gap;
}

std::size_t end_of_passage(std::string_view text) {
    const std::string_view most = text::head(text, most_bytes_in_a_passage);
    for (const std::string_view stop : {"\n", ". ", " "}) {
        if (const auto at = most.rfind(stop);
            most != text && at != std::string_view::npos && at > most.size() / 3) {
            return at + stop.size();
        }
    }
    return most.size();
}

}  // namespace

void Rows::log(const std::string& text, Colour colour) {
    constexpr std::size_t most_rows = 2000;
    for (std::string& passage : passages_of(text)) {
        items.push_back({std::move(passage), colour});
    }
    if (items.size() > most_rows) {
        items.erase(items.begin(), items.end() - (most_rows * 3 / 4));
    }
}

double Rows::height_within(UiContext& ui, double width, double most) const {
    double height = 0;
    for (auto row = items.begin(); row != items.end() && height < most; ++row) {
        height += height_of(ui, *row, width);
    }
    return std::min(height, most);
}

void Rows::scroll(int rows) {
    const auto wish = static_cast<std::ptrdiff_t>(std::min(first_, last_first_)) + rows;
    first_ = std::min(static_cast<std::size_t>(std::max<std::ptrdiff_t>(wish, 0)), last_first_);
}

void Rows::draw(UiContext& ui, const Box& box, const std::string& id) {
    last_first_ = items.size();
    for (double room = box.height + 0.5; last_first_ > 0; --last_first_) {
        room -= height_of(ui, items[last_first_ - 1], box.width);
        if (room < 0 && last_first_ < items.size()) {
            break;
        }
    }
    const std::size_t first = std::min(first_, last_first_);
    std::size_t index = first;
    std::optional<std::size_t> in_focus;
    ui.canvas.clip(box);
    for (double y = box.y; index < items.size(); ++index) {
        const Row& row = items[index];
        const Box place{box.x + row.indent, y, box.width - margin - row.indent,
                        height_of(ui, row, box.width) - gap};
        if (place.bottom() > box.bottom() && index > first) {
            break;
        }
        const bool is_hot =
            row.act && ui.targets.add({.id = fmt::format("{} {}: {}", id, index + 1, row.text),
                                       .box = place,
                                       .act = row.act,
                                       .is_preferred = true});
        if (row.act) {
            ui.tile(place, is_hot);
        }
        ui.typesetter.draw(layout_of(ui, row, box.width),
                           place.corner() + (row.act ? padding : Vec{}),
                           is_hot ? ui.colours.accent : ui.colours.for_text(row.colour));
        in_focus = is_hot && ui.targets.is_by_keys() ? index : in_focus;
        y = place.bottom() + gap;
    }
    ui.canvas.clip(whole_window);
    // A row is kept in view on either side of the focus, so that the keys can step to it.
    if (in_focus && index - first > 3) {
        scroll(*in_focus == first ? -1 : (*in_focus + 1 == index ? 1 : 0));
    }
    draw_buttons(ui, box, id, first, std::max(1, static_cast<int>(index - first) - 1));
}

void Rows::draw_buttons(UiContext& ui, const Box& box, const std::string& id, std::size_t first,
                        int page) {
    if (first > 0) {
        ui.button("▲",
                  {id + " up", {box.right() - 40, box.y, 40, 40}, [this, page] { scroll(-page); }});
    }
    if (first < last_first_) {
        ui.button("▼", {id + " down",
                        {box.right() - 40, box.bottom() - 40 - gap, 40, 40},
                        [this, page] { scroll(page); }});
    }
}

std::vector<std::string> passages_of(std::string_view text) {
    std::vector<std::string> passages;
    while (!(text = text::trimmed(text)).empty()) {
        const std::size_t end =
            end_of_passage(text.substr(0, text.substr(0, most_bytes_in_a_passage).find("\n\n")));
        passages.emplace_back(text::trimmed(text.substr(0, end)));
        text.remove_prefix(end);
    }
    return passages;
}

}  // namespace stanze::graphical
