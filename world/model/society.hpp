#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "schema/protocol/briefing.hpp"
#include "world/model/entity.hpp"

namespace stanze::world {

// An ActivityRule is what the rules enforce of an activity, beside what minds are told of it.
struct ActivityRule {
    Activity known;
    SourcePosition place;
    std::vector<Words> phrases;              // An order names it by one of these.
    std::vector<std::string> written_names;  // A translation files its own words under these.
    std::string doing;
    std::string animation;
    Conditions conditions;
    Script effects{};
};

struct Job {
    Symbol id{};
    std::string name;
};

struct Shift {
    Symbol id{};
    std::string name;
    Hours hours;
};

struct Alarm {
    Conditions conditions;
    std::vector<std::string> calls;
};

// This says where an NPC may go by itself without spoiling a puzzle. See roaming.hpp.
enum class Roaming : std::uint8_t { free, safe_exits, nowhere };

struct MindRule {
    MindDescription description;
    Conditions awake;
    std::optional<Conditions> obeys;  // With none, it takes orders from nobody.
    Symbol shift = Symbol::empty;
    Roaming roaming = Roaming::free;
    std::set<Ref> watched_rooms;  // A condition asks whether it is there.
};

// The Society holds the NPCs that have minds, and the needs, jobs and activities that they live by.
struct Society {
    std::map<Ref, MindRule> minds;
    std::vector<Need> needs;
    std::vector<Quality> qualities;
    std::vector<Job> jobs;
    std::vector<Shift> shifts;
    std::vector<Alarm> alarms;
    std::map<Symbol, ActivityRule> activities;
    std::map<Ref, Amenity> amenities;
    std::set<std::pair<Ref, Symbol>> safe_exits;  // Each pair is a room and one of its exits.
    std::vector<Ref> dormant_at_times;
    bool has_crew = false;
};

}  // namespace stanze::world
