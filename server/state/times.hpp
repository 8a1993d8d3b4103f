#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// These functions read and word durations and times, which are all in seconds.
namespace stanze::server {

// Takes "90s", "2h" or "3 days" off the start of the text. Anything else stays, and gives none.
std::optional<std::int64_t> take_duration(std::string_view& text);

std::string duration_text(std::int64_t seconds);
std::string clock_text(std::int64_t seconds);  // It is such as "0:12:05".
std::string time_text(std::int64_t since_1970);

// Returns " until 2031-01-02 03:04 UTC", or nothing for `for_ever`.
std::string until_text(std::int64_t since_1970);

}  // namespace stanze::server
