#include "world/edits/renaming.hpp"
#include "world/native/native_game.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/portals.hpp"

namespace stanze::world {
namespace {

// A thing may have been renamed while it was abroad.
std::vector<Keepsake> with_present_ids(const World& world, std::span<const Keepsake> keepsakes) {
    std::vector<Keepsake> things(keepsakes.begin(), keepsakes.end());
    for (Keepsake& thing : things) {
        if (thing.home.empty()) {
            thing.id = present_id(world, thing.id);
        }
    }
    return things;
}

}  // namespace

// Things from other worlds have facts of their own, beside those that a turn records.
Outcome NativeGame::take_turn_with_facts(
    Ref actor, const std::function<void(Turn&, std::vector<Fact>&)>& task) {
    std::vector<Fact> facts;
    Outcome outcome = take_turn(actor, [&](Turn& turn) { task(turn, facts); });
    outcome.facts.insert(outcome.facts.end(), facts.begin(), facts.end());
    return outcome;
}

std::vector<Keepsake> NativeGame::keepsakes(const EntityId& character) const {
    return keepsakes_of(state_, state_.find(character));
}

Outcome NativeGame::depart(const EntityId& character) {
    return take_turn_with_facts(state_.find(character), [&](Turn& turn, std::vector<Fact>& facts) {
        take_abroad(turn, facts);
    });
}

Outcome NativeGame::arrive(const EntityId& character, const std::string& portal,
                           std::span<const Keepsake> belongings) {
    const Ref player = state_.find_or_add_player(character);
    const Ref gate = room_with_portal(state_.world(), portal);
    const Ref room = gate != none ? gate : state_.world().start;
    return take_turn_with_facts(player, [&](Turn& turn, std::vector<Fact>& facts) {
        const Ref from = turn.room();
        turn.move(player, room);
        bring_along(turn, state_, with_present_ids(state_.world(), belongings), facts);
        if (state_.is_played(player) && from != room) {
            turn.note(happening::Went{from, room});
            turn.note(happening::Report::room);
        } else if (!state_.is_played(player) && !options_.keeps_belongings) {
            note_absence(turn, wall_time_);
        }
    });
}

Outcome NativeGame::withdraw(std::span<const Keepsake> things) {
    return take_turn_with_facts(none, [&](Turn& turn, std::vector<Fact>& facts) {
        withdraw_keepsakes(turn, with_present_ids(state_.world(), things), facts);
    });
}

}  // namespace stanze::world
