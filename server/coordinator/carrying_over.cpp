#include "server/coordinator/carrying_over.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "schema/text/text.hpp"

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

std::string name_behind(House& house, GameId game, const EntityId& character) {
    if (const Party* party = house.parties.find(game)) {
        const auto seat = std::ranges::find(party->seats, character, &Seat::body);
        return seat == party->seats.end() || seat->account == nobody
                   ? "(a free seat)"
                   : house.roster.name_of(seat->account);
    }
    const auto& members = house.roster.all();
    const auto member =
        std::ranges::find(members, character, [](const auto& any) { return any.second.character; });
    return house.roster.name_of(member == members.end() ? nobody : member->first);
}

// Nobody loses a seat that they hold.
void fit_seats(House& house, Party& party) {
    const Programme& programme = house.rules.programme;
    const int seats = std::max(
        std::clamp(party.capacity, programme.least_seats, programme.most_seats), party.actors());
    if (const int before = std::exchange(party.capacity, seats); before != seats) {
        party.store_charter(house.unwritten);
        house.report(
            fmt::format("Party {}: its seats go from {} to {}.", party.name, before, seats));
    }
}

void fit_roles(House& house, Party& party) {
    for (Membership& member : party.members) {
        if (!member.role.empty() && std::ranges::count(house.rules.programme.roles, member.role,
                                                       &Programme::Role::name) == 0) {
            house.report(fmt::format(R"(Party {}: {} had chosen the role "{}", which is gone.)",
                                     party.name, house.roster.name_of(member.account),
                                     std::exchange(member.role, {})));
            house.unwritten.emplace_back(member);
        }
    }
}

}  // namespace

world::Carryover carry_over(const world::Game& game, std::vector<Fact>& facts) {
    world::Carryover carried = game.carry_over(facts);
    for (const world::Upshot& upshot : carried.upshots) {
        if (!upshot.for_player.empty()) {
            carried.changes.push_back(Notices::fact_for(upshot));
        }
    }
    if (!carried.changes.empty()) {
        change(facts, carried.changes);
    }
    return carried;
}

std::string worded(House& house, GameId game, const world::Upshot& upshot) {
    return upshot.player.empty() ? upshot.for_host
                                 : text::filled(upshot.for_host, world::Upshot::player_blank,
                                                name_behind(house, game, upshot.player));
}

void fit_parties(House& house) {
    for (auto& [game, party] : house.parties.all()) {
        fit_seats(house, party);
        fit_roles(house, party);
    }
}

}  // namespace stanze::server
