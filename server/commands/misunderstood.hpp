#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "schema/language/message.hpp"
#include "world/misunderstanding.hpp"

namespace stanze::server {

class CommandContext;

// Lists them with their rooms and languages, the most frequent first.
Message report_on(std::vector<world::MisunderstandingCount> counts,
                  std::size_t most_lines = SIZE_MAX);

// This is "mod misunderstood". Once it has answered, the database is up to date.
void show_misunderstood(CommandContext& context, std::string_view arguments);

}  // namespace stanze::server
