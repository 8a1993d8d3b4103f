#include "frontends/graphical/play/free_place.hpp"

#include <algorithm>

namespace stanze::graphical {
namespace {

constexpr double gap = 8;

}  // namespace

// The best place lies where it is wished, or against the edge of what is in the way.
std::optional<Box> free_place(const Box& wish, const std::vector<Box>& taken, const Box& bounds) {
    std::vector<double> lefts{wish.x};
    std::vector<double> tops{wish.y};
    for (const Box& other : taken) {
        lefts.insert(lefts.end(), {other.x - wish.width - gap, other.right() + gap});
        tops.insert(tops.end(), {other.y - wish.height - gap, other.bottom() + gap});
    }
    // Rising is better than moving aside, and sinking would hide the speaker.
    const auto cost_of = [&](const Box& place) {
        return (1.5 * std::abs(place.x - wish.x)) +
               (place.y > wish.y ? 4 * (place.y - wish.y) : wish.y - place.y);
    };
    std::optional<Box> best;
    for (const double left : lefts) {
        for (const double top : tops) {
            const Box place = Box::at({left, top}, wish.size()).kept_within(bounds.grown(-gap));
            if ((!best || cost_of(place) < cost_of(*best)) &&
                std::ranges::none_of(taken,
                                     [&](const Box& other) { return other.overlaps(place); })) {
                best = place;
            }
        }
    }
    return best;
}

}  // namespace stanze::graphical
