#include "server/commands/context.hpp"

#include <algorithm>

#include "schema/text/text.hpp"
#include "server/games/spectator_filter.hpp"
#include "server/log/log.hpp"
#include "server/sessions/party_list.hpp"
#include "server/state/overheard.hpp"

namespace stanze::server {
namespace {

struct DiskIsBehind {};

}  // namespace

bool CommandContext::run(const std::function<void()>& command, Delivery delivery) {
    try {
        command();
    } catch (Denial& denial) {
        if (is_overheard && caller->is_moderator() &&
            std::string_view(denial.cue) == cues::forbidden) {
            denial.reason += fmt::format(" {}", refusal_to_the_overheard);
        }
        answer_ = {{.kind = EventKind::refusal, .text = denial.reason, .cue = denial.cue}};
    } catch (const DiskIsBehind&) {
        return false;
    }
    if (!answer_.empty() || overview_ || delivery.reply) {
        delivery.update.overview = std::move(overview_);
        delivery.update.events = std::move(answer_);
        outbox.add(std::move(delivery));
    }
    placement.place(touched_);
    for (const auto& task : afterwards_) {
        task();
    }
    // The rest of the lobby hears of it within a second.
    for (const AccountId account : touched_) {
        placement.note_change_of_parties();
        if (const OnlineUser* user = state.user_of(account);
            user != nullptr && user->standing.lobby) {
            outbox.send(user->connections, {.lobby = lobby_for(state, account)});
        }
    }
    return true;
}

void CommandContext::tell(std::span<const AccountId> accounts, const Event& event,
                          AccountId speaker) {
    std::vector<Connection> connections;
    for (const AccountId account : accounts) {
        if (const OnlineUser* user = state.user_of(account);
            user != nullptr && !user->ignores(speaker)) {
            std::ranges::copy(user->connections, std::back_inserter(connections));
        }
    }
    outbox.tell(std::move(connections), event);
}

void CommandContext::tell(const Party& party, const Event& event, AccountId speaker) {
    const std::vector<AccountId> members = party.member_accounts();
    tell(members, event, speaker);
    if (GameInstance* instance = games.awake(party.game)) {
        instance->transcribe(account(), event.text, members);
    }
}

void CommandContext::tell_afterwards(std::vector<AccountId> accounts, std::string text) {
    afterwards([this, accounts = std::move(accounts), news = notice(std::move(text))] {
        tell(accounts, news);
    });
}

void CommandContext::touch(const Party& party) {
    placement.note_change_of_parties();
    for (const Membership& member : party.members) {
        touch(member.account);
    }
}

void CommandContext::deny_unreadable(const std::exception& error) {
    log_error(unreadable_database(error));
    deny(
        "The server cannot read that from its database, so nothing was done. Please tell the "
        "host.");
}

void CommandContext::wait_for_the_disk() const {
    if (!is_disk_current_) {
        throw DiskIsBehind{};
    }
}

const Member& CommandContext::player_called(std::string_view name) const {
    // A world tells a player's name from an NPC's by an @.
    name.remove_prefix(name.starts_with('@') ? 1 : 0);
    if (name.empty()) {
        deny("Add a player's name.");
    }
    const Member* member = name.find('@') == std::string_view::npos || !has_rank(Rank::moderator)
                               ? roster.named(name)
                               : roster.find(text::folded(name));
    if (member == nullptr || member->name.empty()) {
        deny(R"(No player here is called "{}".)", name);
    }
    return *member;
}

std::string CommandContext::typed(std::string_view line) const {
    return user() != nullptr ? world::as_typed_in(games.of(*user()).game(), std::string(line))
                             : std::string(line);
}

void CommandContext::audit(std::string deed, AccountId subject, std::string details) {
    audit_log.add({state.now(), account(), std::move(deed), subject, std::move(details)});
}

void CommandContext::require_a_voice() const {
    if (state.is_muted(*caller)) {
        throw Denial{refusal_to_the_muted().text, cues::muted};
    }
}

void CommandContext::require_power_over(const Member& member) const {
    if (caller != nullptr && (is_overheard || is_at_least(member.rank, caller->rank))) {
        forbid("You cannot do that to {}, whose rank is not below yours.", member.name);
    }
}

}  // namespace stanze::server
