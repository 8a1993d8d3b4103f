#include "world/rules/moderation.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/native/native_game.hpp"
#include "world/rules/reset.hpp"

namespace stanze::world {
namespace {

// Finds a room by its id or name, or by the name of a player who is there.
Ref room_called(const State& state, const std::string& name) {
    const World& world = state.world();
    if (const Ref room = world.find({name}); room != none && world.is_room(room)) {
        return room;
    }
    const auto is_meant = [&, words = text::plain_words(name)](Ref ref) {
        return text::plain_words(state[ref].name) == words;
    };
    for (std::size_t index = 0; index < world.room_count; ++index) {
        if (is_meant(ref_at(index))) {
            return ref_at(index);
        }
    }
    const auto player = std::ranges::find_if(state.present_players(), is_meant);
    return player == state.present_players().end() ? none : state.place_of(*player);
}

}  // namespace

Result<Outcome> NativeGame::teleport(const EntityId& character, const std::string& place) {
    const Ref room = room_called(state_, place);
    if (room == none) {
        return fail(fmt::format(R"(There is no room or player "{}" in that game.)", place));
    }
    return take_turn(state_.find(character), [&](Turn& turn) {
        const Ref from = turn.room();
        turn.move(turn.actor(), room);
        turn.note(happening::Went{from, room});
        turn.note(happening::Report::room);
    });
}

Result<Outcome> NativeGame::reclaim(const std::string& thing) {
    return thing_to_reclaim(state_, thing).map([&](Ref found) {
        return take_turn(none, [&](Turn& turn) { reclaim_thing(turn, found); });
    });
}

Outcome NativeGame::reset() {
    return take_turn(none, reset_world);
}

}  // namespace stanze::world
