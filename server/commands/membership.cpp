#include <algorithm>
#include <set>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/games/scorekeeping.hpp"
#include "server/sessions/login.hpp"
#include "server/sessions/party_list.hpp"

namespace stanze::server {
namespace {

// In a crowd, nobody wants to hear of each spectator.
constexpr std::size_t most_members_who_hear_of_all = 20;

// The words at the end that are settings are taken off the name.
PartySettings settings_from(CommandContext& context, std::string_view arguments) {
    PartySettings settings = default_party(context.state.config, *context.caller);
    bool has_mode =
        false;  // Only the last word for a mode is one, so "Lion King tag" can be named.
    for (auto space = arguments.rfind(' '); space != std::string_view::npos;
         space = arguments.rfind(' ')) {
        const std::string word = text::folded(arguments.substr(space + 1));
        const auto mode = has_mode ? std::nullopt : mode_names.find(word);
        if (!mode && (word != "private" || settings.is_private)) {
            break;
        }
        has_mode = has_mode || mode;
        settings.mode = mode.value_or(settings.mode);
        settings.is_private = settings.is_private || !mode;
        arguments = arguments.substr(0, space);
    }
    settings.name = arguments.empty() ? settings.name : arguments;
    return settings;
}

// An abandoned party costs next to nothing, so only those with somebody connected count.
bool has_room_for_a_party(const CommandContext& context) {
    if (context.parties.all().size() < limits::parties_in_use) {
        return true;
    }
    std::set<const Party*> in_use;
    for (const OnlineUser* player : context.state.presence.players()) {
        in_use.insert(context.parties.of(player->member->account));
    }
    in_use.erase(nullptr);
    return in_use.size() < limits::parties_in_use;
}

void limit_parties_led(CommandContext& context, std::size_t most) {
    const auto led = std::ranges::count(context.parties.all(), context.account(),
                                        [](const auto& entry) { return entry.second.leader; });
    if (std::cmp_greater(led, most) && !context.has_rank(Rank::moderator)) {
        deny(R"(You are the host of {} parties, and the limit is {}. "{} end NAME" deletes one.)",
             led, limits::parties_per_host, context.typed("party"));
    }
}

void leave_for_another(CommandContext& context) {
    const Party* party = context.parties.of(context.account());
    leave_party(context, context.account());
    if (party != nullptr && party->members.empty() && party->leader == context.account()) {
        context.answer(
            R"(The party {0} waits for you: "{1} join {0}" goes back, and "{1} end {0}" deletes it.)",
            party->name, context.typed("party"));
    }
}

void require_free_choice_of_party(const CommandContext& context) {
    if (is_left_to_moderators(context.state, context.account())) {
        forbid(
            "Players are dealt into groups here just now, so wait for a moderator to put you in "
            "one.");
    }
}

void check_founding(CommandContext& context, const PartySettings& settings) {
    require_freedom_to_go(context);
    require_free_choice_of_party(context);
    context.require_a_voice();
    if (text::count_characters(settings.name) > limits::name_characters ||
        text::words(settings.name).empty()) {
        deny("A party's name has a word or more, and at most {} characters.",
             limits::name_characters);
    }
    if (context.parties.could_pass_for_another(settings.name)) {
        deny(R"(There is a party called "{}" already, or one that looks like it.)", settings.name);
    }
    if (!has_room_for_a_party(context)) {
        deny("Too many parties are in use here: the limit is {}.", limits::parties_in_use);
    }
    limit_parties_led(context, limits::parties_per_host - 1);
}

const Party& party_called(CommandContext& context, std::string_view name) {
    const Party* party = name.empty() ? nullptr : context.parties.named(name);
    if (party == nullptr) {
        deny(R"(There is no party called "{}". "{} list" shows those that there are.)", name,
             context.typed("party"));
    }
    return *party;
}

void come_in(CommandContext& context, const Party& party, bool wants_seat) {
    const Member& member = *context.caller;
    require_freedom_to_go(context);
    if (party.membership_of(member.account) != nullptr) {
        if (wants_seat) {
            sit(context, party, {});
        } else {
            stand(context, party, {});
        }
        return;
    }
    if (!party.welcomes(member.account) && !context.has_rank(Rank::moderator)) {
        forbid("{}", party.passes.contains(member.account)
                         ? "You have been expelled from that party."
                         : "That party is private: its host has to invite you.");
    }
    if (!is_expected_in(party, member.account)) {
        require_free_choice_of_party(context);
    }
    const bool may_sit = party.mode != Mode::king || party.leader == member.account;
    const bool sits = wants_seat && may_sit && party.has_free_seat();
    // The server's limit may have been lowered since the party's was set.
    if (const int most = std::min(party.most_spectators, context.state.config.most_spectators);
        !sits && party.spectators() >= most) {
        deny("That party has no room for another spectator: the limit is {}.", most);
    }
    // Any member may be left as the leader, so that must be no way round the limit.
    if (party.leader != member.account) {
        limit_parties_led(context, limits::parties_per_host);
    }
    leave_for_another(context);
    if (sits || party.members.size() < most_members_who_hear_of_all) {
        context.tell_party(party, "{} joins the party{}.", member.name,
                           sits ? "" : " as a spectator");
    }
    context.parties.add(party, member.account);
    const char* why = may_sit ? "The seats are full. " : "Only its host gives seats. ";
    if (sits) {
        context.parties.give_seat(party, member.account);
    }
    context.answer(
        "{}You {} the party {}{}.", wants_seat && !sits ? why : "",
        sits ? "have a seat in" : "are a spectator of", party.name,
        party.has_started ? "" : ", which " + host_of(context.state, party) + " has yet to start");
    context.touch(party);
}

void give_pass(CommandContext& context, const Party& party, const Member& member, bool is_welcome) {
    context.parties.give_pass(party, member.account, is_welcome);
    context.touch(member.account);
}

}  // namespace

void show_party(CommandContext& context, std::string_view arguments) {
    if (const Party* party = context.parties.of(context.account())) {
        context.answer({.kind = EventKind::options,
                        .text = description_of(context.state, *party),
                        .cue = "Party",
                        .options = options_for(context.state, context.account())});
    } else {
        list_parties(context, arguments);
    }
}

void list_parties(CommandContext& context, std::string_view /*arguments*/) {
    context.answer(list_of_parties(context.state, context.account()));
}

void found_party(CommandContext& context, std::string_view arguments) {
    const PartySettings settings = settings_from(context, arguments);
    check_founding(context, settings);
    leave_for_another(context);
    const Party& party = context.parties.found(settings);
    context.parties.add(party, party.leader);
    context.parties.give_seat(party, party.leader);
    // The founder needs a pass once another leads.
    give_pass(context, party, *context.caller, /*is_welcome=*/true);
    context.touch(party);
    const std::string word = context.typed("party");
    context.answer(
        R"(You are the host of the party {}{}. {} "{} start" begins the game.)", party.name,
        party.mode == Mode::tag ? "" : fmt::format(", in {} mode", mode_names.of(party.mode)),
        party.is_private ? fmt::format(R"(It is private: "{} invite NAME" lets somebody in.)", word)
                         : fmt::format(R"(Others come in with "{} join {}".)", word, party.name),
        word);
}

void join_party(CommandContext& context, std::string_view name) {
    come_in(context, party_called(context, name), /*wants_seat=*/true);
}

void watch_party(CommandContext& context, std::string_view name) {
    come_in(context, party_called(context, name), /*wants_seat=*/false);
}

void require_freedom_to_go(const CommandContext& context) {
    if (const Party* party = context.parties.of(context.account());
        party != nullptr && party->is_dealt() && !context.has_rank(Rank::moderator)) {
        forbid("You were dealt into the group {}, so only a moderator can move you.", party->name);
    }
}

void leave(CommandContext& context, const Party& party, std::string_view arguments) {
    if (is_visiting(context.state, *context.caller)) {
        come_back(context, arguments);
        return;
    }
    require_freedom_to_go(context);
    leave_party(context, context.account());
    const bool is_over =
        party.members.empty() && !party.has_started && party.leader == context.account();
    context.answer("You leave the party {}.{}", party.name,
                   is_over ? " It never started and has nobody left, so it is deleted." : "");
    if (is_over) {
        end_party(context, party);
    }
}

void leave_party(CommandContext& context, AccountId account) {
    const Party* party = context.parties.of(account);
    if (party == nullptr) {
        return;
    }
    const Roster& roster = context.roster;
    const bool is_news =
        party->seat_of(account) != nullptr || party->members.size() <= most_members_who_hear_of_all;
    const bool was_leader = party->leader == account;
    context.touch(*party);
    context.parties.remove(*party, account);
    if (is_news || was_leader) {
        const bool has_new_leader = was_leader && party->leader != account;
        context.tell_party(*party, "{} leaves the party.{}", roster.name_of(account),
                           has_new_leader
                               ? fmt::format(" {} is its host now.", roster.name_of(party->leader))
                               : "");
    }
    // Otherwise their next recap would have the party's talk, as if they had only been away.
    if (GameInstance* instance = context.games.awake(party->game);
        instance != nullptr && instance->recap_log().knows(account)) {
        instance->recap_log().place(account, {});
    }
}

void start(CommandContext& context, const Party& party, std::string_view /*arguments*/) {
    if (party.has_started) {
        deny("The party has started already.");
    }
    if (const int least = context.game_info().least_seats; party.actors() < least) {
        deny("This game needs at least {} {}, and the party has {}.", least,
             least == 1 ? "actor" : "actors", party.actors());
    }
    start_party(context.parties, context.games, party);
    context.tell_party(party, "The party {} starts.", party.name);
}

void invite_to_party(CommandContext& context, const Party& party, std::string_view name) {
    const Member& guest = context.player_called(name);
    context.require_a_voice();
    give_pass(context, party, guest, /*is_welcome=*/true);
    context.tell(
        {&guest.account, 1},
        {.kind = EventKind::notice,
         .text = fmt::format(R"({0} invites you to the party {1}. To come, type: @party join {1})",
                             context.caller->name, party.name),
         .options = {party_option("Join " + party.name, "join " + party.name),
                     party_option("Watch " + party.name, "watch " + party.name)}},
        context.account());
    context.answer("{} is invited.", guest.name);
}

void expel(CommandContext& context, const Party& party, std::string_view name) {
    const Member& member = context.player_called(name);
    if (&member == context.caller) {
        deny(R"(To go, type "{} leave".)", context.typed("party"));
    }
    if (party.leader != context.account()) {
        context.require_power_over(member);
    }
    if (party.membership_of(member.account) != nullptr) {
        context.tell_afterwards({member.account},
                                fmt::format("You are expelled from the party {}.", party.name));
        leave_party(context, member.account);
    }
    give_pass(context, party, member, /*is_welcome=*/false);
    context.answer("{} is expelled, {}.", member.name,
                   member.rank == Rank::player ? "and cannot come back uninvited"
                                               : "but a moderator can join any party");
}

void as_leader(CommandContext& context, const Party& party, std::string_view line,
               const std::function<void()>& deed) {
    const bool is_leader = party.leader == context.account();
    if (!is_leader && !context.has_rank(Rank::moderator)) {
        forbid("Only the party's host, {}, can do that.", host_of(context.state, party));
    }
    if (const Member* leader = context.roster.find(party.leader); !is_leader && leader != nullptr) {
        context.require_power_over(*leader);
    }
    deed();
    context.touch(party);
    if (!is_leader) {
        context.audit("party", nobody, fmt::format("{}: {}", party.name, line));
    }
}

void end_by_name(CommandContext& context, std::string_view name) {
    if (name.empty()) {
        deny(R"(That deletes a party's game and saves for good, so add its name: "{} end NAME".)",
             context.typed("party"));
    }
    const Party& party = party_called(context, name);
    as_leader(context, party, "end", [&] {
        std::vector<AccountId> told = party.member_accounts();
        if (party.membership_of(context.account()) == nullptr) {
            told.push_back(context.account());
        }
        context.tell_afterwards(std::move(told),
                                fmt::format("The party {} has ended.", party.name));
        end_party(context, party);
    });
}

// It is erased once its members have been moved out of its game.
void end_party(CommandContext& context, const Party& party) {
    context.touch(party);
    for (const AccountId account : party.member_accounts()) {
        if (party.membership_of(account)->is_visit()) {
            end_visit(context, account);
        }
    }
    context.parties.disband(party);
    context.afterwards([&context, &party] {
        context.games.close(party.game);
        context.games.tallies().forget(party.game);
        context.parties.erase(party);
    });
}

}  // namespace stanze::server
