#include "world/minds/briefing.hpp"

#include <algorithm>
#include <set>

#include "schema/minds/vocabulary.hpp"
#include "world/model/roaming.hpp"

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
            if (may_roam(world, body, room, exit)) {
                outline.exits.push_back(
                    {exit.direction, exit.to == none ? EntityId{} : world[exit.to].id});
            }
        }
    }
    return map;
}

bool is_offered(const Briefing& briefing, const std::string& activity) {
    return activity == built_in::chat ||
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
    return (need.id == built_in::duty && (!mind.skills.empty() || !mind.patrol.empty())) ||
           std::ranges::any_of(briefing.activities, [&](const Activity& activity) {
               return amount_of(activity.satisfies, need.id) > 0;
           });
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
    for (const auto& [ref, amenity] : society.amenities) {
        if (is_in_territory(world, body, amenity)) {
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

}  // namespace stanze::world
