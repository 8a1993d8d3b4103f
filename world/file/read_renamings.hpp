#pragma once

#include "world/file/reader.hpp"

namespace stanze::world {

void read_renamings(Reader& reader, Reader::Maybe list);

}  // namespace stanze::world
