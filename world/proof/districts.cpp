#include "world/proof/districts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "world/model/reads_and_writes.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world::proof {
namespace {

constexpr std::size_t most_rooms_kept_apart = 60;

bool is_plain_exit(const Exit& exit) {
    return exit.to != none && exit.door == none && exit.conditions.empty() && exit.portal.empty();
}

bool is_about_any_room(const Rule& rule) {
    return std::ranges::any_of(rule.on.verbs, [&](const std::string& name) {
        const Verb* verb = find_verb(name);
        return (verb != nullptr && verb->name == verb::go) ||
               (rule.on.thing == none &&
                (name == occasion::enter || name == occasion::leave || name == occasion::search));
    });
}

// Such a world can tell whether two players, or a player and a thing, are in the same room.
bool tells_all_rooms_apart(const World& world) {
    bool moves_here = false;
    for_each_write(world, [&](const Writes& writes) {
        moves_here |= std::ranges::any_of(
            writes.moves, [](const Relocation& move) { return move.may_go(Relocation::To::here); });
    });
    return moves_here || !world.society.minds.empty() || !world.counted_things.empty() ||
           has_rule_for_any_thing(world) ||
           std::ranges::any_of(world.rules.all(), is_about_any_room) ||
           std::ranges::any_of(world.decisions, [](const auto& entry) {
               const Listeners who = entry.second.attendees.who;
               return who != Listeners::actor && who != Listeners::everyone;
           });
}

std::set<Ref> rooms_that_stand_alone(const State& state) {
    const World& world = state.world();
    std::set<Ref> alone;
    const auto note = [&](const std::vector<SlotRange>& cells) {
        for (const SlotRange& cell : cells) {
            alone.insert({cell.slot.cell.subject, cell.place()});
        }
    };
    for_each_condition(world, [&](const Condition& condition) {
        note(reads_of(condition).cells);
        if (const auto* occupied = std::get_if<condition::Occupied>(&condition.form)) {
            alone.insert(occupied->room);
        }
    });
    for_each_write(world, [&](const Writes& writes) {
        note(writes.cells);
        for (const Relocation& move : writes.moves) {
            alone.insert(move.place);
        }
    });
    for (const Rule& rule : world.rules.all()) {
        alone.insert(rule.on.thing);
    }
    for (std::size_t index = 0; index < world.entities.size(); ++index) {
        const Entity& entity = world.entities[index];
        if (entity.dark != Dark::never || world.regions.contains(ref_at(index))) {
            alone.insert(ref_at(index));
        } else if (entity.kind == Kind::character) {
            alone.insert(entity.in);
        }
    }
    return alone;
}

bool is_simply_carried(const World& world, Ref ref) {
    const Entity& thing = world[ref];
    const auto has_effect = [](const Rule* rule) {
        return std::ranges::count(rule->on.verbs, verb::take) > 0 ||
               std::ranges::count(rule->on.verbs, verb::drop) > 0;
    };
    const auto hides_it = [&](const Effect& any) {
        return std::ranges::any_of(writes_of(any).cells, [&](const SlotRange& cell) {
            return cell.slot.cell == Cell{Aspect::hidden, ref};
        });
    };
    return is_portable(thing) && !thing.hidden && !thing.takes_things() && thing.weight == 0 &&
           thing.points == 0 && !thing.shop &&
           std::ranges::none_of(world.rules.about(ref), has_effect) &&
           std::ranges::none_of(world.code, hides_it);
}

std::set<Ref> rooms_that_are_centres(const World& world, const std::vector<Ref>& scope) {
    std::set<Ref> centres{world.start};
    for (const Ref ref : scope) {
        if (world.is_room(ref) && !std::ranges::all_of(world[ref].exits, is_plain_exit)) {
            centres.insert(ref);
        } else if (index_of(ref) < world.entities.size() && world[ref].kind == Kind::thing &&
                   !is_simply_carried(world, ref)) {
            centres.insert(world[ref].in);
        }
    }
    std::erase_if(centres, [&](Ref ref) { return !world.is_room(ref); });
    return centres;
}

}  // namespace

// The districts spread out from the rooms that have to be centres, and then from any that is left.
Districts::Districts(const State& state, const std::vector<Ref>& scope) {
    const World& world = state.world();
    if (world.room_count <= most_rooms_kept_apart || tells_all_rooms_apart(world)) {
        return;
    }
    const std::set<Ref> alone = rooms_that_stand_alone(state);
    const std::set<Ref> centres = rooms_that_are_centres(world, scope);
    centres_.assign(world.room_count, none);
    const auto spread_from = [&](Ref centre) {
        for (std::vector waiting{centre}; !waiting.empty() && !alone.contains(centre);) {
            const Ref room = waiting.back();
            waiting.pop_back();
            const auto leads_back = [&](const Exit& exit) {
                return exit.to == room && is_plain_exit(exit);
            };
            for (const Exit& exit : world[room].exits) {
                if (is_plain_exit(exit) && centre_of(exit.to) == none && !alone.contains(exit.to) &&
                    !centres.contains(exit.to) &&
                    std::ranges::any_of(world[exit.to].exits, leads_back)) {
                    centres_[index_of(exit.to)] = centre;
                    waiting.push_back(exit.to);
                }
            }
        }
        centres_[index_of(centre)] = centre;
    };
    std::ranges::for_each(centres, spread_from);
    for (std::size_t room = 0; room < world.room_count; ++room) {
        if (centres_[room] == none) {
            spread_from(ref_at(room));
        }
    }
}

bool Districts::stays_inside(Ref room, const Exit& exit) const {
    return is_plain_exit(exit) && centre_of(exit.to) == centre_of(room);
}

void Districts::shorten_walks(const State& state, std::vector<Move>& moves) const {
    if (!has_any()) {
        return;
    }
    std::erase_if(moves, [](const Move& move) { return move.action.verb == verb::go; });
    for (std::size_t index = 0; index < centres_.size(); ++index) {
        const Ref room = ref_at(index);
        for (const Exit& exit : state[room].exits) {
            // A rule may make an exit of a room that stands alone lead elsewhere.
            const bool is_idle = stays_inside(room, exit) && exit.to != room;
            for (const Ref player : is_idle ? std::set<Ref>{} : state.present_players()) {
                moves.push_back({.actor = player,
                                 .action = {.verb = verb::go, .direction = exit.direction},
                                 .from = room});
            }
        }
    }
}

std::vector<std::string> Districts::way(const World& world, Ref from, Ref to) const {
    std::map<Ref, std::pair<Ref, const Exit*>> came_by{{from, {none, nullptr}}};
    std::vector<Ref> rooms{from};
    for (std::size_t next = 0; next < rooms.size() && !came_by.contains(to); ++next) {
        const Ref room = rooms[next];
        for (const Exit& exit : world[room].exits) {
            if (stays_inside(room, exit) && came_by.try_emplace(exit.to, room, &exit).second) {
                rooms.push_back(exit.to);
            }
        }
    }
    std::vector<std::string> directions;
    for (Ref room = came_by.contains(to) ? to : from; room != from; room = came_by[room].first) {
        directions.push_back(came_by[room].second->direction);
    }
    std::ranges::reverse(directions);
    return directions;
}

}  // namespace stanze::world::proof
