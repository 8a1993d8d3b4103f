#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "frontends/graphical/widgets/ui_context.hpp"
#include "schema/protocol/overlay.hpp"

namespace stanze::graphical {

// Shows the gauges along the top of the scene, and counts the countdowns down.
class GaugeStrip {
public:
    // The countdowns start again from these values.
    void set(std::vector<GaugeView> gauges);

    // Returns whether a countdown shows another second.
    bool advance(double seconds);

    // Returns each gauge's value in words.
    std::vector<std::string> readings() const;

    // This is how far down they reach in that width. It is 0 if there are none.
    double height_within(UiContext& ui, double width) const;

    // Those that do not fit are behind a button, which calls `list_all`.
    void draw(UiContext& ui, double width, const Callback& list_all) const;

private:
    int seconds_left(const GaugeView& gauge) const;
    std::string reading_of(const GaugeView& gauge) const;
    std::vector<Box> lay_out(UiContext& ui, double width) const;
    void draw_gauge(UiContext& ui, const GaugeView& gauge, const Box& box) const;

    std::vector<GaugeView> gauges_;
    std::chrono::steady_clock::time_point received_;
    double elapsed_ = 0;
};

}  // namespace stanze::graphical
