#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "schema/boxed.hpp"
#include "schema/ids.hpp"
#include "schema/protocol/event.hpp"
#include "schema/protocol/overlay.hpp"
#include "schema/protocol/scenery.hpp"
#include "schema/protocol/thing_view.hpp"

namespace stanze {

struct ExitView {
    std::string direction;
    EntityId to;
    std::string label;  // The player reads this, if it is not the same as the direction.

    const std::string& shown() const { return label.empty() ? direction : label; }

    bool operator==(const ExitView&) const = default;
};

// An offer is an activity that an NPC could begin here now.
struct Offer {
    std::string activity;
    EntityId at;  // It is a thing, or the room itself.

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
    OriginalName original;

    bool operator==(const RoomView&) const = default;
};

// An occupation is what an NPC is busy with.
struct Occupation {
    std::string activity;
    EntityId at;
    EntityId with;
    std::string text;  // "repairing the engine"
    std::string animation;
    bool asleep = false;

    bool operator==(const Occupation&) const = default;
};

// This says how to draw a person whose costume is not in the catalogue.
struct StockFigure {
    std::string image;
    bool animated = false;  // The image has the frames that Welcome::figure describes.
    std::string colour;     // Their speech is shown in it.
    std::string badge;      // This picture of their mood goes with any costume.

    bool operator==(const StockFigure&) const = default;
};

struct PersonView {
    EntityId id;
    std::string name;
    bool player = false;
    bool lit = false;  // They carry a light.
    Point at;          // They stand here, or are walking here.
    std::string facing;
    std::string costume;
    std::string expression;
    int speed = 0;  // It is in units a second, or 0 for the usual speed.
    std::optional<Occupation> busy;
    std::string mood;
    std::optional<StockFigure> stock;
    std::vector<WornView> wearing;
    OriginalName original;

    bool operator==(const PersonView&) const = default;
};

// A scene is what everybody in one room sees. Things and people are sorted by id.
struct Scene {
    RoomView room;
    std::vector<ThingView> things;
    std::vector<PersonView> people;

    const PersonView* find_person(const EntityId& id) const;
    bool operator==(const Scene&) const = default;
};

// A room on the map has no name until the player has seen it.
struct MapRoom {
    EntityId id;
    std::string name;
    Point at;  // This is its column and row. The player's room is at 0, 0.
    bool up = false;
    bool down = false;
    bool off_level = false;  // Compass directions alone do not lead there.

    bool operator==(const MapRoom&) const = default;
};

// A line between two rooms is measured in hundredths of a cell.
inline constexpr int map_cell = 100;

struct MapLine {
    Path path;
    bool stairs = false;

    bool operator==(const MapLine&) const = default;
};

// The map has the rooms around the player, laid out on a grid.
struct MapView {
    std::vector<MapRoom> rooms;
    std::vector<MapLine> lines;

    bool operator==(const MapView&) const = default;
};

// A stroke is a picture, or else a rectangle of one colour, given as "#rrggbb".
struct Stroke {
    std::string image;
    std::string colour;
    Point at;  // This is its top left corner.
    Point size;

    bool operator==(const Stroke&) const = default;
};

// A canvas holds what a story has drawn, from the back to the front.
struct Canvas {
    Point size;
    std::vector<Stroke> strokes;
    std::string alt;
    bool in_text = false;  // It only repeats a picture that the text has.

    bool operator==(const Canvas&) const = default;
};

// The kind of a story's file is "save", "transcript" or "data".
struct StoryFile {
    std::string name;
    std::string kind;
    std::uint64_t bytes = 0;

    bool operator==(const StoryFile&) const = default;
};

// A story asks for the name of a file of this kind.
struct FileQuestion {
    std::string kind;
    bool reads = false;

    bool operator==(const FileQuestion&) const = default;
};

// This says who types into a story that a party shares.
struct KeyboardView {
    std::string rule;    // It is "seat", "everybody" or "vote".
    std::string holder;  // This is the name of whoever has the seat.

    bool operator==(const KeyboardView&) const = default;
};

// One player's copy of a story shows this beside its text.
struct StoryView {
    std::string place;                // This copy calls the room so, perhaps "Darkness".
    std::vector<std::string> status;  // These are the rows of the status line.
    bool wants_key = false;
    std::optional<Canvas> canvas;
    std::string song;
    std::vector<Span> status_spans;  // They count through the rows, with a newline after each.
    bool wants_click = false;        // It is wanted on the canvas.
    std::vector<StoryFile> files;
    std::optional<FileQuestion> wants_file;
    bool ended = false;
    std::optional<KeyboardView> keyboard;
    std::string colour;  // These two are those of the window that has the text.
    std::string background;

    bool operator==(const StoryView&) const = default;
};

// Hours run from one hour of the day up to another, perhaps through midnight.
struct Hours {
    int from = 0;
    int until = 0;

    bool cover(int hour) const {
        return from <= until ? from <= hour && hour < until : from <= hour || hour < until;
    }
    bool operator==(const Hours&) const = default;
};

// An NPC knows its situation wherever it is: the time, its place in the roster, and any alarm.
struct Situation {
    std::uint64_t epoch = 0;  // It changes when the world is reset.
    int hour = 0;
    int hour_seconds = 0;
    bool running = false;  // It is false while nobody plays, or the mind is dormant.
    std::optional<Hours> shift;
    std::vector<std::string> jobs;   // The most important comes first.
    std::vector<std::string> calls;  // Alarms call for these activities, in the same order.

    bool operator==(const Situation&) const = default;
};

// A view is what one character sees.
struct View {
    EntityId self;
    Scene scene;
    std::vector<ThingView> inventory;
    std::uint64_t seq = 0;               // The scene includes the room's news up to this number.
    std::optional<StoryView> story;      // A native world has none.
    std::optional<Situation> situation;  // Only an NPC with a mind has one.
    Boxed<Overlay> overlay;

    bool operator==(const View&) const = default;
};

// Clients follow a scene through these, and so need not know what any kind of event means.
struct SceneChange {
    std::optional<RoomView> room;
    std::vector<ThingView> things;  // These are new or changed.
    std::vector<PersonView> people;
    std::vector<EntityId> gone;

    bool operator==(const SceneChange&) const = default;
};

SceneChange difference(const Scene& before, const Scene& after);
void apply_change(Scene& scene, const SceneChange& change);

}  // namespace stanze
