#include "frontends/graphical/play/gauge_strip.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr double gauge_gap = 6;
constexpr double gauge_margin = 12;
constexpr double bar_length = 110;
constexpr double more_button_width = 64;
constexpr int most_gauge_rows = 3;
constexpr int urgent_seconds = 30;

// A gauge is one line, of at most so many bytes.
std::string one_line(const std::string& whole, std::size_t bytes) {
    const std::string_view start = text::head(whole, bytes);
    return text::single_line(start) + (start.size() < whole.size() ? "…" : "");
}

std::string label_of(const GaugeView& gauge) {
    return one_line(gauge.label, 40);
}

TextStyle gauge_label_type(const UiContext& ui) {
    return {.size = ui.prose(16), .lining = true};
}

TextStyle gauge_value_type(const UiContext& ui, const GaugeView& gauge) {
    const bool is_large = gauge.kind == "countdown" || gauge.kind == "number";
    return {.size = ui.prose(is_large ? 21 : 16), .bold = is_large, .lining = true};
}

double label_width(UiContext& ui, const GaugeView& gauge) {
    return gauge.label.empty()
               ? 0
               : ui.typesetter.set(label_of(gauge), gauge_label_type(ui)).size.x + 8;
}

}  // namespace

void GaugeStrip::set(std::vector<GaugeView> gauges) {
    gauges_ = std::move(gauges);
    received_ = std::chrono::steady_clock::now();
    elapsed_ = 0;
}

// The steps of a window that has stalled add up to less than the time that has passed.
bool GaugeStrip::advance(double seconds) {
    if (std::ranges::none_of(gauges_, &GaugeView::running)) {
        return false;
    }
    const std::chrono::duration<double> by_the_clock = std::chrono::steady_clock::now() - received_;
    const auto before = static_cast<int>(elapsed_);
    elapsed_ = std::max(elapsed_ + seconds, by_the_clock.count());
    return static_cast<int>(elapsed_) != before &&
           std::ranges::any_of(gauges_, [&](const GaugeView& gauge) {
               return gauge.running && gauge.value > before;
           });
}

int GaugeStrip::seconds_left(const GaugeView& gauge) const {
    return gauge.value - (gauge.running ? static_cast<int>(elapsed_) : 0);
}

std::string GaugeStrip::reading_of(const GaugeView& gauge) const {
    return gauge.running ? countdown_text(seconds_left(gauge)) : one_line(gauge.text, 100);
}

std::vector<std::string> GaugeStrip::readings() const {
    std::vector<std::string> all(gauges_.size());
    std::ranges::transform(gauges_, all.begin(),
                           [this](const GaugeView& gauge) { return reading_of(gauge); });
    return all;
}

// Returns the boxes of as many as fit.
std::vector<Box> GaugeStrip::lay_out(UiContext& ui, double width) const {
    const double height = ui.prose(32);
    const double right = width - more_button_width - (2 * gauge_gap);
    std::vector<Box> boxes;
    Vec corner{gauge_gap, gauge_gap};
    int rows = 1;
    for (const GaugeView& gauge : gauges_) {
        // Digits differ in width, and the gauges beside a countdown must not shift as it runs.
        std::string widest = reading_of(gauge);
        std::ranges::replace_if(widest, [](char c) { return c > '0' && c <= '9'; }, '0');
        const double length = std::min(
            right - gauge_gap, (2 * gauge_margin) + label_width(ui, gauge) +
                                   (gauge.kind == "bar" ? bar_length + 8 : 0) +
                                   ui.typesetter.set(widest, gauge_value_type(ui, gauge)).size.x);
        if (corner.x + length > right && corner.x > gauge_gap) {
            if (++rows > most_gauge_rows) {
                break;
            }
            corner = {gauge_gap, corner.y + height + gauge_gap};
        }
        corner.x = boxes.emplace_back(Box::at(corner, {length, height})).right() + gauge_gap;
    }
    return boxes;
}

double GaugeStrip::height_within(UiContext& ui, double width) const {
    return gauges_.empty() ? 0 : lay_out(ui, width).back().bottom();
}

void GaugeStrip::draw_gauge(UiContext& ui, const GaugeView& gauge, const Box& box) const {
    const ColourScheme& colours = ui.colours;
    const bool is_urgent = gauge.running && seconds_left(gauge) <= urgent_seconds;
    const Colour own = gauge.colour.empty() ? colours.accent : Colour::parse(gauge.colour);
    const auto write = [&](const std::string& words, const TextStyle& type, double x, Colour ink) {
        const double height = ui.typesetter.set(words, type).size.y;
        ui.write(words, type, {x, box.middle().y - (height / 2)}, ink);
    };
    ui.canvas.round(box, 10, colours.well.faded(0.88));
    ui.canvas.clip(box);
    double x = box.x + gauge_margin;
    write(label_of(gauge), gauge_label_type(ui), x, colours.faint);
    x += label_width(ui, gauge);
    Colour ink =
        gauge.kind == "text" && gauge.colour.empty() ? colours.text : own.readable_on(colours.well);
    if (gauge.kind == "bar") {
        const Box track{x, box.middle().y - 6, bar_length, 12};
        ui.canvas.round(track, 6, colours.rim.faded(0.7));
        if (gauge.fill > 0) {
            ui.canvas.round(
                {track.x, track.y, bar_length * std::clamp(gauge.fill, 5, 100) / 100, track.height},
                6, own);
        }
        x += bar_length + 8;
        ink = colours.text;
    }
    write(reading_of(gauge), gauge_value_type(ui, gauge), x, is_urgent ? colours.alarm : ink);
    ui.canvas.clip(whole_window);
}

void GaugeStrip::draw(UiContext& ui, double width, const Callback& list_all) const {
    const std::vector<Box> boxes = lay_out(ui, width);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        draw_gauge(ui, gauges_[index], boxes[index]);
    }
    if (boxes.size() < gauges_.size()) {
        const Box& last = boxes.back();
        ui.button(fmt::format("+{}", gauges_.size() - boxes.size()),
                  {"more gauges",
                   {last.right() + gauge_gap, last.y, more_button_width, last.height},
                   list_all});
    }
}

}  // namespace stanze::graphical
