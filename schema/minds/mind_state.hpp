#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "schema/minds/briefing.hpp"

// All of a mind that outlasts a restart. The server keeps it as the mind's memo, so its keys are
// never renamed. Times are in the world's hours.
namespace stanze {

struct Opinion {
    EntityId of;
    std::string name;
    double warmth = 0;  // From -100 to 100.

    bool operator==(const Opinion&) const = default;
};

struct Memory {
    EntityId about;
    std::string text;   // With "{me}" for the one who remembers.
    double weight = 0;  // Below 0 if it is a bad one.
    bool hearsay = false;

    bool operator==(const Memory&) const = default;
};

// What it has found out about an activity at one place, or a way, or a companion.
struct Doubt {
    EntityId at;
    std::string of;
    double amount = 0;  // 1: it has just failed.

    bool operator==(const Doubt&) const = default;
};

struct Sighting {
    EntityId of;
    EntityId room;
    double hours_ago = 0;

    bool operator==(const Sighting&) const = default;
};

// An order that it has accepted.
struct Errand {
    std::string kind;
    std::string activity;
    EntityId room;
    EntityId from;
    double hours_left = 0;
    bool begun = false;

    bool operator==(const Errand&) const = default;
};

struct Appeal {
    std::string of;
    double score = 0;
    std::vector<Measure> reasons;

    bool operator==(const Appeal&) const = default;
};

struct Feelings {
    std::vector<Measure> needs;     // From 0 to 100.
    std::vector<Measure> emotions;  // The same.
    double mood = 0;                // From -100 to 100.
    std::vector<Measure> boredom;   // By activity.

    bool operator==(const Feelings&) const = default;
};

struct Acquaintance {
    std::vector<Opinion> opinions;
    std::vector<Memory> memories;

    bool operator==(const Acquaintance&) const = default;
};

struct Beliefs {
    std::vector<Doubt> doubts;
    std::vector<Measure> worth;       // By place: the share of its promise that it has kept.
    std::vector<Sighting> sightings;  // Of people, and of amenities that have moved.
    EntityId danger;                  // A room.

    bool operator==(const Beliefs&) const = default;
};

struct MindState {
    std::uint64_t epoch = 0;
    Feelings feelings;
    Acquaintance acquaintance;
    Beliefs beliefs;
    std::optional<Errand> errand;
    int patrol_step = 0;

    // Only for an author to read.
    EntityId body;
    std::string name;
    std::string room;
    std::string shows;
    std::string pursuit;
    std::vector<Appeal> appeals;

    bool operator==(const MindState&) const = default;
};

}  // namespace stanze
