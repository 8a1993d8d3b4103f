#include "world/minds/briefing.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "schema/minds/vocabulary.hpp"
#include "world/minds/leash.hpp"

namespace stanze::world {
namespace {

std::set<Ref> rooms_of(const World& world, Ref body) {
    std::set<Ref> rooms{world[body].in};
    for (const EntityId& room : world.society.minds.at(body).description.territory) {
        rooms.insert(world.find(room));
    }
    return rooms;
}

// An exit that a rule has yet to open leads nowhere so far.
std::vector<RoomView> map_of(const World& world, Ref body) {
    std::vector<RoomView> map;
    for (const Ref room : rooms_of(world, body)) {
        RoomView& outline =
            map.emplace_back(RoomView{.id = world[room].id, .name = world[room].name});
        for (const Exit& exit : world[room].exits) {
            if (leash_allows(world, body, room, exit)) {
                outline.exits.push_back(
                    {exit.direction, exit.to == none ? EntityId{} : world[exit.to].id});
            }
        }
    }
    return map;
}

bool is_offered(const Briefing& briefing, const std::string& activity) {
    return activity == usual::chat ||
           std::ranges::any_of(briefing.amenities, [&](const Amenity& amenity) {
               return std::ranges::count(amenity.activities, activity) > 0;
           });
}

// Nobody goes hungry in a world whose author has not thought of food.
bool can_be_met(const Briefing& briefing, const Need& need) {
    const MindDescription& mind = briefing.mind;
    const auto appetite = std::ranges::find(mind.appetites, need.id, &Measure::of);
    if (!mind.personality || (appetite != mind.appetites.end() && appetite->amount == 0)) {
        return false;
    }
    return (need.id == usual::duty && (!mind.skills.empty() || !mind.patrol.empty())) ||
           std::ranges::any_of(briefing.activities, [&](const Activity& activity) {
               return amount_of(activity.satisfies, need.id) > 0;
           });
}

void warn_of(const World& world, Ref body, std::vector<Problem>& warnings) {
    const Entity& npc = world[body];
    const MindRule& mind = world.society.minds.at(body);
    const std::set<Ref> rooms = rooms_of(world, body);
    for (const Ref room : rooms) {
        const auto barred = std::ranges::find_if(world[room].exits, [&](const Exit& exit) {
            return rooms.contains(exit.to) && !leash_allows(world, body, room, exit);
        });
        if (barred != world[room].exits.end()) {
            warnings.push_back(
                {npc.place,
                 fmt::format(
                     R"(The puzzles need "{}", so its mind cannot take it from "{}" to "{}". Make its territory smaller.)",
                     npc.id.value, world[room].id.value, world[barred->to].id.value)});
            break;
        }
    }
    const Briefing briefing = briefing_for(world, body).value_or(Briefing{});
    for (const Habit& habit : mind.description.routine) {
        if (!habit.activity.empty() && !is_offered(briefing, habit.activity)) {
            warnings.push_back(
                {npc.place,
                 fmt::format(
                     R"(Nothing in the territory of "{}" offers "{}", which is in its routine.)",
                     npc.id.value, habit.activity)});
        }
    }
}

}  // namespace

std::optional<Briefing> briefing_for(const World& world, Ref body) {
    const Society& society = world.society;
    const auto mind = society.minds.find(body);
    if (mind == society.minds.end()) {
        return std::nullopt;
    }
    Briefing briefing{.mind = mind->second.description,
                      .qualities = society.qualities,
                      .map = map_of(world, body)};
    const std::set<Ref> rooms = rooms_of(world, body);
    for (const auto& [ref, amenity] : society.amenities) {
        if (amenity.room.empty() || rooms.contains(world.find(amenity.room))) {
            briefing.amenities.push_back(amenity);
        }
    }
    for (const auto& [id, activity] : society.activities) {
        if (is_offered(briefing, activity.known.id)) {
            briefing.activities.push_back(activity.known);
        }
    }
    std::ranges::copy_if(society.needs, std::back_inserter(briefing.needs),
                         [&](const Need& need) { return can_be_met(briefing, need); });
    return briefing;
}

std::vector<Problem> warnings_about_minds(const World& world) {
    std::vector<Problem> warnings;
    std::set<Symbol> offered;
    for (const auto& [ref, amenity] : world.society.amenities) {
        offered.insert(world[ref].offers.begin(), world[ref].offers.end());
    }
    for (const auto& [id, activity] : world.society.activities) {
        if (!offered.contains(id) && activity.known.id != usual::chat) {
            warnings.push_back(
                {activity.place,
                 fmt::format(
                     R"(Nothing offers the activity "{}". Add it to the "offers" of a thing or room.)",
                     activity.known.id)});
        }
    }
    for (const auto& [body, mind] : world.society.minds) {
        if (world[body].in != none) {
            warn_of(world, body, warnings);
        }
    }
    return warnings;
}

}  // namespace stanze::world
