#include "server/parties/listing.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "server/community/times.hpp"
#include "server/parties/settings.hpp"

namespace stanze::server {
namespace {

constexpr std::size_t most_names = 30;

bool is_shown(const Party& party, AccountId account) {
    const bool is_set_aside = party.members.empty() && !party.has_started;
    return !party.has_ended && (!is_set_aside || party.host == account) &&
           (!party.is_private || party.welcomes(account));
}

// The account's own, then those that it hosts or is invited to, then the newest.
std::vector<Party*> parties_for(House& house, AccountId account) {
    Party* own = house.parties.of(account);
    std::vector<Party*> shown;
    for (auto& [game, party] : house.parties.all() | std::views::reverse) {
        if (&party == own || is_shown(party, account)) {
            shown.push_back(&party);
        }
    }
    std::ranges::stable_sort(shown, {}, [&](const Party* party) {
        return std::pair(party != own, party->host != account && !party->is_private);
    });
    shown.resize(std::min(shown.size(), limits::parties_in_a_list));
    return shown;
}

PartyView view_of(House& house, Party& party) {
    PartyView view{party.name,
                   house.roster.name_of(party.host),
                   name_of(party.mode),
                   party.capacity,
                   {},
                   party.audience(),
                   party.has_started,
                   party.is_private};
    for (const Seat& seat : party.seats) {
        if (seat.account != nobody) {
            view.actors.push_back(
                {house.roster.name_of(seat.account), party.membership_of(seat.account)->role});
        }
    }
    return view;
}

std::string names_of(House& house, Party& party, const std::vector<AccountId>& accounts) {
    std::vector<std::string> names;
    for (const AccountId account :
         std::span(accounts).first(std::min(accounts.size(), most_names))) {
        const std::string& role = party.membership_of(account)->role;
        names.push_back(fmt::format("{}{}{}", house.roster.name_of(account),
                                    role.empty() ? "" : " the " + role,
                                    house.visitor_of(account) == nullptr ? " (away)" : ""));
    }
    return names.empty()
               ? "none"
               : fmt::format("{}{}", fmt::join(names, ", "),
                             accounts.size() > most_names
                                 ? fmt::format(" and {} more", accounts.size() - most_names)
                                 : "");
}

std::string left_characters_of(House& house, const Party& party) {
    std::vector<std::string> names;
    for (const Seat& seat : party.seats) {
        if (seat.account == nobody && party.has_started && !house.rules.programme.is_story) {
            names.push_back(house.roster.name_of(seat.last_account));
        }
    }
    return names.empty() ? ""
                         : fmt::format(
                               "\nFree characters, with their things, were last played by: {}. "
                               "\"party sit NAME\" takes one over.",
                               fmt::join(names, ", "));
}

}  // namespace

std::vector<Option> options_for(House& house, AccountId account) {
    if (Party* party = house.parties.of(account)) {
        return menu_of(house, *party, account);
    }
    std::vector<Option> options{party_option("Make a party", "new")};
    for (const Party* party : parties_for(house, account)) {
        if (party->has_free_seat() && party->mode != Mode::king) {
            options.push_back(party_option("Join " + party->name, "join " + party->name));
        }
        options.push_back(party_option("Watch " + party->name, "watch " + party->name));
    }
    return options;
}

Event whats_on(House& house, const Member& reader) {
    std::string lines;
    for (Party* party : parties_for(house, reader.account)) {
        lines +=
            fmt::format("\n  {}: {} of {} seats taken, {} watching; {}, {}{}; host {}", party->name,
                        party->actors(), party->capacity, party->audience(),
                        party->has_started ? "playing" : "gathering", name_of(party->mode),
                        party->is_private ? ", private" : "", house.roster.name_of(party->host));
    }
    return {.kind = EventKind::options,
            .text = lines.empty() ? "There is no party yet." : "Parties:" + lines,
            .cue = "Parties",
            .options = options_for(house, reader.account)};
}

std::string description_of(House& house, Party& party) {
    return fmt::format(
        "The party {}{}{}. Host: {}. Mode: {}{}.{}\nActors ({} of {}): {}.\nSpectators: {}.{}",
        party.name, party.is_private ? " (private)" : "",
        party.has_started ? " is playing" : " has not started", house.roster.name_of(party.host),
        name_of(party.mode),
        party.mode == Mode::timed ? ", with turns of " + duration_text(party.turn_seconds) : "",
        house.rules.programme.is_story ? fmt::format(" Keyboard: {}.", name_of(party.keyboard))
                                       : "",
        party.actors(), party.capacity, names_of(house, party, party.actor_accounts()),
        names_of(house, party, party.spectator_accounts()), left_characters_of(house, party));
}

Event account_of(House& house, Party& party, AccountId reader) {
    return {.kind = EventKind::options,
            .text = description_of(house, party),
            .cue = "Party",
            .options = options_for(house, reader)};
}

LobbyView lobby_for(House& house, AccountId account) {
    LobbyView lobby;
    for (Party* party : parties_for(house, account)) {
        lobby.parties.push_back(view_of(house, *party));
    }
    if (house.parties.of(account) != nullptr) {
        lobby.options = options_for(house, account);
    }
    return lobby;
}

bool has_common_lobby(House& house, AccountId account) {
    return house.parties.of(account) == nullptr &&
           std::ranges::none_of(house.parties.all(), [&](const auto& entry) {
               return entry.second.host == account ||
                      (entry.second.is_private && entry.second.welcomes(account));
           });
}

}  // namespace stanze::server
