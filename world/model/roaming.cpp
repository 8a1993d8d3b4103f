#include "world/model/roaming.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "world/model/footprint.hpp"
#include "world/model/reads_and_writes.hpp"

namespace stanze::world {
namespace {

// This gathers what rules can change or ask about, anywhere in the world.
struct RuleConcerns {
    explicit RuleConcerns(const World& world) {
        for_each_write(world, [&](const Writes& writes) {
            for (const SlotRange& written : writes.cells) {
                cells.insert(written.slot.cell);
            }
            for (const Relocation& move : writes.moves) {
                holdings.emplace(move.place, move.what);
                moved.insert(move.what);
                for (const auto& [npc, mind] : world.society.minds) {
                    if (move.to == Relocation::To::anywhere) {
                        holdings.emplace(npc, move.what);
                    }
                }
            }
            if (writes.enters_node != Symbol::empty) {
                ++talks[world.nodes.at(writes.enters_node).speaker];
            }
        });
        for_each_read(world, [&](const Reads& reads) {
            for (const SlotRange& read : reads.cells) {
                cells.insert(read.slot.cell);
                if (read.slot.cell.aspect == Aspect::place) {
                    whereabouts.emplace(read.slot.cell.subject, read.place());
                }
            }
        });
        note_entities(world);
    }

    void note_entities(const World& world) {
        for (std::size_t index = 0; index < world.entities.size(); ++index) {
            const Entity& entity = world.entities[index];
            holdings.emplace(entity.in, ref_at(index));
            guarded.insert(entity.guards.begin(), entity.guards.end());
            for (const Ref gift : entity.likes) {
                holdings.emplace(ref_at(index), gift);
            }
            for (const Ref holder : entity.counted ? entity.counted->supplied : std::set<Ref>{}) {
                holdings.emplace(holder, ref_at(index));
            }
        }
    }

    bool touch(Ref subject) const {
        return moved.contains(subject) ||
               std::ranges::any_of(
                   std::array{Aspect::open, Aspect::locked, Aspect::hidden},
                   [&](Aspect aspect) { return cells.contains({aspect, subject}); });
    }

    std::set<Cell> cells;
    std::set<Ref> moved;
    std::multimap<Ref, Ref> holdings;     // Each holder has these, or may come to have them.
    std::multimap<Ref, Ref> whereabouts;  // Conditions ask if the first is in the second.
    std::map<Ref, std::size_t> talks;     // It counts the effects that start each one's dialogue.
    std::set<std::string> guarded;        // Somebody guards these directions.
};

auto values_for(const std::multimap<Ref, Ref>& map, Ref key) {
    const auto [first, last] = map.equal_range(key);
    return std::ranges::subrange(first, last) | std::views::values;
}

bool is_plain_room(const World& world, Ref room) {
    Footprint passing(world);
    for (const char* occasion : {occasion::enter, occasion::leave}) {
        for (const Rule* rule : world.rules.matching(occasion, room)) {
            passing.add(*rule);
        }
    }
    return world[room].dark == Dark::never && !passing.changes_something;
}

bool is_guarded(const World& world, const RuleConcerns& concerns, Ref room, const Exit& exit) {
    if (!concerns.guarded.contains(exit.direction)) {
        return false;
    }
    for (std::size_t index = world.room_count; index < world.entities.size(); ++index) {
        const Entity& guard = world.entities[index];
        if (std::ranges::count(guard.guards, exit.direction) > 0 &&
            (guard.in == room || concerns.moved.contains(ref_at(index)))) {
            return true;
        }
    }
    return false;
}

bool is_always_open(const World& world, const RuleConcerns& concerns, Ref room, const Exit& exit) {
    const auto is_plain_door = [&](const Entity& door) {
        return door.key == none && !door.locked && !door.hidden && !concerns.touch(exit.door) &&
               world.rules.about(exit.door).empty();
    };
    return exit.to != none && exit.conditions.empty() &&
           !concerns.cells.contains({Aspect::route, room, index_of(exit.id)}) &&
           (exit.door == none || is_plain_door(world[exit.door])) &&
           !is_guarded(world, concerns, room, exit);
}

// A safe exit is one that any player can take there and back at any time, to no effect.
void find_safe_exits(World& world, const RuleConcerns& concerns) {
    if (!world.rules.matching(verb::go).empty()) {
        return;
    }
    for (std::size_t index = 0; index < world.room_count; ++index) {
        const Ref room = ref_at(index);
        const auto leads_back = [&](Ref from) {
            return std::ranges::any_of(world[from].exits, [&](const Exit& back) {
                return back.to == room && is_always_open(world, concerns, from, back);
            });
        };
        for (const Exit& exit : world[room].exits) {
            if (is_always_open(world, concerns, room, exit) && leads_back(exit.to) &&
                is_plain_room(world, room) && is_plain_room(world, exit.to)) {
                world.society.safe_exits.emplace(room, exit.id);
            }
        }
    }
}

// Returns all that players can set off through the NPC, or through what it holds.
Footprint footprint_of(const World& world, const RuleConcerns& concerns, Ref npc) {
    Footprint footprint(world);
    for (const Topic& topic : world[npc].topics) {
        footprint.add(topic.conditions);
        footprint.add(topic.effects);
    }
    for (const auto& [id, node] : world.nodes) {
        if (node.speaker == npc) {
            footprint.add(node);
        }
    }
    std::set<Ref> own{npc};
    std::ranges::copy(values_for(concerns.holdings, npc), std::inserter(own, own.end()));
    for (const Rule& rule : world.rules.all()) {
        for (const auto& [mine, other] :
             {std::pair{rule.on.thing, rule.on.target}, {rule.on.target, rule.on.thing}}) {
            if (!own.contains(mine) || needs_in_hand(rule, mine)) {
                continue;
            }
            Footprint alone(world);
            alone.add(rule);
            const bool stays_put = other != none && !own.contains(other) &&
                                   (world[other].fixed || world[other].kind == Kind::character);
            if (alone.changes_something) {
                footprint.add(rule);
                footprint.depends_on_place = footprint.depends_on_place || stays_put;
            }
        }
    }
    return footprint;
}

Roaming roaming_of(const World& world, const RuleConcerns& concerns, Ref npc) {
    const Entity& body = world[npc];
    const Footprint footprint = footprint_of(world, concerns, npc);
    const auto talks = concerns.talks.find(npc);
    const bool is_summoned =
        talks != concerns.talks.end() && talks->second > footprint.talks_of(npc);
    if (!body.guards.empty() || body.shop || is_summoned ||
        std::ranges::count(values_for(concerns.holdings, npc), none) > 0 ||
        (footprint.changes_something && footprint.depends_on_place)) {
        return Roaming::nowhere;
    }
    const bool is_needed = footprint.changes_something || concerns.holdings.contains(npc) ||
                           body.health > 0 || body.strength > 0 || body.weakness != none;
    return is_needed ? Roaming::safe_exits : Roaming::free;
}

}  // namespace

void limit_roaming(World& world) {
    if (world.society.minds.empty() || !can_be_won(world)) {
        return;
    }
    const RuleConcerns concerns(world);
    find_safe_exits(world, concerns);
    for (auto& [npc, mind] : world.society.minds) {
        mind.roaming = roaming_of(world, concerns, npc);
        std::ranges::copy(values_for(concerns.whereabouts, npc),
                          std::inserter(mind.watched_rooms, mind.watched_rooms.end()));
    }
}

bool may_roam(const World& world, Ref npc, Ref room, const Exit& exit) {
    const auto found = world.society.minds.find(npc);
    if (found == world.society.minds.end()) {
        return false;
    }
    const MindRule& mind = found->second;
    const bool is_watched =
        !mind.watched_rooms.empty() &&
        (mind.watched_rooms.contains(room) || mind.watched_rooms.contains(exit.to) ||
         !world.society.safe_exits.contains({room, exit.id}));
    return !is_watched &&
           (mind.roaming == Roaming::free || (mind.roaming == Roaming::safe_exits &&
                                              world.society.safe_exits.contains({room, exit.id})));
}

bool is_in_territory(const World& world, Ref body, const Amenity& amenity) {
    const auto& territory = world.society.minds.at(body).description.territory;
    return amenity.room.empty() || amenity.room == world[world[body].in].id ||
           std::ranges::count(territory, amenity.room) > 0;
}

}  // namespace stanze::world
