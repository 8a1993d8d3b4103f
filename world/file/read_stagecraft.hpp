#pragma once

#include "world/file/reader.hpp"

// The effects that only change what is seen, heard and felt. Each takes the value of its leading
// key.
namespace stanze::world {

Effect read_tell(Reader& reader, const Node& value, Fields& others);
Effect read_walk(Reader& reader, const Node& value, Fields& others);
Effect read_face(Reader& reader, const Node& value, Fields& others);
Effect read_floor(Reader& reader, const Node& value, Fields& others);
Effect read_speed(Reader& reader, const Node& value, Fields& others);
Effect read_dress(Reader& reader, const Node& value, Fields& others);
Effect read_look(Reader& reader, const Node& value, Fields& others);
Effect read_animate(Reader& reader, const Node& value, Fields& others);
Effect read_picture(Reader& reader, const Node& value, Fields& others);
Effect read_song(Reader& reader, const Node& value, Fields& others);
Effect read_sound(Reader& reader, const Node& value, Fields& others);
Effect read_stir(Reader& reader, const Node& value, Fields& others);
Effect read_shake(Reader& reader, const Node& value, Fields& others);

}  // namespace stanze::world
