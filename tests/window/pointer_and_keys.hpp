#pragma once

#include <optional>
#include <string>

#include "tests/support/catch.hpp"
#include "tests/window/seat.hpp"

// These are the two ways to choose a target: with the pointer alone, and with the keys alone.
namespace stanze::tests {

using graphical::scene_area;
using graphical::Target;
using graphical::Vec;
using graphical::whole_window;

// A point at which the target is on top, with room for a hand that is not quite steady.
inline std::optional<Vec> point_on(const Seat& seat, const Target& target) {
    constexpr double slack = 5;
    const auto is_on = [&](Vec point) {
        return whole_window.contains(point) && seat.ui.targets.at(point) == &target;
    };
    for (int cell = 0; cell < 400; ++cell) {
        const int row = cell / 20;
        const Vec point = target.box.corner() +
                          Vec{target.box.width * (cell % 20) / 20, target.box.height * row / 20};
        if (is_on(point) && is_on(point + Vec{slack, slack}) && is_on(point - Vec{slack, slack})) {
            return point;
        }
    }
    return std::nullopt;
}

inline void click_on(Seat& seat, const std::string& id) {
    for (int walks = 0; walks < 4; ++walks) {
        if (const auto point = point_on(seat, *seat.find(id))) {
            seat.click(*point);
            return;
        }
        const Target& floor = seat.ui.targets.all().front();
        for (Vec point{seat.find(id)->box.middle().x < scene_area.middle().x ? 60.0 : 1220.0, 590};
             point.y > 0; point.y -= 10) {
            if (seat.ui.targets.at(point) == &floor) {
                seat.click(point);
                break;
            }
        }
        seat.settle();
    }
    FAIL("It cannot be clicked.");
}

inline void tab_to(Seat& seat, const std::string& id) {
    for (int presses = 0; !seat.ui.targets.is_by_keys() || seat.ui.targets.hot() != seat.find(id);
         ++presses) {
        REQUIRE(presses < 60);
        seat.press(SDLK_TAB);
    }
    seat.press(SDLK_RETURN);
}

}  // namespace stanze::tests
