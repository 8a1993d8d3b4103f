#include <algorithm>
#include <charconv>
#include <random>
#include <tuple>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/commands/groups.hpp"
#include "server/sessions/login.hpp"
#include "server/sessions/party_list.hpp"

namespace stanze::server {
namespace {

// The name is the same for all, so it is in the dealer's language, or else the world's.
std::string free_group_name(const CommandContext& context) {
    const Language language = context.state.language_of(context.caller);
    const auto group_names = language.pack().table("dealt_groups")["names"];
    for (std::size_t index = 0;; ++index) {
        const std::size_t round = index / group_names.size();
        std::string name = fmt::format("{}{}", group_names[index % group_names.size()],
                                       round == 0 ? "" : std::to_string(round + 1));
        if (!context.parties.could_pass_for_another(name) &&
            context.roster.named(name) == nullptr) {
            return name;
        }
    }
}

// No member leads it, and in king mode only a leader gives seats. So no member can upset it.
const Party& found_group(CommandContext& context) {
    PartySettings settings = default_party(context.state.config, Member{});
    settings.name = free_group_name(context);
    settings.mode = Mode::king;
    settings.keyboard = world::KeyboardPolicy::Rule::everybody;
    settings.is_private = true;
    return context.parties.found(std::move(settings));
}

void put_in_group(CommandContext& context, const Member& member, const Party& party) {
    leave_party(context, member.account);
    context.parties.add(party, member.account);
    if (party.has_free_seat()) {
        context.parties.give_seat(party, member.account);
    }
    context.touch(party);
}

std::string names_in(const CommandContext& context, const Party& party, AccountId but = nobody) {
    std::vector<std::string> names;
    for (const AccountId account : players_of(context.state, party)) {
        if (account != but) {
            names.push_back(context.roster.name_of(account));
        }
    }
    return text::join(names, ", ");
}

// It is an announcement, so that a client keeps it on screen.
void tell_of_group(CommandContext& context, AccountId account, const Party& party) {
    const std::string others = names_in(context, party, account);
    const Telling news =
        as_notice({"dealing.yours"_msg,
                   {{"name", party.name}, {"alone", others.empty()}, {"others", others}}},
                  cues::announcement);
    context.afterwards([&context, account, news] { context.tell({&account, 1}, news); });
    if (!party.has_started) {
        context.tell_afterwards({account}, "dealing.not_started"_msg);
    }
}

void add_to_group(CommandContext& context, const Member& member, const Party& party) {
    context.tell_party(party, "dealing.joins"_msg, {{"name", member.name}});
    put_in_group(context, member, party);
    tell_of_group(context, member.account, party);
    context.audit("move", member.account, party.name);
    context.answer("dealing.moved"_msg, {{"name", member.name}, {"group", party.name}});
}

// Their character stays, with its things, for whoever is moved in next.
void take_out_of_group(CommandContext& context, const Member& member) {
    const Party& party = group_called(context, '@' + member.name);
    leave_party(context, member.account);
    context.tell_afterwards({member.account}, {"dealing.taken_out"_msg, {{"name", party.name}}});
    context.audit("move", member.account, "out of " + party.name);
    context.answer("dealing.moved_out"_msg, {{"name", member.name}});
}

// A group that is empty or has finished is the last choice. Returns null if all are full.
const Party* smallest_group(const CommandContext& context, const Member& newcomer) {
    std::vector<const Party*> groups = dealt_groups(context.state);
    std::erase_if(groups, [&](const Party* party) {
        return is_full(context.state, *party) || party == context.parties.of(newcomer.account);
    });
    const auto smallest = std::ranges::min_element(groups, {}, [&](const Party* party) {
        const std::size_t size = players_of(context.state, *party).size();
        return std::tuple(context.state.tallies.of(party->game).ending == Ending::won, size == 0,
                          size);
    });
    return smallest == groups.end() ? nullptr : *smallest;
}

[[noreturn]] void deny_for_want_of_room(const CommandContext& context) {
    deny(dealt_groups(context.state).empty() ? "dealing.no_groups"_msg : "dealing.no_room"_msg,
         {{"mod", context.typed("mod")}});
}

void deal_latecomers(CommandContext& context, const std::vector<const Member*>& players) {
    if (smallest_group(context, *players.front()) == nullptr) {
        deny_for_want_of_room(context);
    }
    for (const Member* member : players) {
        if (const Party* party = smallest_group(context, *member)) {
            add_to_group(context, *member, *party);
        } else {
            context.answer("dealing.no_room_for"_msg, {{"name", member->name}});
        }
    }
}

// The groups are as large as asked, or smaller. They are larger only if some would otherwise be too
// small for the world, or leave a player alone.
int number_of_groups(const ServerState& state, int players, int size) {
    const int least = std::max(state.config.game_info.least_seats, std::min(size, 2));
    int groups = (players + size - 1) / size;
    while (groups > 1 && players / groups < least &&
           players <= (groups - 1) * largest_group(state)) {
        --groups;
    }
    return groups;
}

int group_size_in(const ServerState& state, std::string_view word) {
    const int least = state.config.game_info.least_seats;
    int size = 0;
    if (std::from_chars(word.begin(), word.end(), size) != std::from_chars_result{word.end(), {}} ||
        size < least || size > largest_group(state)) {
        deny("dealing.bad_size"_msg, {{"least", least}, {"most", largest_group(state)}});
    }
    return size;
}

std::vector<const Member*> players_to_deal(const CommandContext& context, bool takes_all) {
    std::vector<const Member*> players;
    for (const OnlineUser* user : context.state.presence.players()) {
        const Party* party = context.parties.of(user->member->account);
        if (is_waiting(context.state, *user->member) ||
            (takes_all && !user->member->is_moderator() && party != nullptr &&
             !party->is_dealt())) {
            players.push_back(user->member);
        }
    }
    if (players.empty()) {
        deny("dealing.nobody_waits"_msg);
    }
    std::ranges::sort(players, {}, &Member::account);
    // The time is the seed, so that dealing again gives other groups.
    std::mt19937 random(static_cast<std::uint32_t>(context.state.now()));
    std::ranges::shuffle(players, random);
    return players;
}

Message with_shortage(const CommandContext& context, Key key, const Party& party) {
    return {key,
            {{"name", party.name},
             {"lacking", players_short(context.state, party)},
             {"least", context.game_info().least_seats},
             {"mod", context.typed("mod")}}};
}

void start_group(CommandContext& context, const Party& party) {
    start_party(context.parties, context.games, party);
    context.tell_party(party, "dealing.starts"_msg, {{"name", party.name}});
    context.touch(party);
}

void start_one_group(CommandContext& context, const Party& party) {
    require_power_over(context, party);
    if (party.has_started || players_of(context.state, party).empty()) {
        deny(party.has_started ? "dealing.started_already"_msg : "dealing.empty"_msg,
             {{"name", party.name}});
    }
    start_group(context, party);
    context.audit("start", nobody, party.name);
    context.answer("dealing.started"_msg, {{"name", party.name}});
    if (players_short(context.state, party) > 0) {
        context.answer(with_shortage(context, "dealing.started_short"_msg, party));
    }
}

}  // namespace

void deal(CommandContext& context, std::string_view arguments) {
    auto [size, rest] = text::first_word(arguments);
    const bool takes_all = context.is_keyword(rest.empty() ? std::string_view(size) : rest, "all");
    if (!rest.empty() && !takes_all) {
        deny("dealing.needs_size"_msg, {{"mod", context.typed("mod")}});
    }
    if (rest.empty() && (size.empty() || takes_all)) {
        deal_latecomers(context, players_to_deal(context, takes_all));
        return;
    }
    const int wanted = group_size_in(context.state, size);
    const std::vector<const Member*> players = players_to_deal(context, takes_all);
    const auto count = static_cast<std::size_t>(
        number_of_groups(context.state, static_cast<int>(players.size()), wanted));
    if (dealt_groups(context.state).size() + count > limits::groups_in_an_overview) {
        deny("dealing.too_many"_msg, {{"most", limits::groups_in_an_overview}});
    }
    std::vector<std::string> names;
    std::vector<Message> lines;
    for (std::size_t group = 0; group < count; ++group) {
        const Party& party = found_group(context);
        for (std::size_t index = group; index < players.size(); index += count) {
            put_in_group(context, *players[index], party);
        }
        for (const AccountId account : party.member_accounts()) {
            tell_of_group(context, account, party);
        }
        names.push_back(party.name);
        const bool is_short = players_short(context.state, party) > 0;
        lines.push_back(Message::joined(
            {Message::verbatim(party.name + ": " + names_in(context, party)),
             is_short ? with_shortage(context, "dealing.short"_msg, party) : Message()},
            " "));
    }
    context.audit("deal", nobody, text::join(names, ", "));
    context.answer("dealing.dealt"_msg, {{"players", players.size()},
                                         {"groups", count},
                                         {"lines", lines_or_none(std::move(lines))}});
}

void move_to_group(CommandContext& context, std::string_view arguments) {
    const auto [name, wish] = text::first_word(arguments);
    const Member& member = context.player_or_self(name);
    if (&member != context.caller) {
        context.require_power_over(member);
    }
    if (context.stands_for(wish, "none")) {
        take_out_of_group(context, member);
        return;
    }
    const Party* party =
        wish.empty() ? smallest_group(context, member) : &group_called(context, wish);
    if (party == nullptr) {
        deny_for_want_of_room(context);
    }
    require_power_over(context, *party);
    if (party->membership_of(member.account) != nullptr) {
        deny("dealing.there_already"_msg, {{"name", member.name}, {"group", party->name}});
    }
    if (is_full(context.state, *party)) {
        deny("dealing.full"_msg, {{"name", party->name}});
    }
    add_to_group(context, member, *party);
}

void start_groups(CommandContext& context, std::string_view name) {
    if (!name.empty()) {
        start_one_group(context, group_called(context, name));
        return;
    }
    std::vector<const Party*> groups = dealt_groups(context.state);
    std::erase_if(groups,
                  [](const Party* party) { return party->has_started || party->members.empty(); });
    if (groups.empty()) {
        deny("dealing.none_to_start"_msg, {{"mod", context.typed("mod")}});
    }
    std::vector<std::string> names;
    for (const Party* party : groups) {
        if (players_short(context.state, *party) == 0) {
            start_group(context, *party);
            names.push_back(party->name);
        }
    }
    if (!names.empty()) {
        context.audit("start", nobody, text::join(names, ", "));
        context.answer("dealing.all_started"_msg, {{"names", text::join(names, ", ")}});
    }
    for (const Party* party : groups) {
        if (!party->has_started) {
            context.answer(with_shortage(context, "dealing.too_short"_msg, *party));
        }
    }
}

void disband_groups(CommandContext& context, std::string_view name) {
    if (name.empty()) {
        deny("dealing.disband_needs_name"_msg);
    }
    const std::vector<const Party*> groups = context.stands_for(name, "all")
                                                 ? dealt_groups(context.state)
                                                 : std::vector{&group_called(context, name)};
    if (groups.empty()) {
        deny("dealing.none_dealt"_msg);
    }
    require_power_over(context, *groups.front());
    const bool had_groups = has_dealt_groups(context.state);
    std::vector<std::string> names;
    for (const Party* party : groups) {
        names.push_back(party->name);
        context.tell_afterwards(party->member_accounts(),
                                {"dealing.yours_disbanded"_msg, {{"name", party->name}}});
        end_party(context, *party);
    }
    // Those who typed while they waited are not to be in the next class's results.
    if (had_groups && !has_dealt_groups(context.state)) {
        context.games.tallies().reset_players(open_game);
    }
    context.audit("disband", nobody, text::join(names, ", "));
    context.answer("dealing.disbanded"_msg, {{"names", text::join(names, ", ")}});
}

}  // namespace stanze::server
