#include "server/state/times.hpp"

#include <array>
#include <charconv>

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "server/store/community_records.hpp"

namespace stanze::server {
namespace {

struct Unit {
    std::string_view plural;
    std::string_view short_form;
    std::int64_t seconds;
};

constexpr auto units = std::to_array<Unit>({{"weeks", "wks", 604'800},
                                            {"days", "d", 86'400},
                                            {"hours", "hrs", 3600},
                                            {"minutes", "mins", 60},
                                            {"seconds", "secs", 1}});

}  // namespace

std::optional<std::int64_t> take_duration(std::string_view& text) {
    std::uint16_t count = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
    const auto [word, rest] = text::first_word(text::trimmed({end, text.end()}));
    for (const Unit& unit : units) {
        if (error == std::errc{} && count > 0 && !word.empty() &&
            (unit.plural.starts_with(word) || unit.short_form.starts_with(word))) {
            text = rest;
            return count * unit.seconds;
        }
    }
    return std::nullopt;
}

std::string duration_text(std::int64_t seconds) {
    const Unit* unit = units.begin();
    while (seconds % unit->seconds != 0) {
        ++unit;
    }
    const std::int64_t count = seconds / unit->seconds;
    return fmt::format("{} {}", count,
                       unit->plural.substr(0, unit->plural.size() - (count == 1 ? 1 : 0)));
}

std::string clock_text(std::int64_t seconds) {
    constexpr std::int64_t sixty = 60;
    return fmt::format("{}:{:02}:{:02}", seconds / sixty / sixty, seconds / sixty % sixty,
                       seconds % sixty);
}

std::string time_text(std::int64_t since_1970) {
    return fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(since_1970));
}

std::string until_text(std::int64_t since_1970) {
    return since_1970 == for_ever ? "" : " until " + time_text(since_1970);
}

}  // namespace stanze::server
