#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "schema/minds/vocabulary.hpp"
#include "world/minds/briefing.hpp"
#include "world/model/reads_and_writes.hpp"
#include "world/model/roaming.hpp"
#include "world/proof/warnings.hpp"

namespace stanze::world {
namespace {

using Texts = std::vector<std::string>;

bool needs_a_player(const Conditions& conditions) {
    return std::ranges::any_of(
        conditions, [](const Condition& condition) { return reads_of(condition).needs_player; });
}

std::string fault_of_territory(const World& world, Ref body, const Briefing& briefing) {
    const std::string& name = world[body].id.value;
    std::set<Ref> rooms;
    std::set<Ref> entered{world[body].in};
    for (const RoomView& room : briefing.map) {
        rooms.insert(world.find(room.id));
    }
    bool may_change = false;
    for (const Ref room : rooms) {
        for (const Exit& exit : world[room].exits) {
            if (rooms.contains(exit.to) && !may_roam(world, body, room, exit)) {
                return fmt::format(
                    R"(The puzzles need "{}", so its mind cannot take it from "{}" to "{}". Make its territory smaller.)",
                    name, world[room].id.value, world[exit.to].id.value);
            }
            entered.insert(exit.to);
            may_change = may_change || exit.to == none;
        }
    }
    const auto apart =
        std::ranges::find_if(rooms, [&](Ref room) { return !entered.contains(room); });
    return apart == rooms.end() || may_change
               ? ""
               : fmt::format(
                     R"(No way within the territory of "{}" leads to "{}". Add the rooms in between.)",
                     name, world[*apart].id.value);
}

Texts faults_of_mind(const World& world, Ref body, const MindRule& rule) {
    const std::string& name = world[body].id.value;
    const Briefing briefing = briefing_for(world, body).value_or(Briefing{});
    Texts faults{fault_of_territory(world, body, briefing)};
    for (const Habit& habit : rule.description.routine) {
        const auto offers_it = [&](const Amenity& amenity) {
            return std::ranges::count(amenity.activities, habit.activity) > 0 &&
                   (habit.room.empty() || amenity.room.empty() || amenity.room == habit.room);
        };
        if (!habit.activity.empty() && habit.activity != built_in::chat &&
            std::ranges::none_of(briefing.amenities, offers_it)) {
            faults.push_back(
                habit.room.empty()
                    ? fmt::format(
                          R"(Nothing in the territory of "{}" offers "{}", which is in its routine.)",
                          name, habit.activity)
                    : fmt::format(
                          R"(Nothing in "{}" offers "{}", which the routine of "{}" has there.)",
                          habit.room.value, habit.activity, name));
        }
    }
    for (const auto& [job, skill] : rule.description.skills) {
        if (std::ranges::count(briefing.activities, job, &Activity::job) == 0) {
            faults.push_back(fmt::format(
                R"(Nothing in the territory of "{}" offers an activity of its job "{}".)", name,
                job));
        }
    }
    if (std::ranges::count(rule.description.fears, world[body].id) > 0) {
        faults.push_back(fmt::format(R"("{}" fears itself, and will do nothing but run.)", name));
    }
    if (needs_a_player(rule.awake)) {
        faults.push_back(fmt::format(
            R"(The "if" of the mind of "{}" asks about a player, and there is none. Use a flag.)",
            name));
    }
    return faults;
}

Texts faults_of_activity(const ActivityRule& activity, bool is_offered, bool has_namesake) {
    const std::string& id = activity.known.id;
    Texts faults;
    if (!is_offered && id != built_in::chat) {
        faults.push_back(fmt::format(
            R"(Nothing offers the activity "{}". Add it to the "offers" of a thing or room.)", id));
    }
    if (has_namesake) {
        faults.push_back(fmt::format(
            R"(The activity "{}" has the name of another, so an order cannot tell them apart.)",
            id));
    }
    if (needs_a_player(activity.conditions)) {
        faults.push_back(fmt::format(
            R"(The "if" of the activity "{}" asks about a player, and there is none. Use a flag.)",
            id));
    }
    if (!activity.known.together && activity.doing.find("{other}") != std::string::npos) {
        faults.push_back(
            fmt::format(R"(The activity "{}" names {{other}}, so it needs "together": true.)", id));
    }
    return faults;
}

}  // namespace

std::vector<Problem> warnings_about_minds(const World& world) {
    std::vector<Problem> warnings;
    const auto warn = [&](const SourcePosition& place, Texts faults) {
        std::erase(faults, "");
        for (std::string& fault : faults) {
            warnings.push_back({place, std::move(fault)});
        }
    };
    std::set<Symbol> offered;
    for (const auto& [ref, amenity] : world.society.amenities) {
        offered.insert(world[ref].offers.begin(), world[ref].offers.end());
    }
    std::set<std::string> names;
    for (const auto& [id, activity] : world.society.activities) {
        const bool has_namesake = !names.insert(activity.known.name).second;
        warn(activity.place, faults_of_activity(activity, offered.contains(id),
                                                has_namesake && world.society.has_crew));
    }
    for (const auto& [body, mind] : world.society.minds) {
        if (world[body].in != none) {
            warn(world[body].place, faults_of_mind(world, body, mind));
        }
    }
    return warnings;
}

}  // namespace stanze::world
