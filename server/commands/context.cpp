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

Message lines_or_none(std::vector<Message> lines) {
    if (lines.empty()) {
        return "commands.no_lines"_msg;
    }
    return Message::joined({Message::verbatim("\n  "), Message::joined(std::move(lines), "\n  ")},
                           "");
}

bool CommandContext::run(const std::function<void()>& command, Delivery delivery) {
    try {
        command();
    } catch (Denial& denial) {
        if (is_overheard && caller->is_moderator() &&
            std::string_view(denial.cue) == cues::forbidden) {
            denial.reason = Message::joined({denial.reason, refusal_to_the_overheard}, " ");
        }
        answer_ = {as_refusal(denial.reason, denial.cue)};
    } catch (const DiskIsBehind&) {
        return false;
    }
    if (!answer_.empty() || overview_ || delivery.reply) {
        delivery.update.overview = std::move(overview_);
        for (const Telling& telling : answer_) {
            delivery.update.events.push_back(telling.in(language));
        }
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
            outbox.send(user->connections, {.lobby = lobby_for(state, account, user->language)});
        }
    }
    return true;
}

void CommandContext::tell(std::span<const AccountId> accounts, const Telling& telling,
                          AccountId speaker) {
    std::vector<const OnlineUser*> readers;
    for (const AccountId account : accounts) {
        if (const OnlineUser* user = state.user_of(account);
            user != nullptr && !user->ignores(speaker)) {
            readers.push_back(user);
        }
    }
    outbox.tell(readers, telling);
}

void CommandContext::tell(const Party& party, const Telling& telling, AccountId speaker) {
    const std::vector<AccountId> members = party.member_accounts();
    tell(members, telling, speaker);
    if (GameInstance* instance = games.awake(party.game)) {
        // A party that is just starting has nobody in its game yet.
        for (const AccountId member : members) {
            if (const OnlineUser* reader = state.user_of(member)) {
                instance->expect(reader->language);
            }
        }
        instance->transcribe(account(), telling, members);
    }
}

void CommandContext::tell_afterwards(std::vector<AccountId> accounts, Message text) {
    afterwards([this, accounts = std::move(accounts), news = as_notice(std::move(text))] {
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
    deny("commands.unreadable"_msg);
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
        deny("commands.needs_player"_msg);
    }
    const Member* member = name.find('@') == std::string_view::npos || !has_rank(Rank::moderator)
                               ? roster.named(name)
                               : roster.find(text::folded(name));
    if (member == nullptr || member->name.empty()) {
        deny("commands.no_such_player"_msg, {{"name", name}});
    }
    return *member;
}

const Member& CommandContext::player_or_self(std::string_view name) const {
    return caller != nullptr && stands_for(name, "me") ? *caller : player_called(name);
}

std::string CommandContext::typed(std::string_view id) const {
    const std::string word = word_for(word_tables::commands, id, language);
    return user() != nullptr ? world::as_typed_in(games.of(*user()).game(), word, language) : word;
}

bool CommandContext::stands_for(std::string_view word, std::string_view id) const {
    return text::folded(word) == id || (is_keyword(word, id) && roster.named(word) == nullptr &&
                                        parties.named(word) == nullptr);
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
        forbid("rank.not_below"_msg, {{"name", member.name}});
    }
}

}  // namespace stanze::server
