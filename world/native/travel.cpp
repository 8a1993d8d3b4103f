#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "schema/fact.hpp"
#include "schema/protocol/traveller.hpp"
#include "world/edits/renaming.hpp"
#include "world/model/lists.hpp"
#include "world/native/native_game.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/turn.hpp"
#include "world/state/keepsakes.hpp"

// A world's own things go off stage when they are taken through a portal, until they are brought
// back. Another world's are plain things for as long as they are here.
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

// This is no move, which in some worlds would put it back for the other players.
void take_off_stage(Turn& turn, Ref thing, std::vector<Fact>& facts) {
    turn.set({Aspect::place, thing}, index_of(none));
    for (const Aspect aspect : {Aspect::worn, Aspect::lent, Aspect::spot}) {
        turn.set({aspect, thing}, 0);
    }
    if (const Keepsake keepsake = keepsake_of(turn.state(), thing); !keepsake.home.empty()) {
        facts.push_back(fact_of(keepsake));
        facts.back().value.reset();
    }
}

Ref room_of_arrival(const World& world, const std::string& portal) {
    for (std::size_t index = 0; index < world.room_count; ++index) {
        if (std::ranges::count(world.entities[index].exits, portal, &Exit::portal) > 0) {
            return ref_at(index);
        }
    }
    return world.start;
}

void bring_along(Turn& turn, State& state, std::span<const Keepsake> keepsakes,
                 std::vector<Fact>& facts) {
    for (const Keepsake& keepsake : keepsakes) {
        const Ref thing =
            keepsake.home.empty() ? state.world().find(keepsake.id) : add_keepsake(state, keepsake);
        // A reset or a rule may have brought it back meanwhile, and an edit taken it away.
        if (thing == none || state[thing].kind != Kind::thing || state.place_of(thing) != none) {
            continue;
        }
        if (!keepsake.home.empty()) {
            facts.push_back(fact_of(keepsake));
        }
        turn.move(thing, turn.actor());
    }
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
    return transformed(state_.maybe_at(state_.find(character)),
                       [&](Ref thing) { return keepsake_of(state_, thing); });
}

Outcome NativeGame::depart(const EntityId& character) {
    return take_turn_with_facts(state_.find(character), [&](Turn& turn, std::vector<Fact>& facts) {
        const auto carried = state_.maybe_at(turn.actor());
        for (const Ref thing : std::vector(carried.begin(), carried.end())) {
            take_off_stage(turn, thing, facts);
        }
        turn.note(happening::SetOff{});
    });
}

Outcome NativeGame::arrive(const EntityId& character, const std::string& portal,
                           std::span<const Keepsake> belongings) {
    const Ref player = state_.find_or_add_player(character);
    const Ref room = room_of_arrival(state_.world(), portal);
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
        for (const Keepsake& keepsake : with_present_ids(state_.world(), things)) {
            const Ref thing = find_keepsake(state_, keepsake);
            if (thing != none && state_.place_of(thing) != none) {
                turn.note(happening::Withdrawn{thing});
                note_loss(turn, thing);
                take_off_stage(turn, thing, facts);
            }
        }
    });
}

}  // namespace stanze::world
