#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "schema/minds/briefing.hpp"
#include "world/model/entity.hpp"

namespace stanze::world {

// The part of an activity that the rules enforce, beside the part that minds are told.
struct ActivityRule {
    Activity known;
    Place place;
    std::vector<Words> phrases;  // As an order names it.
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

// How far the puzzles can spare an NPC.
enum class Roaming : std::uint8_t { free, safe_exits, nowhere };

struct MindRule {
    MindDescription description;
    Conditions awake;
    std::optional<Conditions> obeys;  // None: it takes orders from nobody.
    Symbol shift = Symbol::empty;
    Roaming roaming = Roaming::free;
    std::set<Ref> watched_rooms;  // A condition asks whether it is there.
};

// The NPCs that have minds, and all that they live by.
struct Society {
    std::map<Ref, MindRule> minds;
    std::vector<Need> needs;
    std::vector<Quality> qualities;
    std::vector<Job> jobs;
    std::vector<Shift> shifts;
    std::vector<Alarm> alarms;
    std::map<Symbol, ActivityRule> activities;
    std::map<Ref, Amenity> amenities;
    std::set<std::pair<Ref, Symbol>> safe_exits;  // Exits, by room.
    std::vector<Ref> dormant_at_times;
    bool has_crew = false;
};

}  // namespace stanze::world
