#include "server/commands/groups.hpp"

#include <algorithm>
#include <charconv>

#include "schema/text/text.hpp"

namespace stanze::server {
namespace {

std::optional<Target> group_with_id(const ServerState& state, std::string_view word) {
    std::int64_t number = 0;
    if (!word.starts_with('#') || std::from_chars(word.begin() + 1, word.end(), number) !=
                                      std::from_chars_result{word.end(), {}}) {
        return std::nullopt;
    }
    const Party* party = state.parties.find(GameId{number});
    return party != nullptr || GameId{number} == open_game ? std::optional(target_of(party))
                                                           : std::nullopt;
}

// A party's name may have several words, and the longest that fits is meant.
const Party* take_party(const Parties& parties, std::string_view& text) {
    constexpr std::size_t most_bytes_of_a_character = 4;
    const Party* found = nullptr;
    std::size_t length = 0;
    const std::size_t most =
        std::min(text.size(), most_bytes_of_a_character * limits::name_characters);
    for (std::size_t end = 1; end <= most; ++end) {
        const bool is_boundary = end == text.size() || text[end] == ' ';
        if (const Party* party = is_boundary ? parties.named(text.substr(0, end)) : nullptr) {
            found = party;
            length = end;
        }
    }
    text = text::trimmed(text.substr(length));
    return found;
}

}  // namespace

Target target_of(const Party* party) {
    return party != nullptr ? Target{party->game, party, nullptr, party->name} : Target{};
}

Message Target::label() const {
    return name.empty() ? "groups.open_game"_msg : Message::verbatim(name);
}

Target take_target(const CommandContext& context, std::string_view& text) {
    if (text.empty()) {
        deny("groups.needs_target"_msg);
    }
    const auto [word, rest] = text::first_word(text);
    if (auto group = group_with_id(context.state, word)) {
        text = rest;
        return std::move(*group);
    }
    const bool is_marked = word.starts_with('@');
    const Member* player = context.roster.named(std::string_view(word).substr(is_marked ? 1 : 0));
    if (const Party* party =
            is_marked && player != nullptr ? nullptr : take_party(context.parties, text)) {
        return target_of(party);
    }
    if (player == nullptr) {
        deny("groups.not_in_overview"_msg,
             {{"name", text.substr(0, text.find(' '))}, {"mod", context.typed("mod")}});
    }
    text = rest;
    const Party* party = context.parties.of(player->account);
    return {party != nullptr ? party->game : open_game, party, player, player->name};
}

Target target_called(const CommandContext& context, std::string_view text) {
    std::string_view rest = text;
    Target target = take_target(context, rest);
    if (!rest.empty()) {
        deny("groups.unknown"_msg, {{"name", text}});
    }
    return target;
}

const Party& group_called(const CommandContext& context, std::string_view text) {
    const Target target = target_called(context, text);
    if (target.party == nullptr) {
        deny(target.player != nullptr ? "groups.in_none"_msg : "groups.needs_party"_msg,
             {{"name", target.name}});
    }
    return *target.party;
}

std::string id_of_group(GameId game) {
    return '#' + std::to_string(static_cast<std::int64_t>(game));
}

std::vector<const Party*> dealt_groups(const ServerState& state) {
    std::vector<const Party*> groups;
    for (const auto& [game, party] : state.parties.all()) {
        if (party.is_dealt()) {
            groups.push_back(&party);
        }
    }
    return groups;
}

void require_power_over(const CommandContext& context, const Party& party) {
    if (const Member* leader = context.roster.find(party.leader);
        leader != nullptr && leader != context.caller) {
        context.require_power_over(*leader);
    }
}

// Under "stanze web", the first who come are put into the owner's party, and have not chosen it.
bool is_waiting(const ServerState& state, const Member& member) {
    const Party* party = state.parties.of(member.account);
    const Member* leader = party != nullptr ? state.roster.find(party->leader) : nullptr;
    return !member.is_moderator() &&
           (party == nullptr ||
            (leader != nullptr && (!party->has_started || leader->is_moderator())));
}

std::vector<AccountId> players_of(const ServerState& state, const Party& party) {
    std::vector<AccountId> accounts;
    for (const Membership& member : party.members) {
        if (!member.is_visit() && (state.config.game_info.has_shared_keyboard ||
                                   party.seat_of(member.account) != nullptr)) {
            accounts.push_back(member.account);
        }
    }
    return accounts;
}

int largest_group(const ServerState& state) {
    const GameInfo& info = state.config.game_info;
    return info.has_shared_keyboard
               ? std::min(limits::seats_of_a_party - 1, state.config.most_spectators) + 1
               : info.most_seats;
}

int players_short(const ServerState& state, const Party& party) {
    const GameInfo& info = state.config.game_info;
    return std::max(info.least_seats - static_cast<int>(players_of(state, party).size()), 0);
}

bool is_full(const ServerState& state, const Party& party) {
    return state.config.game_info.has_shared_keyboard
               ? std::ssize(players_of(state, party)) >= largest_group(state)
               : !party.has_free_seat();
}

std::vector<const OnlineUser*> present_players(const CommandContext& context,
                                               const Target& target) {
    const GameInstance* instance = context.games.awake(target.game);
    std::vector<const OnlineUser*> users =
        instance != nullptr ? instance->users() : std::vector<const OnlineUser*>{};
    std::erase_if(users, [&](const OnlineUser* user) {
        return !user->is_player() || user->place.is_watching ||
               (target.player != nullptr && user->member != target.player);
    });
    for (const Attempt& attempt : context.state.tallies.of(target.game).attempts) {
        std::ranges::stable_partition(users, [&](const OnlineUser* user) {
            return user->member->account == attempt.account;
        });
    }
    return users;
}

std::vector<EntityId> characters_of(const std::vector<const OnlineUser*>& users) {
    std::vector<EntityId> characters;
    characters.reserve(users.size());
    for (const OnlineUser* user : users) {
        characters.push_back(user->place.character);
    }
    return characters;
}

}  // namespace stanze::server
