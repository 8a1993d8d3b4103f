#pragma once

#include "schema/protocol/fields.hpp"

namespace stanze::protocol {

STANZE_FIELDS(GroupView, name)
STANZE_FIELDS(Overview, groups)

}  // namespace stanze::protocol
