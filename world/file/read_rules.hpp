#pragma once

#include "world/file/reader.hpp"

namespace stanze::world {

Conditions read_conditions(Reader& reader, Reader::Maybe list);
void read_rules(Reader& reader, Reader::Maybe list);

}  // namespace stanze::world
