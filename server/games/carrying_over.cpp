#include "server/games/carrying_over.hpp"

#include <algorithm>
#include <tuple>

#include "schema/text/text.hpp"
#include "server/games/notices.hpp"

namespace stanze::server {
namespace {

void change(std::vector<Fact>& facts, const std::vector<Fact>& changes) {
    std::map<std::tuple<std::string, std::string, std::string>, Fact> latest;
    for (const Fact& fact : changes) {
        latest.insert_or_assign({fact.aspect, fact.subject, fact.item}, fact);
    }
    std::erase_if(facts, [&](const Fact& fact) {
        return latest.contains({fact.aspect, fact.subject, fact.item});
    });
    for (auto& [key, fact] : latest) {
        if (fact.value) {
            facts.push_back(std::move(fact));
        }
    }
}

std::string name_behind(const ServerState& state, GameId game, const EntityId& character) {
    if (const Party* party = state.parties.find(game)) {
        const auto seat = std::ranges::find(party->seats, character, &Seat::body);
        return seat == party->seats.end() || seat->account == nobody
                   ? "(a free seat)"
                   : state.roster.name_of(seat->account);
    }
    const auto& members = state.roster.all();
    const auto member =
        std::ranges::find(members, character, [](const auto& any) { return any.second.character; });
    return state.roster.name_of(member == members.end() ? nobody : member->first);
}

}  // namespace

world::Carryover carry_over(const world::Game& game, std::vector<Fact>& facts) {
    const world::Editing* editing = game.offers().editing;
    world::Carryover carried = editing != nullptr ? editing->carry_over(facts) : world::Carryover{};
    for (const world::ReloadNote& note : carried.reload_notes) {
        if (!note.for_player.name().empty()) {
            carried.changes.push_back(Notices::fact_for(note));
        }
    }
    if (!carried.changes.empty()) {
        change(facts, carried.changes);
    }
    return carried;
}

std::string worded(const ServerState& state, GameId game, const world::ReloadNote& note) {
    return note.player.empty() ? note.for_host
                               : text::filled(note.for_host, world::ReloadNote::player_blank,
                                              name_behind(state, game, note.player));
}

}  // namespace stanze::server
