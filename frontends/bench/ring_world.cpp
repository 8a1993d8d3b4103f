#include "frontends/bench/ring_world.hpp"

#include <vector>

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "frontends/bench/bench.hpp"
#include "schema/text/text.hpp"

namespace stanze::bench {

int RingWorld::rooms() const {
    return (players + room_size - 1) / room_size;
}

std::string RingWorld::source() const {
    std::vector<std::string> doors;
    std::vector<std::string> ring;
    for (int room = 0; room < rooms(); ++room) {
        doors.push_back(fmt::format(R"("door{0}": "room{0}")", room));
        ring.push_back(fmt::format(
            R"("room{0}": {{"name": "Room {0}", "exits": {{"east": "room{1}", "west": "room{2}"}}}})",
            room, (room + 1) % rooms(), (room + rooms() - 1) % rooms()));
    }
    std::vector<std::string> balls;
    balls.reserve(players);
    for (int player = 0; player < players; ++player) {
        balls.push_back(fmt::format(R"("ball{0}": {{"name": "ball{0}", "in": "room{1}"}})", player,
                                    room_of(player)));
    }
    return fmt::format(R"({{"format": 1, "title": "Town", "start": "hub", "things": {{{}}},
                           "rooms": {{"hub": {{"name": "Hub", "exits": {{{}}}}}, {}}}}})",
                       text::join(balls, ","), text::join(doors, ","), text::join(ring, ","));
}

std::filesystem::path RingWorld::written_in(const std::filesystem::path& folder) const {
    agents::replace_file(folder / "world.json", source());
    return folder / "world.json";
}

}  // namespace stanze::bench
