#include "server/xmpp/group/history.hpp"

#include <algorithm>
#include <charconv>
#include <ctime>
#include <limits>

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "server/store/community_records.hpp"

namespace stanze::server {
namespace {

// The client's limit counts whole stanzas, and this is more than goes around any text.
constexpr std::int64_t characters_around_a_text = 600;

std::int64_t time_of(const Event& event) {
    return static_cast<std::int64_t>(event.serial) / microseconds_per_second;
}

std::int64_t limit_in(const std::string& text) {
    std::int32_t limit = std::numeric_limits<std::int32_t>::max();
    std::from_chars(text.data(), text.data() + text.size(), limit);
    return limit;
}

// It has to be in UTC.
std::int64_t time_in(const std::string& stamp) {
    std::tm parts{};
    return ::strptime(stamp.c_str(), "%Y-%m-%dT%H:%M:%S", &parts) != nullptr ? ::timegm(&parts) : 0;
}

}  // namespace

std::vector<Event> wanted_history(std::vector<Event> events, const xmpp::Element& wish,
                                  std::int64_t now) {
    const std::int64_t since = std::max(time_in(wish["since"]), now - limit_in(wish["seconds"]));
    std::int64_t stanzas = limit_in(wish["maxstanzas"]);
    std::int64_t characters = limit_in(wish["maxchars"]);
    const auto unwanted =
        std::ranges::find_if(events.rbegin(), events.rend(), [&](const Event& event) {
            characters -= std::ssize(event.text) + characters_around_a_text;
            return --stanzas < 0 || characters < 0 || time_of(event) < since;
        });
    events.erase(events.begin(), unwanted.base());
    return events;
}

std::string stamp_of(const Event& event) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(time_of(event)));
}

}  // namespace stanze::server
