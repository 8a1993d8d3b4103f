#include "server/sessions/party_list.hpp"

#include <algorithm>
#include <ranges>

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

std::vector<Option> open_ways_into(const Party& party, Language language) {
    return ways_into(party, party.has_free_seat() && party.mode != Mode::king, language);
}

PartyView view_of(const ServerState& state, const Party& party, Language language) {
    PartyView view{.name = party.name,
                   .host = host_of(state, party).in(language),
                   .mode = mode_names.of(party.mode),
                   .seats = party.capacity,
                   .spectators = party.spectators(),
                   .started = party.has_started,
                   .is_private = party.is_private};
    if (party.is_dealt()) {  // Its settings only serve to keep its members from changing it.
        view.mode.clear();
        view.is_private = false;
    }
    for (const Seat& seat : party.seats) {
        if (seat.account != nobody) {
            view.actors.push_back({state.roster.name_of(seat.account),
                                   state.config.game_info.translated(
                                       party.membership_of(seat.account)->role, language)});
        }
    }
    return view;
}

Message names_of(const ServerState& state, const Party& party,
                 const std::vector<AccountId>& accounts, Language language) {
    if (accounts.empty()) {
        return "party.nobody"_msg;
    }
    std::vector<Message> names;
    const std::size_t shown = std::min(accounts.size(), most_names);
    for (const AccountId account : std::span(accounts).first(shown)) {
        const std::string& role = party.membership_of(account)->role;
        names.push_back({"party.member"_msg,
                         {{"name", state.roster.name_of(account)},
                          {"cast", !role.empty()},
                          {"role", state.config.game_info.translated(role, language)},
                          {"away", state.user_of(account) == nullptr}}});
    }
    return {
        "party.members"_msg,
        {{"names", Message::joined(std::move(names), ", ")}, {"more", accounts.size() - shown}}};
}

Message left_characters_of(const ServerState& state, const Party& party) {
    std::vector<Message> names;
    for (const Seat& seat : party.seats) {
        if (seat.account == nobody && party.has_started &&
            !state.config.game_info.has_shared_keyboard) {
            names.push_back(state.roster.label_of(seat.last_account));
        }
    }
    return names.empty()
               ? Message()
               : Message("party.left_characters"_msg, {{"names", Message::joined(names, ", ")}});
}

Message line_in_list(const ServerState& state, const Party& party) {
    if (party.is_dealt()) {
        return {"party.dealt_in_list"_msg,
                {{"name", party.name},
                 {"count", party.members.size()},
                 {"started", party.has_started}}};
    }
    return {"party.in_list"_msg,
            {{"name", party.name},
             {"actors", party.actors()},
             {"seats", party.capacity},
             {"spectators", party.spectators()},
             {"started", party.has_started},
             {"mode", name_of_mode(party.mode)},
             {"private", party.is_private},
             {"host", host_of(state, party)}}};
}

}  // namespace

Message name_of_mode(Mode mode) {
    return {"party.mode"_msg, {{"mode", mode_names.of(mode)}}};
}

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

Message host_of(const ServerState& state, const Party& party) {
    return party.is_dealt() ? "party.dealer"_msg : state.roster.label_of(party.leader);
}

std::vector<Option> options_for(const ServerState& state, AccountId account, Language language) {
    if (const Party* party = state.parties.of(account)) {
        return menu_of(state, *party, account, language);
    }
    std::vector<Option> options;
    if (!is_left_to_moderators(state, account)) {
        options.push_back(party_option("party_menu.make"_msg, "new", language));
    }
    for (const Party* party : parties_for(state, account)) {
        std::ranges::move(open_ways_into(*party, language), std::back_inserter(options));
    }
    return options;
}

Telling list_of_parties(const ServerState& state, AccountId reader, Language language) {
    std::vector<Message> lines{"party.list"_msg};
    for (const Party* party : parties_for(state, reader)) {
        lines.push_back(line_in_list(state, *party));
    }
    if (lines.size() == 1) {
        lines.front() = is_left_to_moderators(state, reader) ? "party.list_of_dealt"_msg
                                                             : "party.empty_list"_msg;
    }
    return {Message::joined(std::move(lines), "\n  "),
            {.kind = EventKind::options,
             .cue = in_words(language, "party_menu.parties"_msg),
             .options = options_for(state, reader, language)}};
}

Message description_of(const ServerState& state, const Party& party, Language language) {
    if (party.is_dealt()) {
        const Message group(
            "party.dealt_description"_msg,
            {{"name", party.name},
             {"started", party.has_started},
             {"members", names_of(state, party, party.member_accounts(), language)}});
        return Message::joined({group, left_characters_of(state, party)}, "\n");
    }
    const Message description(
        "party.description"_msg,
        {{"name", party.name},
         {"private", party.is_private},
         {"started", party.has_started},
         {"host", host_of(state, party)},
         {"mode", name_of_mode(party.mode)},
         {"timed", party.mode == Mode::timed},
         {"duration", duration_text(party.turn_seconds)},
         {"keyboard",
          state.config.game_info.has_shared_keyboard ? keyboard_names.of(party.keyboard) : "none"},
         {"count", party.actors()},
         {"seats", party.capacity},
         {"actors", names_of(state, party, party.actor_accounts(), language)},
         {"spectators", names_of(state, party, party.spectator_accounts(), language)}});
    return Message::joined({description, left_characters_of(state, party)}, "\n");
}

LobbyView lobby_for(const ServerState& state, AccountId account, Language language) {
    LobbyView lobby;
    for (const Party* party : parties_for(state, account)) {
        lobby.parties.push_back(view_of(state, *party, language));
        if (party != state.parties.of(account)) {
            lobby.parties.back().options = open_ways_into(*party, language);
        }
    }
    if (state.parties.of(account) != nullptr) {
        lobby.options = options_for(state, account, language);
    } else if (is_left_to_moderators(state, account)) {
        // One who waits sees the groups, but no way into them.
        for (const auto& [game, party] : state.parties.all()) {
            if (party.is_dealt() && lobby.parties.size() < limits::parties_in_a_list) {
                lobby.parties.push_back(view_of(state, party, language));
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
