#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "schema/protocol/briefing.hpp"

// MindState is all of a mind that outlasts a restart. The server stores it as the mind's memo, so
// its JSON keys are never renamed. Times are in the world's hours.
namespace stanze {

struct Opinion {
    EntityId of;
    std::string name;
    double warmth = 0;  // It runs from -100 to 100.

    bool operator==(const Opinion&) const = default;
};

struct Memory {
    EntityId about;
    std::string text;   // "{me}" stands for the one who remembers.
    double weight = 0;  // It is below 0 for a bad memory.
    bool hearsay = false;
    Saying saying;  // It is the text in a form that every player can read. Old memos have none.

    bool operator==(const Memory&) const = default;
};

// A doubt records that an activity at one place, an exit or a companion has failed the mind.
struct Doubt {
    EntityId at;
    std::string of;
    double amount = 0;  // It is 1 just after the failure, and fades.

    bool operator==(const Doubt&) const = default;
};

struct Sighting {
    EntityId of;
    EntityId room;
    double hours_ago = 0;

    bool operator==(const Sighting&) const = default;
};

// An assignment is a player's order that the mind has accepted.
struct Assignment {
    std::string kind;
    std::string activity;
    EntityId room;
    EntityId from;
    double hours_left = 0;
    bool begun = false;

    bool operator==(const Assignment&) const = default;
};

struct ScoredChoice {
    std::string of;
    double score = 0;
    std::vector<Measure> reasons;

    bool operator==(const ScoredChoice&) const = default;
};

struct Feelings {
    std::vector<Measure> needs;  // Needs and emotions run from 0 to 100.
    std::vector<Measure> emotions;
    double mood = 0;               // It runs from -100 to 100.
    std::vector<Measure> boredom;  // There is one for each activity.

    bool operator==(const Feelings&) const = default;
};

struct Relationships {
    std::vector<Opinion> opinions;
    std::vector<Memory> memories;

    bool operator==(const Relationships&) const = default;
};

struct Beliefs {
    std::vector<Doubt> doubts;
    std::vector<Measure> worth;       // Each place has kept this share of its promise.
    std::vector<Sighting> sightings;  // They are of people, and of amenities that have moved.
    EntityId danger;                  // It keeps away from this room.

    bool operator==(const Beliefs&) const = default;
};

struct MindState {
    std::uint64_t epoch = 0;
    Feelings feelings;
    Relationships relationships;
    Beliefs beliefs;
    std::optional<Assignment> assignment;
    int patrol_step = 0;

    // The rest is only for `stanze minds` to show.
    EntityId body;
    std::string name;
    std::string room;
    std::string shows;
    std::string pursuit;
    std::vector<ScoredChoice> choices;

    bool operator==(const MindState&) const = default;
};

}  // namespace stanze
