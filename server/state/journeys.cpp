#include "server/state/journeys.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "agents/runtime/secrets.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {
namespace {

// These are the facts' aspects. Each comment gives the subject and the item.
constexpr const char* of_the_game = "portals";          // None, and "mark" or "last journey".
constexpr const char* setting_off = "portal journey";   // An address, and a peer.
constexpr const char* gone = "portal whereabouts";      // A character.
constexpr const char* last_verdict = "portal verdict";  // The hash of an address, and a peer.

std::uint64_t number_at_start_of(std::string_view text) {
    std::uint64_t number = 0;
    std::from_chars(text.begin(), text.end(), number);
    return number;
}

}  // namespace

Journeys::Journeys(Journal& journal, std::span<const Fact> facts, std::string mark)
    : journal_(&journal), first_mark_(std::move(mark)) {
    for (const auto& [aspect, subject, item, value] : facts) {
        if (value && aspect == setting_off) {
            under_way_[subject] = {item, protocol::decode_traveller(*value).value()};
        } else if (value && (aspect == of_the_game || aspect == gone || aspect == last_verdict)) {
            values_[{aspect, subject, item}] = *value;
        }
    }
}

std::string Journeys::mark() {
    const Key key{of_the_game, "", "mark"};
    if (!values_.contains(key)) {
        put(key, first_mark_);
    }
    return get(key);
}

void Journeys::begin(UnderWay journey, std::int64_t now, std::uint64_t above) {
    const Key last{of_the_game, "", "last journey"};
    Traveller& traveller = journey.traveller;
    traveller.journey = std::max(std::max(number_at_start_of(get(last)), above) + 1,
                                 static_cast<std::uint64_t>(now * microseconds_per_second));
    put(last, std::to_string(traveller.journey));
    journal_->add(GameFact{
        open_game, {setting_off, traveller.address, journey.peer, protocol::encode(traveller)}});
    const std::string address = traveller.address;
    under_way_[address] = std::move(journey);
}

void Journeys::end(const std::string& address) {
    journal_->add(GameFact{open_game, {setting_off, address, under_way_.at(address).peer}});
    under_way_.erase(address);
}

std::string Journeys::whereabouts(const EntityId& character) const {
    return get({gone, character.value, ""});
}

void Journeys::set_whereabouts(const EntityId& character, const std::string& peer) {
    put({gone, character.value, ""}, peer);
}

Journeys::Verdict Journeys::refusal_for(const Traveller& traveller, const Message& reason) {
    return reason.in(Language::of_locale(traveller.locale).value_or(in_english));
}

// A player makes one journey at a time, so only the last from each peer can come again.
std::optional<Journeys::Verdict> Journeys::verdict_on(const std::string& peer,
                                                      const Traveller& traveller) const {
    const std::string last = get({last_verdict, agents::hash_of(traveller.address), peer});
    const std::uint64_t number = number_at_start_of(last);
    if (traveller.journey > number) {
        return std::nullopt;
    }
    return traveller.journey == number ? Verdict(text::first_word(last).rest)
                                       : refusal_for(traveller, "portal.been_since"_msg);
}

void Journeys::record(const std::string& peer, const Traveller& traveller, const Verdict& verdict) {
    put({last_verdict, agents::hash_of(traveller.address), peer},
        fmt::format("{} {}", traveller.journey, verdict));
}

void Journeys::put(const Key& key, const std::string& value) {
    const auto& [aspect, subject, item] = key;
    journal_->add(GameFact{
        open_game, {aspect, subject, item, value.empty() ? std::nullopt : std::optional(value)}});
    if (value.empty()) {
        values_.erase(key);
    } else {
        values_[key] = value;
    }
}

}  // namespace stanze::server
