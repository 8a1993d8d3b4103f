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
        {"party", "", "", "", anybody, show_party},
        {"party", "help", "", "", anybody, show_party_help},
        {"party", "list", "", "see the parties", anybody, list_parties},
        {"party", "new", "NAME [tag|king|timed] [private]", "make one, and be its host", anybody,
         found_party},
        {"party", "join", "NAME", "take a free seat there, or else watch", anybody, join_party},
        {"party", "watch", "NAME", "be a spectator there", anybody, watch_party},
        {"party", "role", "[ROLE]", "see the roles, or choose one", anybody, choose_role},
        {"party", "end", "NAME", "delete one that you are the host of, with its game", anybody,
         end_by_name},

        {"party", "say", "TEXT", "talk to the whole party", member, say_to_party},
        {"party", "follow", "ACTOR", "as a spectator, see what that actor sees", member, follow},
        {"party", "sit", "[NAME]",
         "take a seat that is free or long left, or the one that NAME gave up", member, sit},
        {"party", "stand", "", "give up your seat, and watch", member, stand},
        {"party", "pass", "NAME", "in tag mode, hand your seat on", member, pass_seat},
        {"party", "saves", "", "list the saves", member, list_saves},
        {"party", "transcript", "[html]", "export what has happened", member, export_transcript},
        {"party", "leave", "", "leave; your character and its things stay with the seat", member,
         leave},

        {"party", "start", "", "begin the game", leader, start},
        {"party", "mode", "tag|king|timed [TIME]",
         "who gives seats: their actors, you, or the clock", leader, set_mode},
        {"party", "keyboard", "seat|everybody|vote", "in a story, who types", leader, set_keyboard},
        {"party", "seat", "NAME [ACTOR]", "give a member a free seat, or that actor's", leader,
         assign_seat},
        {"party", "unseat", "ACTOR", "make an actor a spectator", leader, unseat},
        {"party", "seats", "N", "set how many can act", leader, set_seats},
        {"party", "spectators", "N", "set how many can watch", leader, set_spectators},
        {"party", "invite", "NAME", "ask somebody in, even if the party is private", leader,
         invite_to_party},
        {"party", "expel", "NAME", "put somebody out until you invite them", leader, expel},
        {"party", "private", "", "let in only those whom you invite", leader, make_private},
        {"party", "public", "", "let anybody in", leader, make_public},
        {"party", "host", "NAME", "make another member the host", leader, hand_over},
        {"party", "save", "NAME", "keep the game as it is now", leader, save_game},
        {"party", "load", "NAME", "go back to a save", leader, load_game},
        {"party", "forget", "NAME", "delete a save", leader, forget_save},

        {"profile", "", "", "", anybody, profile},
        {"ignore", "", "", "", anybody, ignore},
        {"unignore", "", "", "", anybody, unignore},
        {"recap", "", "", "", anybody, recap},
        {"roles", "", "", "", in_lobby, choose_role},
        {"become", "", "", "", in_lobby, choose_role},

        {"look", "", "", "", spectator, look_as_spectator},
        {"l", "", "", "", spectator, look_as_spectator},
        {"who", "", "", "", spectator, list_members},
        {"follow", "", "", "", spectator, follow},
        {"help", "", "", "", spectator, show_spectator_help},

        {"mod", "", "", "", moderator, show_moderation_help},
        {"mod", "help", "", "", moderator, show_moderation_help},
        {"mod", "players", "[all]", "List who is connected, or everybody", moderator, list_players},
        {"mod", "announce", "TEXT", "Tell everybody, in every game", moderator, announce},
        {"mod", "deal", "[SIZE] [all]",
         "Deal players into groups of that size, or latecomers into the groups", moderator, deal},
        {"mod", "move", "PLAYER [GROUP]",
         "Move a player to that group, to the smallest, or to \"none\"", moderator, move_to_group},
        {"mod", "start", "[GROUP]", "Start the dealt groups, or one even if it is short", moderator,
         start_groups},
        {"mod", "overview", "[WHO]", "See how every group is doing, or what would help one",
         moderator, show_overview},
        {"mod", "poll", "", "", moderator, poll_overview},
        {"mod", "look", "WHO", "Look in on a group or a player, as a spectator", moderator,
         look_in},
        {"mod", "back", "", "Stop looking in", moderator, come_back},
        {"mod", "hint", "WHO [TEXT]", "Send a group or a player your own hint, or the world's next",
         moderator, send_hint},
        {"mod", "give", "PLAYER THING", "Give a player a thing, wherever it is", moderator,
         give_thing},
        {"mod", "complete", "WHO GOAL", "Complete a goal for a group or a player", moderator,
         complete_goal},
        {"mod", "pause", "", "Pause every game", moderator, pause_games},
        {"mod", "resume", "", "Let every game go on", moderator, resume_games},
        {"mod", "results", "", "Export each player's results, as CSV", moderator, export_results},
        {"mod", "disband", "GROUP", "Delete a group with its game, or \"all\" that were dealt",
         moderator, disband_groups},
        {"mod", "kick", "PLAYER [REASON]", "Disconnect a player", moderator, kick},
        {"mod", "mute", "PLAYER [TIME] [REASON]", "Let a player play, but not speak", moderator,
         mute},
        {"mod", "unmute", "PLAYER", "Let a player speak again", moderator, unmute},
        {"mod", "ban", "WHOM [TIME] [REASON]", "Keep out a player, an address or an @domain",
         moderator, ban},
        {"mod", "unban", "WHOM", "Lift a ban", moderator, unban},
        {"mod", "bans", "", "List the bans", moderator, list_bans},
        {"mod", "lock", "", "Let no new players in, and keep those who have played", moderator,
         lock_out_newcomers},
        {"mod", "unlock", "", "Let new players in again", moderator, let_in_newcomers},
        {"mod", "teleport", "PLAYER PLACE", "Move a player to a room, or to another player",
         moderator, teleport},
        {"mod", "rename", "PLAYER [NAME]", "Give a player a name to keep, or let them choose again",
         moderator, rename_player},
        {"mod", "reclaim", "THING", "Take a thing back, and put it within everybody's reach",
         moderator, reclaim},
        {"mod", "reset", "world", "Put the game that you are in back to its beginning", moderator,
         reset_world},
        {"mod", "invite", "[TIME]", "Make an invitation that runs out, by default in a week",
         moderator, invite},
        {"mod", "invitations", "", "List the invitations", moderator, list_invitations},
        {"mod", "revoke", "INVITATION", "Revoke an invitation; an owner can replace \"main\"",
         moderator, revoke},
        {"mod", "allow", "[WHOM]", "Put somebody on the allow list, or show it", moderator, allow},
        {"mod", "disallow", "WHOM", "Take somebody off the allow list", moderator, disallow},
        {"mod", "log", "[COUNT]", "Show the audit log", moderator, show_log},
        {"mod", "allowlist", "on|off", "Let in only those on the allow list, or anybody", owner,
         switch_allow_list},
        {"mod", "rank", "PLAYER player|moderator|owner", "Give a player a rank", owner, set_rank},
        {"mod", "web", "[on|off]", "Show the link for browsers, or let the local network in or not",
         owner, switch_web},
        {"mod", "misunderstood", "[clear]",
         "See the lines that the game did not understand, or clear them", owner,
         show_misunderstood},
        {"mod", "erase", "PLAYER", "Delete a player's data for good", owner, erase},
        {"mod", "transcript", "PARTY [html]", "Export any party's transcript", owner,
         export_any_transcript},
    });
}();

// Returns a line for each command under this word that has this access, if the caller has the rank.
std::string help_for(const CommandContext& context, std::string_view word, Access access) {
    std::string text;
    for (const ServerCommand& row : command_table) {
        if (row.word == word && row.access == access && !row.purpose.empty() &&
            context.has_rank(row.least_rank())) {
            text += fmt::format("\n  {} {}{}{}: {}", context.typed(word), row.subword,
                                row.arguments.empty() ? "" : " ", row.arguments, row.purpose);
        }
    }
    return text;
}

void show_party_help(CommandContext& context, std::string_view /*arguments*/) {
    context.answer(
        "A party has a game of its own. Anybody can:{}\nIts members can:{}\nIts host can:{}",
        help_for(context, "party", Access::anybody), help_for(context, "party", Access::member),
        help_for(context, "party", Access::leader));
}

void show_moderation_help(CommandContext& context, std::string_view /*arguments*/) {
    context.answer("Moderation (a TIME is such as 10m, 2h or 3d):{}{}",
                   help_for(context, "mod", Access::moderator),
                   help_for(context, "mod", Access::owner));
}

const ServerCommand* find_row(std::string_view word, std::string_view subword) {
    return find_where(command_table, [&](const ServerCommand& any) {
        return any.word == word && any.subword == subword;
    });
}

void require_rank(const CommandContext& context, const ServerCommand& row) {
    if (!context.has_rank(row.least_rank())) {
        forbid("{}", row.access == Access::owner ? "Only an owner can do that."
                                                 : "Only a moderator can do that.");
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
        deny(R"(You are in no party. Make one with "{0} new NAME", or see "{0} list".)",
             context.typed("party"));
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
        if (row.word == "mod" && !row.purpose.empty()) {
            rows.push_back(&row);
        }
    }
    return rows;
}

const std::vector<std::string>& command_words() {
    static const auto words = [] {
        std::vector<std::string> found;
        for (const ServerCommand& row : command_table) {
            if (row.subword.empty() && row.access != Access::in_lobby &&
                row.access != Access::spectator) {
                found.emplace_back(row.word);
            }
        }
        return found;
    }();
    return words;
}

const ServerCommand* command_for(std::string_view word, const OnlineUser& user) {
    const ServerCommand* row = find_row(word, "");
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
    const ServerCommand* row = find_row(word, subword);
    if (row == nullptr) {
        require_rank(context, alone);
        deny(R"(There is no "{0} {1}". "{0} help" lists what there is.)", context.typed(word),
             subword);
    }
    run_row(context, *row, arguments, rest);
}

}  // namespace stanze::server
