#include "server/sessions/party_list.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

constexpr std::size_t most_names = 30;

bool is_shown(const Party& party, AccountId account) {
    const bool is_set_aside = party.members.empty() && !party.has_started;
    return !party.has_ended && (!is_set_aside || party.leader == account) &&
           (!party.is_private || party.welcomes(account));
}

// Lists the account's own party, then those that it leads or is invited to, then the newest.
std::vector<const Party*> parties_for(const ServerState& state, AccountId account) {
    const Party* own = state.parties.of(account);
    const bool is_held = is_left_to_moderators(state, account);
    const bool is_dealt = own != nullptr && own->is_dealt();
    std::vector<const Party*> shown;
    for (const auto& [game, party] : state.parties.all() | std::views::reverse) {
        const bool is_open = !is_held || (!is_dealt && is_expected_in(party, account));
        if (&party == own || (is_open && is_shown(party, account))) {
            shown.push_back(&party);
        }
    }
    std::ranges::stable_sort(shown, {}, [&](const Party* party) {
        return std::pair(party != own, party->leader != account && !party->is_private);
    });
    shown.resize(std::min(shown.size(), limits::parties_in_a_list));
    return shown;
}

std::vector<Option> ways_into(const Party& party) {
    std::vector<Option> options;
    if (party.has_free_seat() && party.mode != Mode::king) {
        options.push_back(party_option("Join " + party.name, "join " + party.name));
    }
    options.push_back(party_option("Watch " + party.name, "watch " + party.name));
    return options;
}

PartyView view_of(const ServerState& state, const Party& party) {
    PartyView view{party.name, host_of(state, party), mode_names.of(party.mode), party.capacity,
                   {},         party.spectators(),    party.has_started,         party.is_private};
    if (party.is_dealt()) {  // Its settings only serve to keep its members from changing it.
        view.mode.clear();
        view.is_private = false;
    }
    for (const Seat& seat : party.seats) {
        if (seat.account != nobody) {
            view.actors.push_back(
                {state.roster.name_of(seat.account), party.membership_of(seat.account)->role});
        }
    }
    return view;
}

std::string names_of(const ServerState& state, const Party& party,
                     const std::vector<AccountId>& accounts) {
    std::vector<std::string> names;
    for (const AccountId account :
         std::span(accounts).first(std::min(accounts.size(), most_names))) {
        const std::string& role = party.membership_of(account)->role;
        names.push_back(fmt::format("{}{}{}", state.roster.name_of(account),
                                    role.empty() ? "" : " the " + role,
                                    state.user_of(account) == nullptr ? " (away)" : ""));
    }
    return names.empty()
               ? "none"
               : fmt::format("{}{}", text::join(names, ", "),
                             accounts.size() > most_names
                                 ? fmt::format(" and {} more", accounts.size() - most_names)
                                 : "");
}

std::string left_characters_of(const ServerState& state, const Party& party) {
    std::vector<std::string> names;
    for (const Seat& seat : party.seats) {
        if (seat.account == nobody && party.has_started &&
            !state.config.game_info.has_shared_keyboard) {
            names.push_back(state.roster.name_of(seat.last_account));
        }
    }
    return names.empty() ? ""
                         : fmt::format(
                               "\nFree characters, with their things, were last played by: {}. "
                               "\"party sit NAME\" takes one over.",
                               text::join(names, ", "));
}

}  // namespace

bool has_dealt_groups(const ServerState& state) {
    return std::ranges::any_of(state.parties.all(), [](const auto& entry) {
        return entry.second.is_dealt() && !entry.second.has_ended;
    });
}

bool is_left_to_moderators(const ServerState& state, AccountId account) {
    const Member* member = state.roster.find(account);
    return (member == nullptr || !member->is_moderator()) && has_dealt_groups(state);
}

bool is_expected_in(const Party& party, AccountId account) {
    return account != nobody && (party.leader == account || value_under(party.passes, account));
}

std::string host_of(const ServerState& state, const Party& party) {
    return party.is_dealt() ? "a moderator" : state.roster.name_of(party.leader);
}

std::vector<Option> options_for(const ServerState& state, AccountId account) {
    if (const Party* party = state.parties.of(account)) {
        return menu_of(state, *party, account);
    }
    std::vector<Option> options;
    if (!is_left_to_moderators(state, account)) {
        options.push_back(party_option("Make a party", "new"));
    }
    for (const Party* party : parties_for(state, account)) {
        std::ranges::move(ways_into(*party), std::back_inserter(options));
    }
    return options;
}

Event list_of_parties(const ServerState& state, AccountId reader) {
    std::string lines;
    for (const Party* party : parties_for(state, reader)) {
        if (party->is_dealt()) {
            lines += fmt::format("\n  {}: a group of {}; {}", party->name, party->members.size(),
                                 party->has_started ? "playing" : "waiting to start");
            continue;
        }
        lines +=
            fmt::format("\n  {}: {} of {} seats taken, {} watching; {}, {}{}; host {}", party->name,
                        party->actors(), party->capacity, party->spectators(),
                        party->has_started ? "playing" : "gathering", mode_names.of(party->mode),
                        party->is_private ? ", private" : "", host_of(state, *party));
    }
    const char* lack =
        is_left_to_moderators(state, reader)
            ? "Players are dealt into groups here. Wait for a moderator to put you in one."
            : "There is no party yet.";
    return {.kind = EventKind::options,
            .text = lines.empty() ? lack : "Parties:" + lines,
            .cue = "Parties",
            .options = options_for(state, reader)};
}

std::string description_of(const ServerState& state, const Party& party) {
    if (party.is_dealt()) {
        return fmt::format("The group {} {}.\nMembers: {}.{}", party.name,
                           party.has_started ? "is playing" : "waits for a moderator to start it",
                           names_of(state, party, party.member_accounts()),
                           left_characters_of(state, party));
    }
    return fmt::format(
        "The party {}{}{}. Host: {}. Mode: {}{}.{}\nActors ({} of {}): {}.\nSpectators: {}.{}",
        party.name, party.is_private ? " (private)" : "",
        party.has_started ? " is playing" : " has not started", host_of(state, party),
        mode_names.of(party.mode),
        party.mode == Mode::timed ? ", with turns of " + duration_text(party.turn_seconds) : "",
        state.config.game_info.has_shared_keyboard
            ? fmt::format(" Keyboard: {}.", keyboard_names.of(party.keyboard))
            : "",
        party.actors(), party.capacity, names_of(state, party, party.actor_accounts()),
        names_of(state, party, party.spectator_accounts()), left_characters_of(state, party));
}

LobbyView lobby_for(const ServerState& state, AccountId account) {
    LobbyView lobby;
    for (const Party* party : parties_for(state, account)) {
        lobby.parties.push_back(view_of(state, *party));
        if (party != state.parties.of(account)) {
            lobby.parties.back().options = ways_into(*party);
        }
    }
    if (state.parties.of(account) != nullptr) {
        lobby.options = options_for(state, account);
    } else if (is_left_to_moderators(state, account)) {
        // One who waits sees the groups, but no way into them.
        for (const auto& [game, party] : state.parties.all()) {
            if (party.is_dealt() && lobby.parties.size() < limits::parties_in_a_list) {
                lobby.parties.push_back(view_of(state, party));
            }
        }
    }
    return lobby;
}

bool has_common_lobby(const ServerState& state, AccountId account) {
    return state.parties.of(account) == nullptr &&
           !(state.roster.find(account)->is_moderator() && has_dealt_groups(state)) &&
           std::ranges::none_of(state.parties.all(), [&](const auto& entry) {
               return is_expected_in(entry.second, account);
           });
}

}  // namespace stanze::server
