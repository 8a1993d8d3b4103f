#include "world/model/problem.hpp"

#include <fmt/core.h>

#include "schema/text/text.hpp"

namespace stanze::world {

std::string Problem::to_string(std::string_view file) const {
    return text::single_line(fmt::format("{}:{}:{}: {}", file, place.line, place.column, message));
}

}  // namespace stanze::world
