#include "server/community/game_powers.hpp"

#include "schema/text/text.hpp"
#include "server/community/discipline.hpp"
#include "server/community/discretion.hpp"

namespace stanze::server {
namespace {

Venue& game_of_caller(Errand& errand) {
    House& house = errand.house;
    const Visitor* visitor =
        errand.caller != nullptr ? house.visitor_of(errand.caller->account) : nullptr;
    const GameId game = visitor != nullptr ? visitor->place.game : open_game;
    if (const Party* party = house.parties.find(game)) {
        if (const Member* host = house.roster.find(party->host);
            host != nullptr && host != errand.caller) {
            require_power_over(errand, *host);
        }
    } else if (house.has_lobby()) {
        deny("Here each party has its own game. Join or watch the one that you mean.");
    }
    return house.venue(game);
}

std::string name_of_game(Errand& errand, const Venue& venue) {
    const Party* party = errand.house.parties.find(venue.id());
    return party != nullptr ? "the game of the party " + party->name : "the open game";
}

void publish(Errand& errand, Venue& venue, Result<world::Outcome> outcome) {
    if (!outcome) {
        deny("{}", outcome.error());
    }
    venue.publish(std::move(*outcome), errand.entry);
}

}  // namespace

void reclaim(Errand& errand, std::string_view thing) {
    if (thing.empty()) {
        deny("Add the name of a thing.");
    }
    Venue& venue = game_of_caller(errand);
    Result<world::Outcome> outcome = venue.game().reclaim(std::string(thing));
    const std::string news = outcome ? public_text_of(*outcome) : "";
    publish(errand, venue, std::move(outcome));
    errand.audit("reclaim", nobody, fmt::format("{}, in {}", thing, name_of_game(errand, venue)));
    errand.answer("That is back within reach, in {}. Its players read: {}",
                  name_of_game(errand, venue), news);
}

void reset_world(Errand& errand, std::string_view confirmation) {
    Venue& venue = game_of_caller(errand);
    if (text::folded(confirmation) != "world") {
        deny(R"(That undoes everybody's progress in {}. If you are sure, type: {} reset world)",
             name_of_game(errand, venue), errand.typed("mod"));
    }
    publish(errand, venue, venue.game().reset());
    errand.audit("reset", nobody, name_of_game(errand, venue));
    errand.answer("You have reset {}.", name_of_game(errand, venue));
}

}  // namespace stanze::server
