#pragma once

#include <optional>
#include <string_view>

#include "schema/language/message.hpp"
#include "schema/result.hpp"

namespace stanze {

// Both say why no player may have this name, if so. Neither knows which names are taken.
std::optional<Message> objection_to_name(std::string_view name);
Result<void> check_player_name(std::string_view name, Language language = in_english);

}  // namespace stanze
