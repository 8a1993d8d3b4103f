#include "server/community/errand.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "schema/text/text.hpp"
#include "server/community/discretion.hpp"
#include "server/coordinator/usher.hpp"
#include "server/parties/listing.hpp"

namespace stanze::server {
namespace {

struct DiskIsBehind {};

}  // namespace

bool Errand::run(const std::function<void()>& command, Delivery delivery) {
    try {
        command();
    } catch (const Denial& denial) {
        answer_ = {{.kind = EventKind::refusal, .text = denial.reason, .cue = denial.cue}};
    } catch (const DiskIsBehind&) {
        return false;
    }
    if (!answer_.empty() || delivery.reply) {
        delivery.update.events = std::move(answer_);
        entry.deliveries.push_back(std::move(delivery));
    }
    Usher(house, entry).reseat(touched_);
    for (const auto& task : afterwards_) {
        task();
    }
    // The rest of the lobby hears of it within a second.
    for (const AccountId account : touched_) {
        house.is_lobby_stale = true;
        if (const Visitor* visitor = house.visitor_of(account);
            visitor != nullptr && visitor->standing.lobby) {
            entry.deliveries.push_back({visitor->screens, {.lobby = lobby_for(house, account)}});
        }
    }
    return true;
}

void Errand::tell(std::span<const AccountId> accounts, const Event& event, AccountId speaker) {
    Delivery delivery{.update = {.events = {event}}};
    for (const AccountId account : accounts) {
        if (const Visitor* visitor = house.visitor_of(account);
            visitor != nullptr && !visitor->ignores(speaker)) {
            std::ranges::copy(visitor->screens, std::back_inserter(delivery.screens));
        }
    }
    if (!delivery.screens.empty()) {
        entry.deliveries.push_back(std::move(delivery));
    }
}

void Errand::tell(const Party& party, const Event& event, AccountId speaker) {
    const std::vector<AccountId> members = party.member_accounts();
    tell(members, event, speaker);
    if (Venue* venue = house.awake(party.game)) {
        venue->transcribe(caller != nullptr ? caller->account : nobody, event.text, members,
                          writes());
    }
}

void Errand::tell_afterwards(std::vector<AccountId> accounts, std::string text) {
    afterwards([this, accounts = std::move(accounts), news = notice(std::move(text))] {
        tell(accounts, news);
    });
}

void Errand::touch(const Party& party) {
    house.is_lobby_stale = true;
    for (const Membership& member : party.members) {
        touch(member.account);
    }
}

void Errand::deny_unreadable(const std::exception& error) {
    spdlog::error("{}", unreadable_database(error));
    deny(
        "The server cannot read that from its database, so nothing was done. Please tell the "
        "host.");
}

void Errand::wait_for_the_disk() const {
    if (!is_disk_current_) {
        throw DiskIsBehind{};
    }
}

Member& Errand::player_called(std::string_view name) {
    name.remove_prefix(
        name.starts_with('@') ? 1 : 0);  // That is how a world tells a player's name apart.
    if (name.empty()) {
        deny("Add a player's name.");
    }
    Member* member = name.find('@') == std::string_view::npos || !is_at_least(Rank::moderator)
                         ? house.roster.named(name)
                         : house.roster.find(text::folded(name));
    if (member == nullptr || member->name.empty()) {
        deny(R"(No player here is called "{}".)", name);
    }
    return *member;
}

std::string Errand::typed(std::string_view line) const {
    const Visitor* visitor = caller != nullptr ? house.visitor_of(caller->account) : nullptr;
    const bool is_claimed =
        visitor != nullptr && house.venue_of(*visitor).game().claims(text::first_word(line).word);
    return fmt::format("{}{}", is_claimed ? "@" : "", line);
}

void Errand::audit(std::string deed, AccountId subject, std::string details) {
    writes().emplace_back(AuditEntry{house.now(), caller != nullptr ? caller->account : nobody,
                                     std::move(deed), subject, std::move(details)});
}

void Errand::require_a_voice() const {
    if (house.is_muted(*caller)) {
        throw Denial{refusal_to_the_muted().text, cues::muted};
    }
}

}  // namespace stanze::server
