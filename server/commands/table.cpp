#include "server/commands/table.hpp"

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/commands/misunderstood.hpp"
#include "server/commands/web.hpp"

// To add a command, add a row here. A short function can be a lambda in the row; a longer one is
// declared in functions.hpp.
namespace stanze::server {
namespace {

void show_party_help(CommandContext& context, std::string_view arguments);
void show_moderation_help(CommandContext& context, std::string_view arguments);

constexpr auto command_table = [] {
    using enum Access;
    return std::to_array<ServerCommand>({
        {"party", "", "", {}, anybody, show_party},
        {"party", "help", "", {}, anybody, show_party_help},
        {"party", "list", "", "party_help.list"_msg, anybody, list_parties},
        {"party", "new", "NAME [tag|king|timed] [private]", "party_help.new"_msg, anybody,
         found_party},
        {"party", "join", "NAME", "party_help.join"_msg, anybody, join_party},
        {"party", "watch", "NAME", "party_help.watch"_msg, anybody, watch_party},
        {"party", "role", "[ROLE]", "party_help.role"_msg, anybody, choose_role},
        {"party", "end", "NAME", "party_help.end"_msg, anybody, end_by_name},

        {"party", "say", "TEXT", "party_help.say"_msg, member, say_to_party},
        {"party", "follow", "ACTOR", "party_help.follow"_msg, member, follow},
        {"party", "sit", "[NAME]", "party_help.sit"_msg, member, sit},
        {"party", "stand", "", "party_help.stand"_msg, member, stand},
        {"party", "pass", "NAME", "party_help.pass"_msg, member, pass_seat},
        {"party", "saves", "", "party_help.saves"_msg, member, list_saves},
        {"party", "transcript", "[html]", "party_help.transcript"_msg, member, export_transcript},
        {"party", "leave", "", "party_help.leave"_msg, member, leave},

        {"party", "start", "", "party_help.start"_msg, leader, start},
        {"party", "mode", "tag|king|timed [TIME]", "party_help.mode"_msg, leader, set_mode},
        {"party", "keyboard", "seat|everybody|vote", "party_help.keyboard"_msg, leader,
         set_keyboard},
        {"party", "seat", "NAME [ACTOR]", "party_help.seat"_msg, leader, assign_seat},
        {"party", "unseat", "ACTOR", "party_help.unseat"_msg, leader, unseat},
        {"party", "seats", "N", "party_help.seats"_msg, leader, set_seats},
        {"party", "spectators", "N", "party_help.spectators"_msg, leader, set_spectators},
        {"party", "invite", "NAME", "party_help.invite"_msg, leader, invite_to_party},
        {"party", "expel", "NAME", "party_help.expel"_msg, leader, expel},
        {"party", "private", "", "party_help.private"_msg, leader, make_private},
        {"party", "public", "", "party_help.public"_msg, leader, make_public},
        {"party", "host", "NAME", "party_help.host"_msg, leader, hand_over},
        {"party", "save", "NAME", "party_help.save"_msg, leader, save_game},
        {"party", "load", "NAME", "party_help.load"_msg, leader, load_game},
        {"party", "forget", "NAME", "party_help.forget"_msg, leader, forget_save},

        {"profile", "", "", {}, anybody, profile},
        {"ignore", "", "", {}, anybody, ignore},
        {"unignore", "", "", {}, anybody, unignore},
        {"recap", "", "", {}, anybody, recap},
        {"roles", "", "", {}, in_lobby, choose_role},
        {"become", "", "", {}, in_lobby, choose_role},

        {"look", "", "", {}, spectator, look_as_spectator},

        {"who", "", "", {}, spectator, list_members},
        {"follow", "", "", {}, spectator, follow},
        {"help", "", "", {}, spectator, show_spectator_help},

        {"mod", "", "", {}, moderator, show_moderation_help},
        {"mod", "help", "", {}, moderator, show_moderation_help},
        {"mod", "players", "[all]", "mod_help.players"_msg, moderator, list_players},
        {"mod", "announce", "TEXT", "mod_help.announce"_msg, moderator, announce},
        {"mod", "deal", "[SIZE] [all]", "mod_help.deal"_msg, moderator, deal},
        {"mod", "move", "PLAYER [GROUP]", "mod_help.move"_msg, moderator, move_to_group},
        {"mod", "start", "[GROUP]", "mod_help.start"_msg, moderator, start_groups},
        {"mod", "overview", "[WHO]", "mod_help.overview"_msg, moderator, show_overview},
        {"mod", "poll", "", {}, moderator, poll_overview},
        {"mod", "look", "WHO", "mod_help.look"_msg, moderator, look_in},
        {"mod", "back", "", "mod_help.back"_msg, moderator, come_back},
        {"mod", "hint", "WHO [TEXT]", "mod_help.hint"_msg, moderator, send_hint},
        {"mod", "give", "PLAYER THING", "mod_help.give"_msg, moderator, give_thing},
        {"mod", "complete", "WHO GOAL", "mod_help.complete"_msg, moderator, complete_goal},
        {"mod", "pause", "", "mod_help.pause"_msg, moderator, pause_games},
        {"mod", "resume", "", "mod_help.resume"_msg, moderator, resume_games},
        {"mod", "results", "", "mod_help.results"_msg, moderator, export_results},
        {"mod", "disband", "GROUP", "mod_help.disband"_msg, moderator, disband_groups},
        {"mod", "kick", "PLAYER [REASON]", "mod_help.kick"_msg, moderator, kick},
        {"mod", "mute", "PLAYER [TIME] [REASON]", "mod_help.mute"_msg, moderator, mute},
        {"mod", "unmute", "PLAYER", "mod_help.unmute"_msg, moderator, unmute},
        {"mod", "ban", "WHOM [TIME] [REASON]", "mod_help.ban"_msg, moderator, ban},
        {"mod", "unban", "WHOM", "mod_help.unban"_msg, moderator, unban},
        {"mod", "bans", "", "mod_help.bans"_msg, moderator, list_bans},
        {"mod", "lock", "", "mod_help.lock"_msg, moderator, lock_out_newcomers},
        {"mod", "unlock", "", "mod_help.unlock"_msg, moderator, let_in_newcomers},
        {"mod", "teleport", "PLAYER PLACE", "mod_help.teleport"_msg, moderator, teleport},
        {"mod", "rename", "PLAYER [NAME]", "mod_help.rename"_msg, moderator, rename_player},
        {"mod", "reclaim", "THING", "mod_help.reclaim"_msg, moderator, reclaim},
        {"mod", "reset", "world", "mod_help.reset"_msg, moderator, reset_world},
        {"mod", "invite", "[TIME]", "mod_help.invite"_msg, moderator, invite},
        {"mod", "invitations", "", "mod_help.invitations"_msg, moderator, list_invitations},
        {"mod", "revoke", "INVITATION", "mod_help.revoke"_msg, moderator, revoke},
        {"mod", "allow", "[WHOM]", "mod_help.allow"_msg, moderator, allow},
        {"mod", "disallow", "WHOM", "mod_help.disallow"_msg, moderator, disallow},
        {"mod", "log", "[COUNT]", "mod_help.log"_msg, moderator, show_log},
        {"mod", "allowlist", "on|off", "mod_help.allowlist"_msg, owner, switch_allow_list},
        {"mod", "rank", "PLAYER player|moderator|owner", "mod_help.rank"_msg, owner, set_rank},
        {"mod", "web", "[on|off]", "mod_help.web"_msg, owner, switch_web},
        {"mod", "misunderstood", "[clear]", "mod_help.misunderstood"_msg, owner,
         show_misunderstood},
        {"mod", "erase", "PLAYER", "mod_help.erase"_msg, owner, erase},
        {"mod", "transcript", "PARTY [html]", "mod_help.transcript"_msg, owner,
         export_any_transcript},
    });
}();

// A word's sub-words are in a table of its own, such as "party_commands".
std::string table_of_subwords(std::string_view word) {
    return std::string(word) + "_commands";
}

// Translates each word of a row's arguments, and keeps the brackets and bars.
std::string usage_of(std::string_view arguments, Language language) {
    std::string usage;
    while (!arguments.empty()) {
        const std::string_view word = arguments.substr(0, arguments.find_first_of("[]| "));
        if (word.empty()) {
            usage += arguments.front();
        } else if (text::starts_in_lower_case(word)) {
            usage += word_for(word_tables::keywords, word, language);
        } else {
            usage += word_for(word_tables::arguments, text::folded(word), language);
        }
        arguments.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return usage;
}

// Returns a line for each command under this word that has this access, if the caller has the rank.
std::string help_for(const CommandContext& context, std::string_view word, Access access) {
    const Language language = context.language;
    const std::string typed = context.typed(word);
    std::string text;
    for (const ServerCommand& row : command_table) {
        if (row.word == word && row.access == access && !row.purpose.name().empty() &&
            context.has_rank(row.least_rank())) {
            text += fmt::format("\n  {} {}{}{}: {}", typed,
                                word_for(table_of_subwords(word), row.subword, language),
                                row.arguments.empty() ? "" : " ", usage_of(row.arguments, language),
                                in_words(language, row.purpose));
        }
    }
    return text;
}

void show_party_help(CommandContext& context, std::string_view /*arguments*/) {
    context.answer("commands.party_help"_msg,
                   {{"anybody", help_for(context, "party", Access::anybody)},
                    {"members", help_for(context, "party", Access::member)},
                    {"host", help_for(context, "party", Access::leader)}});
}

void show_moderation_help(CommandContext& context, std::string_view /*arguments*/) {
    context.answer("commands.mod_help"_msg,
                   {{"lines", help_for(context, "mod", Access::moderator) +
                                  help_for(context, "mod", Access::owner)}});
}

const ServerCommand* find_row(std::string_view word, std::string_view subword) {
    return find_where(command_table, [&](const ServerCommand& any) {
        return any.word == word && any.subword == subword;
    });
}

const ServerCommand* row_called(std::string_view word, std::string_view typed, Language language) {
    if (const ServerCommand* row = find_row(word, typed)) {
        return row;
    }
    const std::string table = table_of_subwords(word);
    return find_where(command_table, [&](const ServerCommand& any) {
        return any.word == word && is_word_for(table, any.subword, typed, language);
    });
}

void require_rank(const CommandContext& context, const ServerCommand& row) {
    if (!context.has_rank(row.least_rank())) {
        forbid(row.access == Access::owner ? "rank.only_owner"_msg : "rank.only_moderator"_msg);
    }
}

void run_row(CommandContext& context, const ServerCommand& row, std::string_view arguments,
             std::string_view line) {
    require_rank(context, row);
    if (const auto* function = std::get_if<ServerCommand::Function>(&row.function)) {
        (*function)(context, arguments);
        return;
    }
    const Party* party = context.parties.of(context.account());
    if (party == nullptr) {
        deny("commands.no_party"_msg, {{"party", context.typed("party")}});
    }
    const auto run = [&] {
        std::get<ServerCommand::PartyFunction>(row.function)(context, *party, arguments);
    };
    if (row.access == Access::leader) {
        as_leader(context, *party, line, run);
    } else {
        run();
    }
}

}  // namespace

Rank ServerCommand::least_rank() const {
    if (access == Access::owner) {
        return Rank::owner;
    }
    return access == Access::moderator ? Rank::moderator : Rank::player;
}

std::vector<const ServerCommand*> moderation_commands() {
    std::vector<const ServerCommand*> rows;
    for (const ServerCommand& row : command_table) {
        if (row.word == "mod" && !row.purpose.name().empty()) {
            rows.push_back(&row);
        }
    }
    return rows;
}

std::vector<std::string> command_words(Language language) {
    std::vector<std::string> words;
    for (const ServerCommand& row : command_table) {
        if (row.subword.empty() && row.access != Access::in_lobby &&
            row.access != Access::spectator) {
            words.push_back(word_for(word_tables::commands, row.word, language));
        }
    }
    return words;
}

const ServerCommand* command_for(std::string_view word, const OnlineUser& user) {
    const ServerCommand* row = word.empty() ? nullptr : find_row(word, "");
    const bool applies = row != nullptr &&
                         (row->access != Access::in_lobby || user.standing.lobby) &&
                         (row->access != Access::spectator || user.place.is_watching);
    return applies ? row : nullptr;
}

void run_command(CommandContext& context, std::string_view word, std::string_view rest) {
    const ServerCommand& alone = *find_row(word, "");
    if (std::ranges::count(command_table, word, &ServerCommand::word) == 1) {
        run_row(context, alone, rest, rest);
        return;
    }
    const auto [subword, arguments] = text::first_word(rest);
    const ServerCommand* row = row_called(word, subword, context.typed_in);
    if (row == nullptr) {
        require_rank(context, alone);
        deny("commands.unknown"_msg, {{"command", context.typed(word)}, {"word", subword}});
    }
    run_row(context, *row, arguments,
            text::single_line(fmt::format("{} {}", row->subword, arguments)));
}

}  // namespace stanze::server
