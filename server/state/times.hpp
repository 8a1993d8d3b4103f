#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "schema/language/message.hpp"

// These functions read and word durations and times, which are all in seconds.
namespace stanze::server {

// Takes "90s", "2h" or "3 days" off the start of the text. Anything else stays, and gives none.
std::optional<std::int64_t> take_duration(std::string_view& text, Language language);

Message duration_text(std::int64_t seconds);
std::string clock_text(std::int64_t seconds);  // It is such as "0:12:05".
std::string time_text(std::int64_t since_1970);

// Returns the arguments for a message about a mute or a ban, which may last for ever.
Message::Arguments terms_of(std::int64_t until, std::string_view reason);

}  // namespace stanze::server
