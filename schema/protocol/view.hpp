#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "schema/ids.hpp"
#include "schema/protocol/scenery.hpp"

namespace stanze {

struct ExitView {
    std::string direction;
    EntityId to;

    bool operator==(const ExitView&) const = default;
};

// Something that an NPC could do here now.
struct Offer {
    std::string activity;
    EntityId at;  // A thing, or the room itself.

    bool operator==(const Offer&) const = default;
};

struct RoomView {
    EntityId id;
    std::string name;
    std::string description;
    std::vector<ExitView> exits;
    bool dark = false;
    std::optional<Backdrop> backdrop;
    std::vector<Offer> offers;

    bool operator==(const RoomView&) const = default;
};

struct ThingView {
    EntityId id;
    std::string name;
    EntityId in;  // The thing that holds it, if one does.
    bool fixed = false;
    bool lit = false;
    Point at;      // Its foot.
    Polygon area;  // With an area and no image, it is part of the background.
    std::string image;
    std::string icon;

    bool operator==(const ThingView&) const = default;
};

// What an NPC is busy with.
struct Occupation {
    std::string activity;
    EntityId at;
    EntityId with;
    std::string text;  // "repairing the engine"
    std::string animation;
    bool asleep = false;

    bool operator==(const Occupation&) const = default;
};

struct PersonView {
    EntityId id;
    std::string name;
    bool player = false;
    bool lit = false;  // Carries a light.
    Point at;          // Where they stand, or are walking to.
    std::string facing;
    std::string costume;
    std::string expression;
    int speed = 0;  // In units a second, if it is not the usual.
    std::optional<Occupation> busy;
    std::string mood;

    bool operator==(const PersonView&) const = default;
};

// What everybody in one room sees. Things and people are sorted by id.
struct Scene {
    RoomView room;
    std::vector<ThingView> things;
    std::vector<PersonView> people;

    const PersonView* find_person(const EntityId& id) const;
    bool operator==(const Scene&) const = default;
};

// A picture, or else a rectangle of one colour, given as "#rrggbb".
struct Stroke {
    std::string image;
    std::string colour;
    Point at;  // Its top left corner.
    Point size;

    bool operator==(const Stroke&) const = default;
};

struct Canvas {
    Point size;
    std::vector<Stroke> strokes;  // From the back to the front.

    bool operator==(const Canvas&) const = default;
};

// What one player's copy of a story shows beside its text.
struct StoryView {
    std::string place;                // What this copy calls the room, which may be "Darkness".
    std::vector<std::string> status;  // The rows of the status line.
    bool wants_key = false;
    std::optional<Canvas> canvas;
    std::string song;

    bool operator==(const StoryView&) const = default;
};

// From one hour of the day up to another, perhaps through midnight.
struct Hours {
    int from = 0;
    int until = 0;

    bool cover(int hour) const {
        return from <= until ? from <= hour && hour < until : from <= hour || hour < until;
    }
    bool operator==(const Hours&) const = default;
};

// What an NPC knows wherever it is: the time, its place in the roster, and any alarm.
struct Situation {
    std::uint64_t epoch = 0;  // It changes when the world is reset.
    int hour = 0;
    int hour_seconds = 0;
    bool running = false;  // False while nobody plays, or the mind is dormant.
    std::optional<Hours> shift;
    std::vector<std::string> jobs;   // The most important first.
    std::vector<std::string> calls;  // The activities that alarms call for, likewise.

    bool operator==(const Situation&) const = default;
};

// What one character sees.
struct View {
    EntityId self;
    Scene scene;
    std::vector<ThingView> inventory;
    std::uint64_t seq = 0;           // The number of the room's last news that the scene includes.
    std::optional<StoryView> story;  // None in a native world.
    std::optional<Situation> situation;  // Only for an NPC with a mind.

    bool operator==(const View&) const = default;
};

// Clients follow a scene through these, and so need not know what any kind of event means.
struct SceneChange {
    std::optional<RoomView> room;
    std::vector<ThingView> things;  // New or changed.
    std::vector<PersonView> people;
    std::vector<EntityId> gone;

    bool operator==(const SceneChange&) const = default;
};

SceneChange difference(const Scene& before, const Scene& after);
void apply_change(Scene& scene, const SceneChange& change);

}  // namespace stanze
