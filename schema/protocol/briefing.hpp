#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/protocol/view.hpp"

// The briefing is what an NPC's mind knows before it has seen anything. It comes from the world
// file and is sent with the welcome, so an agent on another machine needs no copy of that file.
namespace stanze {

using Lines = std::vector<std::string>;

// A measure is an amount of something that has a name, such as a need or a skill.
struct Measure {
    std::string of;
    double amount = 0;

    bool operator==(const Measure&) const = default;
};

// Returns 0 if there is no measure of that name.
double amount_of(const std::vector<Measure>& measures, std::string_view what);

// These are the factors of the five-factor model, each from -100 to 100.
struct Personality {
    int openness = 0;
    int conscientiousness = 0;
    int extraversion = 0;
    int agreeableness = 0;
    int neuroticism = 0;

    bool operator==(const Personality&) const = default;
};

// A quality, such as "quiet", is something that a personality can like in a place or an activity.
struct Quality {
    std::string id;
    Personality suits;  // It says how far each factor likes the quality.

    bool operator==(const Quality&) const = default;
};

struct Need {
    std::string id;
    double hours = 0;  // The need takes so long to grow from sated to desperate.
    Lines thoughts;

    bool operator==(const Need&) const = default;
};

// An activity is something that an NPC can do. Doing it once, for its `hours`, is a stint.
struct Activity {
    std::string id;
    std::string name;
    std::string job;
    std::vector<Measure> satisfies;  // One stint promises this relief of each need.
    std::vector<std::string> qualities;
    double hours = 0;
    int seats = 0;
    int urgency = 0;  // It is added to the activity's score.
    bool together = false;
    bool asleep = false;
    bool occasional = false;  // It is not always on offer.
    Lines emotes;
    Lines remarks;
    Lines thoughts;

    bool operator==(const Activity&) const = default;
};

// An amenity is a thing or room that offers activities.
struct Amenity {
    EntityId id;
    std::string name;
    EntityId room;
    std::vector<std::string> activities;
    std::vector<std::string> qualities;
    int delivers = 0;  // It gives this percentage of the relief that its activities promise.

    bool operator==(const Amenity&) const = default;
};

struct Habit {
    Hours hours;
    std::string activity;
    EntityId room;

    bool operator==(const Habit&) const = default;
};

struct Answer {
    std::vector<std::string> keywords;  // An answer with none fits any speech.
    std::string say;

    bool operator==(const Answer&) const = default;
};

struct Phrases {
    std::string occasion;
    Lines lines;

    bool operator==(const Phrases&) const = default;
};

// This is all that the author has written about one NPC's mind.
struct MindDescription {
    EntityId body;
    std::vector<EntityId> territory;
    double pause = 0;  // It stays about so many seconds where it has nothing to do.
    Lines greetings;
    std::vector<Answer> answers;
    std::optional<Personality> personality;  // Without one, it has no needs and no moods.
    std::vector<Measure> appetites;          // Each need grows at this percentage of its pace.
    std::vector<Measure> tastes;             // These likings replace those of its personality.
    std::vector<Measure> skills;             // There is one for each job.
    std::vector<Measure> opinions;           // Its opinions of characters return to these.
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
    std::vector<Amenity> amenities;  // They are as at the start of the game.
    std::vector<RoomView> map;       // It has the territory, and the exits that it may take.

    const Activity* find_activity(const std::string& id) const;
    const Amenity* find_amenity(const EntityId& id) const;
    bool operator==(const Briefing&) const = default;
};

}  // namespace stanze
