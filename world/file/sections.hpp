#pragma once

#include <memory>
#include <string>

#include "world/file/reader.hpp"

// These functions each read one part of a world file into the reader's world, and report its faults
// to the reader. They are in the files read_*.cpp, which call one another through this header.
namespace stanze::world {

// Each of these reads the keys that only its kind of entity has.
void read_room(Reader& reader, Ref ref, Fields& fields);
void read_thing(Reader& reader, Ref ref, Fields& fields);
void read_character(Reader& reader, Ref ref, Fields& fields);

Exit exit_named(Reader& reader, const Node& direction);  // The exit leads nowhere yet.
// An exit or a floor is filed as "ROOM/NAME".
Symbol id_in_room(Reader& reader, Ref room, const std::string& name);

// This must come before anything is read that may start a dialogue.
void declare_dialogue(Reader& reader, Ref speaker, Reader::Maybe dialogue);
// Returns a node of the speaker's dialogue by its name or, if it is not named, the first.
Symbol node_named(Reader& reader, Ref speaker, const Node& where, bool is_named);

void read_rules(Reader& reader, Reader::Maybe list);
Conditions read_conditions(Reader& reader, Reader::Maybe list);
// Adds the effects to the world's code. Their waits are saved under the owner's name.
Script read_effects(Reader& reader, Reader::Maybe list, const std::string& owner);
// The variable is the player's if "of": "player" is among the other keys.
Slot read_variable(Reader& reader, Aspect aspect, const Node& name, Fields& others);
// Reads a whole number in the range, {"number": V} or {"doing": ACTIVITY}.
Quantity read_quantity(Reader& reader, const Node& node, Range range);
// Returns that aspect of a character or, for "actor", of the player.
Slot read_attribute(Reader& reader, Aspect aspect, const Node& who);

// Reads the world's "screen", "costumes" and "avatars".
void read_looks(Reader& reader, Fields& fields);
std::shared_ptr<const Scenery> read_scene(Reader& reader, Ref room, const Node& node);
Point read_point(Reader& reader, Reader::Maybe node);
// Returns a file's name, and notes it among the world's assets.
std::string read_asset(Reader& reader, Reader::Maybe node, Medium medium);

// Reads needs, qualities, jobs, shifts, activities and alarms. It must come after all entities.
void read_society(Reader& reader, Fields& world);
void read_amenity(Reader& reader, Ref ref, Fields& fields);
void read_mind(Reader& reader, Ref body, const Node& node);
Personality read_personality(Reader& reader, const Node& node);
Hours read_span_of_hours(Reader& reader, Reader::Maybe node);
// Reads an object whose keys are ids, each with a number in the range.
std::vector<Measure> read_measures(Reader& reader, Reader::Maybe object, Named kind, Range range);

}  // namespace stanze::world
