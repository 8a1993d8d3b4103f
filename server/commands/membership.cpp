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
        const auto mode =
            has_mode ? std::nullopt : find_keyword(mode_names, word, context.typed_in);
        if (!mode && (!context.is_keyword(word, "private") || settings.is_private)) {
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
        deny("party.leads_too_many"_msg, {{"count", led},
                                          {"most", limits::parties_per_host},
                                          {"party", context.typed("party")}});
    }
}

void leave_for_another(CommandContext& context) {
    const Party* party = context.parties.of(context.account());
    leave_party(context, context.account());
    if (party != nullptr && party->members.empty() && party->leader == context.account()) {
        context.answer("party.waits"_msg,
                       {{"name", party->name}, {"party", context.typed("party")}});
    }
}

void require_free_choice_of_party(const CommandContext& context) {
    if (is_left_to_moderators(context.state, context.account())) {
        forbid("party.only_dealt"_msg);
    }
}

void check_founding(CommandContext& context, const PartySettings& settings) {
    require_freedom_to_go(context);
    require_free_choice_of_party(context);
    context.require_a_voice();
    if (text::count_characters(settings.name) > limits::name_characters ||
        text::words(settings.name).empty()) {
        deny("party.bad_name"_msg, {{"most", limits::name_characters}});
    }
    if (context.parties.could_pass_for_another(settings.name)) {
        deny("party.name_taken"_msg, {{"name", settings.name}});
    }
    if (!has_room_for_a_party(context)) {
        deny("party.too_many"_msg, {{"most", limits::parties_in_use}});
    }
    limit_parties_led(context, limits::parties_per_host - 1);
}

const Party& party_called(CommandContext& context, std::string_view name) {
    const Party* party = name.empty() ? nullptr : context.parties.named(name);
    if (party == nullptr) {
        deny("party.not_in_list"_msg, {{"name", name}, {"party", context.typed("party")}});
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
        forbid(party.passes.contains(member.account) ? "party.you_were_expelled"_msg
                                                     : "party.is_private"_msg);
    }
    if (!is_expected_in(party, member.account)) {
        require_free_choice_of_party(context);
    }
    const bool may_sit = party.mode != Mode::king || party.leader == member.account;
    const bool sits = wants_seat && may_sit && party.has_free_seat();
    // The server's limit may have been lowered since the party's was set.
    if (const int most = std::min(party.most_spectators, context.state.config.most_spectators);
        !sits && party.spectators() >= most) {
        deny("party.no_room_to_watch"_msg, {{"most", most}});
    }
    // Any member may be left as the leader, so that must be no way round the limit.
    if (party.leader != member.account) {
        limit_parties_led(context, limits::parties_per_host);
    }
    leave_for_another(context);
    if (sits || party.members.size() < most_members_who_hear_of_all) {
        context.tell_party(party, sits ? "party.joins"_msg : "party.joins_to_watch"_msg,
                           {{"name", member.name}});
    }
    context.parties.add(party, member.account);
    const Key why = may_sit ? "party.seats_full"_msg : "party.host_gives_seats"_msg;
    if (sits) {
        context.parties.give_seat(party, member.account);
    }
    const Message news(sits ? "party.seated"_msg : "party.watching"_msg,
                       {{"name", party.name},
                        {"started", party.has_started},
                        {"host", host_of(context.state, party)}});
    context.answer(Message::joined({wants_seat && !sits ? why : Message(), news}, " "));
    context.touch(party);
}

void give_pass(CommandContext& context, const Party& party, const Member& member, bool is_welcome) {
    context.parties.give_pass(party, member.account, is_welcome);
    context.touch(member.account);
}

}  // namespace

void show_party(CommandContext& context, std::string_view arguments) {
    if (const Party* party = context.parties.of(context.account())) {
        context.answer(
            Telling{description_of(context.state, *party, context.language),
                    {.kind = EventKind::options,
                     .cue = in_words(context.language, "party_menu.party"_msg),
                     .options = options_for(context.state, context.account(), context.language)}});
    } else {
        list_parties(context, arguments);
    }
}

void list_parties(CommandContext& context, std::string_view /*arguments*/) {
    context.answer(list_of_parties(context.state, context.account(), context.language));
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
    context.answer("party.founded"_msg, {{"name", party.name},
                                         {"usual", party.mode == Mode::tag},
                                         {"mode", name_of_mode(party.mode)},
                                         {"private", party.is_private},
                                         {"party", context.typed("party")}});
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
        forbid("party.must_stay"_msg, {{"name", party->name}});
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
    context.answer(is_over ? "party.left_and_deleted"_msg : "party.left"_msg,
                   {{"name", party.name}});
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
        context.tell_party(
            *party, has_new_leader ? "party.host_leaves"_msg : "party.leaves"_msg,
            {{"name", roster.name_of(account)}, {"host", roster.name_of(party->leader)}});
    }
    // Otherwise their next recap would have the party's talk, as if they had only been away.
    if (GameInstance* instance = context.games.awake(party->game);
        instance != nullptr && instance->recap_log().knows(account)) {
        instance->recap_log().place(account, {});
    }
}

void start(CommandContext& context, const Party& party, std::string_view /*arguments*/) {
    if (party.has_started) {
        deny("party.started_already"_msg);
    }
    if (const int least = context.game_info().least_seats; party.actors() < least) {
        deny("party.too_few"_msg, {{"least", least}, {"count", party.actors()}});
    }
    start_party(context.parties, context.games, party);
    context.tell_party(party, "party.starts"_msg, {{"name", party.name}});
}

void invite_to_party(CommandContext& context, const Party& party, std::string_view name) {
    const Member& guest = context.player_called(name);
    context.require_a_voice();
    give_pass(context, party, guest, /*is_welcome=*/true);
    context.tell(
        {&guest.account, 1},
        {{"party.invitation"_msg, {{"host", context.caller->name}, {"name", party.name}}},
         {.kind = EventKind::notice,
          .options = ways_into(party, /*may_sit=*/true, context.state.language_of(&guest))}},
        context.account());
    context.answer("party.invited"_msg, {{"name", guest.name}});
}

void expel(CommandContext& context, const Party& party, std::string_view name) {
    const Member& member = context.player_called(name);
    if (&member == context.caller) {
        deny("party.expel_self"_msg, {{"party", context.typed("party")}});
    }
    if (party.leader != context.account()) {
        context.require_power_over(member);
    }
    if (party.membership_of(member.account) != nullptr) {
        context.tell_afterwards({member.account},
                                {"party.you_are_expelled"_msg, {{"name", party.name}}});
        leave_party(context, member.account);
    }
    give_pass(context, party, member, /*is_welcome=*/false);
    context.answer(
        member.rank == Rank::player ? "party.expelled"_msg : "party.moderator_expelled"_msg,
        {{"name", member.name}});
}

void as_leader(CommandContext& context, const Party& party, std::string_view line,
               const std::function<void()>& deed) {
    const bool is_leader = party.leader == context.account();
    if (!is_leader && !context.has_rank(Rank::moderator)) {
        forbid("party.only_host"_msg, {{"host", host_of(context.state, party)}});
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
        deny("party.end_needs_name"_msg, {{"party", context.typed("party")}});
    }
    const Party& party = party_called(context, name);
    as_leader(context, party, "end", [&] {
        std::vector<AccountId> told = party.member_accounts();
        if (party.membership_of(context.account()) == nullptr) {
            told.push_back(context.account());
        }
        context.tell_afterwards(std::move(told), {"party.ended"_msg, {{"name", party.name}}});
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
