#include <charconv>

#include "server/commands/functions.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

std::string whereabouts_of(CommandContext& context, const OnlineUser& user) {
    const Party* party = context.parties.of(user.member->account);
    return fmt::format("in {}{}", context.games.of(user).view_for(user).scene.room.name,
                       party != nullptr ? ", party " + party->name : "");
}

}  // namespace

void announce(CommandContext& context, std::string_view words) {
    if (words.empty()) {
        deny("Add what you want to announce.");
    }
    std::vector<AccountId> everybody;
    for (const OnlineUser* user : context.state.presence.players()) {
        everybody.push_back(user->member->account);
    }
    context.tell(everybody, {.kind = EventKind::notice,
                             .text = fmt::format("Announcement: {}", words),
                             .words = std::string(words),
                             .cue = cues::announcement});
    context.audit("announce", nobody, std::string(words));
    context.answer("Announced to {}.", everybody.size());
}

void list_players(CommandContext& context, std::string_view which) {
    std::string text;
    for (const auto& [account, member] : context.roster.all()) {
        const OnlineUser* user = context.state.user_of(account);
        if (!member.name.empty() && (user != nullptr || which == "all")) {
            text += fmt::format(
                "\n  {} ({}){}{}: {}", member.name, member.address,
                member.rank == Rank::player ? "" : ", " + rank_names.of(member.rank),
                context.state.is_muted(member) ? ", muted" + until_text(member.muted_until) : "",
                user != nullptr ? whereabouts_of(context, *user) : "away");
        }
    }
    context.answer("Players:{}", text.empty() ? " none." : text);
}

void show_log(CommandContext& context, std::string_view wish) {
    constexpr std::uint16_t usual_count = 20;
    std::uint16_t count = usual_count;
    std::from_chars(wish.begin(), wish.end(), count);
    const Roster& roster = context.roster;
    std::string text;
    for (const AuditEntry& entry : context.read(&Tables::audit, count)) {
        text += fmt::format("\n  {}  {}: {}{}{}", time_text(entry.time),
                            entry.actor == nobody ? "(command line)" : roster.name_of(entry.actor),
                            entry.deed,
                            entry.subject == nobody ? "" : ' ' + roster.name_of(entry.subject),
                            entry.details.empty() ? "" : " - " + entry.details);
    }
    context.answer("Audit log:{}", text.empty() ? " empty." : text);
}

}  // namespace stanze::server
