#pragma once

#include "server/commands/context.hpp"

// These functions carry out the server's own commands, and are listed by the file that has them.
// The table in table.cpp says what each does and who may call it.
namespace stanze::server {

// admission.cpp
void ban(CommandContext& context, std::string_view arguments);
void unban(CommandContext& context, std::string_view whom);
void list_bans(CommandContext& context, std::string_view arguments);
void allow(CommandContext& context, std::string_view whom);
void disallow(CommandContext& context, std::string_view whom);
void switch_allow_list(CommandContext& context, std::string_view state);
void lock_out_newcomers(CommandContext& context, std::string_view arguments);
void let_in_newcomers(CommandContext& context, std::string_view arguments);
void invite(CommandContext& context, std::string_view time);
void list_invitations(CommandContext& context, std::string_view arguments);
void revoke(CommandContext& context, std::string_view which);

// discipline.cpp
void kick(CommandContext& context, std::string_view arguments);
void mute(CommandContext& context, std::string_view arguments);
void unmute(CommandContext& context, std::string_view name);
void teleport(CommandContext& context, std::string_view arguments);
void rename_player(CommandContext& context, std::string_view arguments);
void set_rank(CommandContext& context, std::string_view arguments);
void erase(CommandContext& context, std::string_view name);
void change_rank(CommandContext& context, const Member& member, Rank rank);
Message name_of_rank(Rank rank);

// Holds how long a mute or a ban lasts, and why.
struct Penalty {
    std::int64_t until = for_ever;
    std::string reason;

    // Reads "[TIME] [REASON]", and denies a time that makes no sense.
    Penalty(const CommandContext& context, std::string_view arguments);

    // Makes a message that has the arguments of `terms_of`, and this name.
    Message in(Key key, const std::string& name) const;
};

// oversight.cpp
void list_players(CommandContext& context, std::string_view which);
void announce(CommandContext& context, std::string_view words);
void show_log(CommandContext& context, std::string_view wish);

// game_control.cpp: these act on the game that the moderator is in, or else on the open one.
void reclaim(CommandContext& context, std::string_view thing);
void reset_world(CommandContext& context, std::string_view confirmation);

// dealing.cpp
void deal(CommandContext& context, std::string_view arguments);
void move_to_group(CommandContext& context, std::string_view arguments);
void start_groups(CommandContext& context, std::string_view name);
void disband_groups(CommandContext& context, std::string_view name);

// overview.cpp and results.cpp
void show_overview(CommandContext& context, std::string_view name);
void poll_overview(CommandContext& context, std::string_view name);
void export_results(CommandContext& context, std::string_view arguments);

// visiting.cpp
void look_in(CommandContext& context, std::string_view name);
void come_back(CommandContext& context, std::string_view arguments);
// Takes a moderator who is looking in back to their own party and seat, if they had one.
void end_visit(CommandContext& context, AccountId account);

// coaching.cpp
void send_hint(CommandContext& context, std::string_view arguments);
void give_thing(CommandContext& context, std::string_view arguments);
void complete_goal(CommandContext& context, std::string_view arguments);
void pause_games(CommandContext& context, std::string_view arguments);
void resume_games(CommandContext& context, std::string_view arguments);

// profiles.cpp
void profile(CommandContext& context, std::string_view rest);
void ignore(CommandContext& context, std::string_view name);
void unignore(CommandContext& context, std::string_view name);
void recap(CommandContext& context, std::string_view rest);
// Tells the member's room of the new name. The profile is still to be published.
void rename(CommandContext& context, const Member& member, const std::string& name);
// Shows a changed profile to whoever can see its player.
void publish_profile(CommandContext& context, const Member& member);
// What the player carried in the open game stays where they stood, and a ban stays too.
void erase_player(CommandContext& context, const Member& member);

// language_choice.cpp
void choose_language(CommandContext& context, std::string_view wish);
std::vector<Option> language_options(const CommandContext& context);
Message language_of_caller(const CommandContext& context);
ProfileView profile_of(const Member& member, bool is_own);

// membership.cpp
void show_party(CommandContext& context, std::string_view arguments);
void list_parties(CommandContext& context, std::string_view arguments);
void found_party(CommandContext& context, std::string_view arguments);
void join_party(CommandContext& context, std::string_view name);
void watch_party(CommandContext& context, std::string_view name);
void end_by_name(CommandContext& context, std::string_view name);
void leave(CommandContext& context, const Party& party, std::string_view arguments);
void start(CommandContext& context, const Party& party, std::string_view arguments);
void invite_to_party(CommandContext& context, const Party& party, std::string_view name);
void expel(CommandContext& context, const Party& party, std::string_view name);
// Runs the deed for the party's leader, or for a moderator, who is logged. It denies anybody else.
void as_leader(CommandContext& context, const Party& party, std::string_view line,
               const std::function<void()>& deed);
// Denies a player whom a moderator has dealt into a group, who has to stay in it and in their seat.
void require_freedom_to_go(const CommandContext& context);
// Does nothing for an account that is in no party.
void leave_party(CommandContext& context, AccountId account);
void end_party(CommandContext& context, const Party& party);

// seating.cpp
void sit(CommandContext& context, const Party& party, std::string_view last_actor);
void stand(CommandContext& context, const Party& party, std::string_view arguments);
void pass_seat(CommandContext& context, const Party& party, std::string_view name);
void assign_seat(CommandContext& context, const Party& party, std::string_view arguments);
void unseat(CommandContext& context, const Party& party, std::string_view name);
void choose_role(CommandContext& context, std::string_view wish);
// Finds a member of the party by name or as "me". It denies if there is none.
const Member& member_called(CommandContext& context, const Party& party, std::string_view name);
// Counts a second in each timed party, and hands its seats on at the end of a turn.
void rotate_timed_seats(const CommandScope& scope);

// party_settings.cpp
void set_mode(CommandContext& context, const Party& party, std::string_view arguments);
void set_keyboard(CommandContext& context, const Party& party, std::string_view word);
void set_seats(CommandContext& context, const Party& party, std::string_view count);
void set_spectators(CommandContext& context, const Party& party, std::string_view count);
void make_private(CommandContext& context, const Party& party, std::string_view arguments);
void make_public(CommandContext& context, const Party& party, std::string_view arguments);
void hand_over(CommandContext& context, const Party& party, std::string_view name);

// saves.cpp
void require_start(const Party& party);
void save_game(CommandContext& context, const Party& party, std::string_view name);
void load_game(CommandContext& context, const Party& party, std::string_view name);
void forget_save(CommandContext& context, const Party& party, std::string_view name);
void list_saves(CommandContext& context, const Party& party, std::string_view arguments);

// transcripts.cpp
void export_transcript(CommandContext& context, const Party& party, std::string_view format);
void export_any_transcript(CommandContext& context, std::string_view arguments);

// spectating.cpp: a spectator has no character, so the server itself carries their talk.
void say_to_party(CommandContext& context, const Party& party, std::string_view words);
void follow(CommandContext& context, const Party& party, std::string_view name);
void look_as_spectator(CommandContext& context, std::string_view arguments);
void list_members(CommandContext& context, const Party& party, std::string_view arguments);
void show_spectator_help(CommandContext& context, std::string_view arguments);
// Returns true for all that a spectator gives but "quit", and for an actor's whisper to one.
bool is_of_spectators(const CommandScope& scope, const OnlineUser& user,
                      const world::ParsedInput& input);
void attend_to_spectators(CommandContext& context, const world::ParsedInput& input);

}  // namespace stanze::server
