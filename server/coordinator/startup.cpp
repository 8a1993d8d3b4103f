#include "server/coordinator/startup.hpp"

#include "server/commands/table.hpp"

namespace stanze::server {
namespace {

// Nobody loses a seat that they hold.
void fit_seats(ServerState& state, const Games& games, const Party& party) {
    const GameInfo& info = state.config.game_info;
    const int seats =
        std::max(std::clamp(party.capacity, info.least_seats, info.most_seats), party.actors());
    if (seats != party.capacity) {
        games.report(fmt::format("Party {}: its seats go from {} to {}.", party.name,
                                 party.capacity, seats));
        state.parties.set(party, &PartySettings::capacity, seats);
    }
}

void fit_roles(ServerState& state, const Games& games, const Party& party) {
    for (const Membership& member : party.members) {
        if (!member.role.empty() && std::ranges::count(state.config.game_info.roles, member.role,
                                                       &GameInfo::Role::name) == 0) {
            games.report(fmt::format(R"(Party {}: {} had chosen the role "{}", which is gone.)",
                                     party.name, state.roster.name_of(member.account),
                                     member.role));
            state.parties.set_role(party, member.account, {});
        }
    }
}

}  // namespace

void start_games(ServerState& state, Games& games, Store& store, Journal& journal) {
    state.languages = games.open_game_itself().written_in();
    std::vector<std::string> taken_names = games.open_game_itself().reserved_names();
    if (state.config.has_community()) {
        std::ranges::copy(command_words(in_english), std::back_inserter(taken_names));
        for (const Language language : state.languages) {
            std::ranges::copy(command_words(language), std::back_inserter(taken_names));
        }
    }
    state.roster.reserve(std::move(taken_names));
    SavedGame saved = store.read(&Tables::load_game, open_game);
    state.load_portals(saved.facts);
    games.start(std::move(saved));
    journal.lazily([&] {
        for (const auto& [game, party] : state.parties.all()) {
            fit_seats(state, games, party);
            fit_roles(state, games, party);
        }
    });
}

}  // namespace stanze::server
