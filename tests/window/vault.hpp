#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "schema/text/text.hpp"
#include "tests/window/pointer_and_keys.hpp"

namespace stanze::tests {

// A seat in the world that has every kind of overlay.
struct VaultSeat : Seat {
    explicit VaultSeat(Point size = {320, 180})
        : Seat(world_from(text_of_file("tests/worlds/vault.json")), "tests/worlds", size) {}

    // The lines are separated by commas.
    void play(std::string_view lines, const std::string& player = "ada") {
        for (const std::string_view line : text::split(lines, ',')) {
            rig.type(player, std::string(line));
            settle();
        }
    }

    // The server's time passes too.
    void pass(int seconds) {
        for (int half = 0; half < 2 * seconds; ++half) {
            rig.scheduler.advance(std::chrono::milliseconds(500));
            tick(0.5);
        }
    }

    void pass_until(const auto& holds) {
        for (int seconds = 0; !holds(); ++seconds) {
            INFO(backlog());
            REQUIRE(seconds < 100);
            pass(1);
        }
    }

    std::string captions() const { return text::join(screen.captions(), "\n"); }
};

inline std::vector<Uint32> pixels_in(const Seat& seat, const graphical::Box& box) {
    const SDL_Rect part = seat.ui.canvas.to_pixels(box);
    std::vector<Uint32> pixels;
    for (int y = part.y; y < part.y + part.h; ++y) {
        const auto row = graphical::row_of(*seat.surface, y).subspan(part.x, part.w);
        pixels.insert(pixels.end(), row.begin(), row.end());
    }
    return pixels;
}

}  // namespace stanze::tests
