#include <algorithm>
#include <array>
#include <charconv>
#include <random>
#include <tuple>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/commands/groups.hpp"
#include "server/sessions/login.hpp"
#include "server/sessions/party_list.hpp"

namespace stanze::server {
namespace {

constexpr auto group_names = std::to_array<std::string_view>(
    {"Bears", "Cranes", "Dolphins", "Eagles", "Foxes", "Geckos", "Hares", "Jaguars", "Koalas",
     "Lions", "Moles", "Newts", "Otters", "Pandas", "Ravens", "Seals", "Tigers", "Wolves",
     "Zebras"});

std::string free_group_name(const CommandContext& context) {
    for (std::size_t index = 0;; ++index) {
        const std::size_t round = index / group_names.size();
        std::string name = fmt::format("{}{}", group_names.at(index % group_names.size()),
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
    const Event news{.kind = EventKind::notice,
                     .text = fmt::format("You are in the group {}{}.", party.name,
                                         others.empty() ? "" : ", with " + others),
                     .cue = cues::announcement};
    context.afterwards([&context, account, news] { context.tell({&account, 1}, news); });
    if (!party.has_started) {
        context.tell_afterwards({account}, "The game begins when a moderator starts it.");
    }
}

void add_to_group(CommandContext& context, const Member& member, const Party& party) {
    context.tell_party(party, "{} joins the group.", member.name);
    put_in_group(context, member, party);
    tell_of_group(context, member.account, party);
    context.audit("move", member.account, party.name);
    context.answer("{} is in {} now.", member.name, party.name);
}

// Their character stays, with its things, for whoever is moved in next.
void take_out_of_group(CommandContext& context, const Member& member) {
    const Party& party = group_called(context, '@' + member.name);
    leave_party(context, member.account);
    context.tell_afterwards({member.account},
                            fmt::format("A moderator has taken you out of {}.", party.name));
    context.audit("move", member.account, "out of " + party.name);
    context.answer("{} is in no group now.", member.name);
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
    deny(R"({} "{} deal SIZE" makes new ones.)",
         dealt_groups(context.state).empty() ? "There are no groups yet." : "No group has room.",
         context.typed("mod"));
}

void deal_latecomers(CommandContext& context, const std::vector<const Member*>& players) {
    if (smallest_group(context, *players.front()) == nullptr) {
        deny_for_want_of_room(context);
    }
    for (const Member* member : players) {
        if (const Party* party = smallest_group(context, *member)) {
            add_to_group(context, *member, *party);
        } else {
            context.answer("No group has room for {}.", member->name);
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
        deny("The size of a group here is a number from {} to {}.", least, largest_group(state));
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
        deny("Nobody is waiting for a group. Moderators are not dealt in.");
    }
    std::ranges::sort(players, {}, &Member::account);
    // The time is the seed, so that dealing again gives other groups.
    std::mt19937 random(static_cast<std::uint32_t>(context.state.now()));
    std::ranges::shuffle(players, random);
    return players;
}

std::string shortage_of(const CommandContext& context, const Party& party) {
    const int lacking = players_short(context.state, party);
    return fmt::format("{} {} short of the {} that this world is made for", lacking,
                       lacking == 1 ? "player" : "players", context.game_info().least_seats);
}

void start_group(CommandContext& context, const Party& party) {
    start_party(context.parties, context.games, party);
    context.tell_party(party, "The group {} starts.", party.name);
    context.touch(party);
}

void start_one_group(CommandContext& context, const Party& party) {
    require_power_over(context, party);
    if (party.has_started || players_of(context.state, party).empty()) {
        deny("{} {}.", party.name, party.has_started ? "has started already" : "has no players");
    }
    start_group(context, party);
    context.audit("start", nobody, party.name);
    context.answer("{} has started.", party.name);
    if (players_short(context.state, party) > 0) {
        context.answer(
            "It is {}, so a puzzle that takes them all cannot be solved, and it may not be able to "
            "win. Move somebody in, or help it past that puzzle.",
            shortage_of(context, party));
    }
}

}  // namespace

void deal(CommandContext& context, std::string_view arguments) {
    auto [size, rest] = text::first_word(arguments);
    const bool takes_all = rest.empty() ? size == "all" : text::folded(rest) == "all";
    if (!rest.empty() && !takes_all) {
        deny(R"(Give the size of a group, as in "{} deal 4".)", context.typed("mod"));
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
        deny("That would make more than {} groups. Make them larger, or disband some.",
             limits::groups_in_an_overview);
    }
    std::vector<std::string> names;
    std::string lines;
    for (std::size_t group = 0; group < count; ++group) {
        const Party& party = found_group(context);
        for (std::size_t index = group; index < players.size(); index += count) {
            put_in_group(context, *players[index], party);
        }
        for (const AccountId account : party.member_accounts()) {
            tell_of_group(context, account, party);
        }
        names.push_back(party.name);
        lines += fmt::format("\n  {}: {}{}", party.name, names_in(context, party),
                             players_short(context.state, party) > 0
                                 ? " (" + shortage_of(context, party) + ')'
                                 : "");
    }
    context.audit("deal", nobody, text::join(names, ", "));
    context.answer("You have dealt {} {} into {} {}.{}", players.size(),
                   players.size() == 1 ? "player" : "players", count,
                   count == 1 ? "group" : "groups", lines);
}

void move_to_group(CommandContext& context, std::string_view arguments) {
    const auto [name, wish] = text::first_word(arguments);
    const Member& member =
        name == "me" && context.caller != nullptr ? *context.caller : context.player_called(name);
    if (&member != context.caller) {
        context.require_power_over(member);
    }
    if (text::folded(wish) == "none") {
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
        deny("{} is in {} already.", member.name, party->name);
    }
    if (is_full(context.state, *party)) {
        deny("{} is full. Move somebody out of it first.", party->name);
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
        deny(R"(No group is waiting to start. "{} deal SIZE" makes some.)", context.typed("mod"));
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
        context.answer("Started: {}.", text::join(names, ", "));
    }
    for (const Party* party : groups) {
        if (!party->has_started) {
            context.answer(
                "{0} has not started, since it is {1}.\n\"{2} start {0}\" starts it anyway.",
                party->name, shortage_of(context, *party), context.typed("mod"));
        }
    }
}

void disband_groups(CommandContext& context, std::string_view name) {
    if (name.empty()) {
        deny(R"(That deletes a group's game and results for good, so add its name, or "all".)");
    }
    const std::vector<const Party*> groups = text::folded(name) == "all"
                                                 ? dealt_groups(context.state)
                                                 : std::vector{&group_called(context, name)};
    if (groups.empty()) {
        deny("There are no dealt groups.");
    }
    require_power_over(context, *groups.front());
    const bool had_groups = has_dealt_groups(context.state);
    std::vector<std::string> names;
    for (const Party* party : groups) {
        names.push_back(party->name);
        context.tell_afterwards(
            party->member_accounts(),
            fmt::format("A moderator has disbanded the group {}.", party->name));
        end_party(context, *party);
    }
    // Those who typed while they waited are not to be in the next class's results.
    if (had_groups && !has_dealt_groups(context.state)) {
        context.games.tallies().reset_players(open_game);
    }
    context.audit("disband", nobody, text::join(names, ", "));
    context.answer("Disbanded: {}.", text::join(names, ", "));
}

}  // namespace stanze::server
