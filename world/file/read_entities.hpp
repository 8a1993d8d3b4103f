#pragma once

#include "world/file/reader.hpp"

// Each reads the keys that only its kind has.
namespace stanze::world {

void read_room(Reader& reader, Ref ref, Fields& fields);
void read_thing(Reader& reader, Ref ref, Fields& fields);
void read_character(Reader& reader, Ref ref, Fields& fields);

// One that leads nowhere yet.
Exit exit_named(Reader& reader, const Node& direction);

// As a portal refers to it.
Symbol exit_id(Reader& reader, Ref room, const std::string& direction);

// A node of the speaker's dialogue by its name or, if it is not named, the first.
Symbol node_named(Reader& reader, Ref speaker, const Node& where, bool is_named);

// Must come before anything that may start a dialogue is read.
void declare_dialogue(Reader& reader, Ref speaker, Reader::Maybe dialogue);

}  // namespace stanze::world
