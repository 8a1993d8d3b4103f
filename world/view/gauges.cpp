#include "world/view/gauges.hpp"

#include <algorithm>

#include "world/rules/conditions.hpp"
#include "world/state/amounts.hpp"
#include "world/state/timers.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {
namespace {

const Gauge& stock_health_gauge() {
    static const Gauge gauge{.id = "@health",
                             .slot = slot_of(Aspect::health, none),
                             .most = Quantity{.times = health_range.most},
                             .colour = "#d6565f"};
    return gauge;
}

Value value_on(const State& state, Ref player, const Gauge& gauge) {
    const Cell cell = gauge.slot.of(player);
    switch (gauge.shows) {
        case Gauge::Shows::number:
            return state.peek(cell);
        case Gauge::Shows::timer:
            return peek_time_left(state, cell);
        case Gauge::Shows::amount:
            return amount_within(state, player, ref_at(cell.item));
        case Gauge::Shows::text:
            break;
    }
    return 0;
}

GaugeView view_of_gauge(const State& state, Ref player, const Gauge& gauge) {
    constexpr Value largest_in_the_protocol = 1'000'000;
    const Value value = value_on(state, player, gauge);
    GaugeView view{.id = gauge.id,
                   .kind = "number",
                   .label = filled_in(state, player, gauge.label),
                   .text = std::to_string(value),
                   .value = static_cast<int>(
                       std::clamp(value, -largest_in_the_protocol, largest_in_the_protocol)),
                   .colour = gauge.colour};
    if (gauge.most) {
        const Value most = value_of(state, player, *gauge.most);
        const Value span = std::max<Value>(most - gauge.least, 1);
        view.kind = "bar";
        view.text = stock_worded(state, "gauge.share"_msg, {},
                                 {{"value", view.text}, {"most", std::to_string(most)}});
        view.fill = static_cast<int>(std::clamp<Value>(value - gauge.least, 0, span) * 100 / span);
    }
    if (gauge.shows == Gauge::Shows::timer) {
        view.text = countdown_text(view.value);
        view.kind = gauge.most ? "bar" : "countdown";
        view.running = !gauge.most && state.peek(gauge.slot.of(player)) != 0;
    } else if (gauge.shows == Gauge::Shows::text) {
        view.kind = "text";
        view.text = filled_in(state, player, gauge.text);
    }
    return view;
}

}  // namespace

std::vector<GaugeView> gauges_of(const State& state, Ref player) {
    std::vector<GaugeView> views;
    bool has_own_health = false;
    for (const Gauge& gauge : state.world().gauges) {
        has_own_health = has_own_health || gauge.slot.of(player) == Cell{Aspect::health, player};
        if (may_hold(state, player, gauge.conditions)) {
            views.push_back(view_of_gauge(state, player, gauge));
        }
    }
    if (!has_own_health && state.peek({Aspect::health, player}) < health_range.most) {
        views.push_back(view_of_gauge(state, player, stock_health_gauge()));
        views.back().label = stock_worded(state, "gauge.health"_msg);
    }
    return views;
}

}  // namespace stanze::world
