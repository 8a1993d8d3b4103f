#include <charconv>

#include "server/commands/functions.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

Message line_about(CommandContext& context, const Member& member, const OnlineUser* user) {
    Message whereabouts = "oversight.away"_msg;
    if (user != nullptr) {
        const Party* party = context.parties.of(member.account);
        whereabouts = {"oversight.whereabouts"_msg,
                       {{"room", context.games.of(*user).room_name_of(*user, context.language)},
                        {"member", party != nullptr},
                        {"party", party != nullptr ? party->name : ""}}};
    }
    const Message who =
        Message::joined({Message::verbatim(fmt::format("{} ({})", member.name, member.address)),
                         member.rank == Rank::player ? Message() : name_of_rank(member.rank),
                         context.state.is_muted(member)
                             ? Message("oversight.muted"_msg, terms_of(member.muted_until, ""))
                             : Message()},
                        ", ");
    return Message::joined({who, whereabouts}, ": ");
}

}  // namespace

void announce(CommandContext& context, std::string_view words) {
    if (words.empty()) {
        deny("oversight.needs_words"_msg);
    }
    std::vector<AccountId> everybody;
    for (const OnlineUser* user : context.state.presence.players()) {
        everybody.push_back(user->member->account);
    }
    context.tell(
        everybody,
        {{"oversight.announcement"_msg, {{"words", words}}},
         {.kind = EventKind::notice, .words = std::string(words), .cue = cues::announcement}});
    context.audit("announce", nobody, std::string(words));
    context.answer("oversight.announced"_msg, {{"count", everybody.size()}});
}

void list_players(CommandContext& context, std::string_view which) {
    const bool lists_all = context.is_keyword(which, "all");
    std::vector<Message> lines;
    for (const auto& [account, member] : context.roster.all()) {
        const OnlineUser* user = context.state.user_of(account);
        if (!member.name.empty() && (user != nullptr || lists_all)) {
            lines.push_back(line_about(context, member, user));
        }
    }
    context.answer("oversight.players"_msg, {{"lines", lines_or_none(std::move(lines))}});
}

void show_log(CommandContext& context, std::string_view wish) {
    constexpr std::uint16_t usual_count = 20;
    std::uint16_t count = usual_count;
    std::from_chars(wish.begin(), wish.end(), count);
    const Roster& roster = context.roster;
    std::string text;
    for (const AuditEntry& entry : context.read(&Tables::audit, count)) {
        text += fmt::format(
            "\n  {}  {}: {}{}{}", time_text(entry.time),
            (entry.actor == nobody ? "oversight.command_line"_msg : roster.label_of(entry.actor))
                .in(context.language),
            entry.deed,
            entry.subject == nobody ? ""
                                    : ' ' + roster.label_of(entry.subject).in(context.language),
            entry.details.empty() ? "" : " - " + entry.details);
    }
    context.answer("oversight.log"_msg, {{"empty", text.empty()}, {"lines", text}});
}

}  // namespace stanze::server
