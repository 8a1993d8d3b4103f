#pragma once

#include <memory>
#include <string>

#include "world/file/reader.hpp"

// The keys that only the window cares about.
namespace stanze::world {

Point read_point(Reader& reader, Reader::Maybe node);

// A file's name, which is noted among the world's assets.
std::string read_asset(Reader& reader, Reader::Maybe node, Medium medium);

Symbol read_costume_id(Reader& reader, Reader::Maybe node);
std::string read_expression(Reader& reader, Reader::Maybe node);
Symbol floor_named(Reader& reader, Ref room, const Node& name);

// The world's "screen", "costumes" and "avatars".
void read_looks(Reader& reader, Fields& fields);
std::shared_ptr<const Scenery> read_scene(Reader& reader, Ref room, const Node& node);

}  // namespace stanze::world
