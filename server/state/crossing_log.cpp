#include "server/state/crossing_log.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/runtime/secrets.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {
namespace {

// A fact's item is the peer, and its value is "in" or "out", the account, and a traveller as JSON.
constexpr const char* aspect = "portal crossing";

// With the longest texts, escaped, so many still fit into a stanza.
constexpr std::size_t crossings_in_a_page = 10;

// It is a hash, so that nothing is left of an erased player's address.
std::string subject_of(const Traveller& traveller) {
    return "player " + agents::hash_of(traveller.address);
}

std::string subject_of(const Keepsake& thing) {
    return fmt::format("thing {}:{}", thing.home, thing.id.value);
}

}  // namespace

CrossingLog::CrossingLog(Journal& journal, std::span<const Fact> facts) : journal_(&journal) {
    for (const Fact& fact : facts) {
        if (fact.aspect == aspect && fact.value) {
            const auto [way, rest] = text::first_word(*fact.value);
            const auto [account, json] = text::first_word(rest);
            const Traveller traveller = protocol::decode_traveller(json).value();
            put(fact.item, fact.subject,
                {traveller.journey, way == "in", AccountId{std::stoll(account)},
                 traveller.belongings});
        }
    }
}

bool CrossingLog::is_latest_of_player(const Traveller& traveller) const {
    return !traveller.address.empty() && is_latest(subject_of(traveller), traveller.journey);
}

bool CrossingLog::is_latest_of(const Keepsake& thing, std::uint64_t journey) const {
    return is_latest(subject_of(thing), journey);
}

bool CrossingLog::is_latest(const std::string& subject, std::uint64_t journey) const {
    return std::ranges::none_of(by_peer_, [&](const auto& peer) {
        const auto known = peer.second.find(subject);
        return known != peer.second.end() && known->second.journey >= journey;
    });
}

void CrossingLog::note(const std::string& peer, const Traveller& traveller, AccountId account,
                       bool came_here) {
    const auto note_one = [&](const std::string& subject, std::vector<Keepsake> things) {
        if (is_latest(subject, traveller.journey)) {
            put(peer, subject, {traveller.journey, came_here, account, things});
            const std::string json = protocol::encode(
                Traveller{.journey = traveller.journey, .belongings = std::move(things)});
            journal_->add(GameFact{open_game,
                                   {aspect, subject, peer,
                                    fmt::format("{} {} {}", came_here ? "in" : "out",
                                                static_cast<std::int64_t>(account), json)}});
        }
    };
    if (!traveller.address.empty()) {
        note_one(subject_of(traveller), {});
    }
    for (const Keepsake& thing : traveller.belongings) {
        note_one(subject_of(thing), {thing});
    }
}

void CrossingLog::put(const std::string& peer, const std::string& subject,
                      const Crossing& crossing) {
    by_peer_[peer][subject] = crossing;
    highest_journey_ = std::max(highest_journey_, crossing.journey);
}

CrossingLog::Page CrossingLog::page_after(const std::string& peer,
                                          const std::string& subject) const {
    Page page;
    const auto all = by_peer_.find(peer);
    if (all == by_peer_.end()) {
        return page;
    }
    for (auto entry = all->second.upper_bound(subject); entry != all->second.end(); ++entry) {
        page.crossings.push_back(entry->second);
        if (page.crossings.size() == crossings_in_a_page) {
            page.next = entry->first;
            break;
        }
    }
    return page;
}

}  // namespace stanze::server
