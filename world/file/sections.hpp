#pragma once

#include <memory>
#include <span>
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

// Timers come before all that may name one.
void read_timers(Reader& reader, Reader::Maybe object);
void read_gauges(Reader& reader, Reader::Maybe object);
Slot timer_named(Reader& reader, const Node& name);

// Each thing's "count" is noted before anything is read that treats counted things differently.
void declare_count(Reader& reader, Ref thing, const Node& node);
void read_forms(Reader& reader, Entity& entity, Fields& fields);
void read_count(Reader& reader, Ref thing, Fields& fields);
// Makes a plural of the name, if none is given, and lets the plurals of its phrases be typed.
void add_plurals(Entity& thing, Counted& counted);
void read_shop(Reader& reader, Ref keeper, Reader::Maybe node);
Ref read_counted_thing(Reader& reader, Reader::Maybe id);
// Reads an id where a counted thing would make no sense.
Ref read_single(Reader& reader, Reader::Maybe id,
                std::initializer_list<Kind> kinds = {Kind::room, Kind::thing, Kind::character});
// This comes last. There is a node for each entity.
void finish_goods(Reader& reader, std::span<const Node> entities);

// Reads an entity's "states" and "state", and a thing's own "animation" and "label".
void read_states(Reader& reader, Ref ref, Fields& fields);
// Returns the conditions under which an entity is in the state of that name.
Conditions conditions_of_state(Reader& reader, Ref ref, const Node& name);
Symbol own_state_named(Reader& reader, Ref ref, const Node& name);
void read_close_up(Reader& reader, Ref thing, Fields& fields);
Motion read_motion(Reader& reader, Reader::Maybe node);
Label read_label(Reader& reader, Fields& fields, Point usual_place);
Spot read_spot(Reader& reader, const Node& node);
std::string read_colour(Reader& reader, Reader::Maybe node);

void read_details(Reader& reader, Ref ref, Reader::Maybe object);
OwnWording read_wording(Reader& reader, Reader::Maybe object);
void read_synonyms(Reader& reader, Reader::Maybe object);

// Reads the world's "screen", "theme", "costumes" and "avatars".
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
