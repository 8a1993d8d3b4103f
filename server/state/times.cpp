#include "server/state/times.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "schema/language/pack.hpp"
#include "schema/lookup.hpp"
#include "schema/text/text.hpp"
#include "server/store/community_records.hpp"

namespace stanze::server {
namespace {

struct Unit {
    std::string_view id;  // It is a row of the table "time_units".
    Key in_words;
    std::int64_t seconds;
};

constexpr auto units = std::to_array<Unit>({{"weeks", "duration.weeks"_msg, 604'800},
                                            {"days", "duration.days"_msg, 86'400},
                                            {"hours", "duration.hours"_msg, 3600},
                                            {"minutes", "duration.minutes"_msg, 60},
                                            {"seconds", "duration.seconds"_msg, 1}});

// The start of a unit's name will do.
const Unit* unit_called(const std::string& word, Language language) {
    return find_where(units, [&](const Unit& unit) {
        return std::ranges::any_of(
            language.pack().table("time_units")[unit.id], [&](const std::string& name) {
                return text::folded(name).starts_with(word) ||
                       text::join(text::plain_words(name), " ").starts_with(word);
            });
    });
}

}  // namespace

std::optional<std::int64_t> take_duration(std::string_view& text, Language language) {
    std::uint16_t count = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
    const auto [word, rest] = text::first_word(text::trimmed({end, text.end()}));
    if (error != std::errc{} || count == 0 || word.empty()) {
        return std::nullopt;
    }
    for (const Language any : {in_english, language}) {
        if (const Unit* unit = unit_called(word, any)) {
            text = rest;
            return count * unit->seconds;
        }
    }
    return std::nullopt;
}

Message duration_text(std::int64_t seconds) {
    const Unit* unit = units.begin();
    while (seconds % unit->seconds != 0) {
        ++unit;
    }
    return {unit->in_words, {{"count", seconds / unit->seconds}}};
}

std::string clock_text(std::int64_t seconds) {
    constexpr std::int64_t sixty = 60;
    return fmt::format("{}:{:02}:{:02}", seconds / sixty / sixty, seconds / sixty % sixty,
                       seconds % sixty);
}

std::string time_text(std::int64_t since_1970) {
    return fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(since_1970));
}

Message::Arguments terms_of(std::int64_t until, std::string_view reason) {
    return {{"limited", until != for_ever},
            {"time", until == for_ever ? "" : time_text(until)},
            {"explained", !reason.empty()},
            {"reason", reason}};
}

}  // namespace stanze::server
