#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/protocol/view.hpp"

// What a mind knows before it has seen anything. It is written in the world file and sent with the
// welcome, so an agent on another machine needs no copy of that file.
namespace stanze {

using Lines = std::vector<std::string>;

// How much of something, such as a need or a skill.
struct Measure {
    std::string of;
    double amount = 0;

    bool operator==(const Measure&) const = default;
};

// 0 if there is none of it.
double amount_of(const std::vector<Measure>& measures, std::string_view what);

// The five factors, each from -100 to 100.
struct Personality {
    int openness = 0;
    int conscientiousness = 0;
    int extraversion = 0;
    int agreeableness = 0;
    int neuroticism = 0;

    bool operator==(const Personality&) const = default;
};

struct Quality {
    std::string id;
    Personality suits;  // How far each factor likes it.

    bool operator==(const Quality&) const = default;
};

struct Need {
    std::string id;
    double hours = 0;  // From sated to desperate.
    Lines thoughts;

    bool operator==(const Need&) const = default;
};

struct Activity {
    std::string id;
    std::string name;
    std::string job;
    std::vector<Measure> satisfies;  // As promised for one stint.
    std::vector<std::string> qualities;
    double hours = 0;  // Of one stint.
    int seats = 0;
    int urgency = 0;  // Added to its score.
    bool together = false;
    bool asleep = false;
    bool occasional = false;  // It is not always on offer.
    Lines emotes;
    Lines remarks;
    Lines thoughts;

    bool operator==(const Activity&) const = default;
};

// A thing or room that offers activities.
struct Amenity {
    EntityId id;
    std::string name;
    EntityId room;
    std::vector<std::string> activities;
    std::vector<std::string> qualities;
    int delivers = 0;  // The percentage of its promise that it keeps.

    bool operator==(const Amenity&) const = default;
};

struct Habit {
    Hours hours;
    std::string activity;
    EntityId room;

    bool operator==(const Habit&) const = default;
};

struct Answer {
    std::vector<std::string> keywords;  // None: answers anything.
    std::string say;

    bool operator==(const Answer&) const = default;
};

struct Phrases {
    std::string occasion;
    Lines lines;

    bool operator==(const Phrases&) const = default;
};

struct MindDescription {
    EntityId body;
    std::vector<EntityId> territory;
    double pause = 0;  // In seconds.
    Lines greetings;
    std::vector<Answer> answers;
    std::optional<Personality> personality;  // None: it has no needs and no moods.
    std::vector<Measure> appetites;          // By need, in percent of the usual.
    std::vector<Measure> tastes;             // By quality, in place of its personality's.
    std::vector<Measure> skills;             // By job.
    std::vector<Measure> opinions;           // By character; what its own return to.
    std::vector<Habit> routine;
    std::vector<EntityId> patrol;
    EntityId follows;
    std::vector<EntityId> fears;
    int loyalty = 0;
    std::vector<Phrases> phrases;

    bool operator==(const MindDescription&) const = default;
};

struct Briefing {
    MindDescription mind;
    std::vector<Need> needs;
    std::vector<Quality> qualities;
    std::vector<Activity> activities;
    std::vector<Amenity> amenities;  // As they stand when the game begins.
    std::vector<RoomView> map;       // Its territory, with the exits that it may take.

    const Activity* find_activity(const std::string& id) const;
    const Amenity* find_amenity(const EntityId& id) const;
    bool operator==(const Briefing&) const = default;
};

}  // namespace stanze
