#pragma once

#include "tests/faults/realm.hpp"
#include "tests/support/catch.hpp"
#include "world/state/facts.hpp"
#include "world/state/keepsakes.hpp"

namespace stanze::tests {

// What a realm would be after a crash.
class Stored {
public:
    explicit Stored(Realm& realm)
        : domain_(realm.line.address),
          roster_(unused_, realm.disk.read(&server::Tables::load)),
          facts_(realm.disk.read(&server::Tables::load_game, server::open_game).facts),
          journeys_(unused_, facts_),
          state_(world::state_from(realm.world, facts_)) {}

    // For each of this world's things: how often it is in a room here or there, or on its way.
    std::map<std::string, int> places_of_own_things(const Stored& other) const {
        std::map<std::string, int> places;
        const std::string mark = value_of("portals", "", "mark");
        for (const world::Entity& entity : state_.world().entities) {
            if (entity.kind == world::Kind::thing) {
                const Keepsake keepsake{mark, entity.id};
                places[entity.id.value] =
                    count(entity.id) + other.count({world::fact_of(keepsake).subject}) +
                    count_under_way(keepsake, other) + other.count_under_way(keepsake, *this);
            }
        }
        return places;
    }

    bool has_in_hand(const std::string& address, const EntityId& thing) {
        const world::Ref ref = state_.find(thing);
        return ref != world::none &&
               state_.place_of(ref) == state_.find(roster_.find(address)->character);
    }

    int rings_of(const std::string& address) {
        const server::Member* member = roster_.find(address);
        return member == nullptr
                   ? 0
                   : std::stoi('0' + value_of("number", member->character.value, "rings"));
    }

private:
    std::string value_of(const std::string& aspect, const std::string& subject,
                         const std::string& item) const {
        const auto fact = std::ranges::find_if(facts_, [&](const Fact& any) {
            return any.aspect == aspect && any.subject == subject && any.item == item;
        });
        return fact == facts_.end() ? "" : *fact->value;
    }

    // What is in a bag that has gone abroad waits there, off stage.
    int count(const EntityId& thing) const {
        const world::Ref ref = state_.find(thing);
        return ref != world::none && state_.place_of(ref) != world::none ? 1 : 0;
    }

    // A journey that the other side has taken in is only waiting to be forgotten.
    int count_under_way(const Keepsake& wanted, const Stored& other) const {
        std::ptrdiff_t found = 0;
        for (const auto& [address, journey] : journeys_.under_way()) {
            if (other.journeys_.verdict_on(domain_, journey.traveller) != "") {
                found +=
                    std::ranges::count_if(journey.traveller.belongings, [&](const Keepsake& any) {
                        return any.home == wanted.home && any.id == wanted.id;
                    });
            }
        }
        return static_cast<int>(found);
    }

    std::string domain_;
    server::Journal unused_;
    server::Roster roster_;
    std::vector<Fact> facts_;
    server::Journeys journeys_;
    world::State state_;
};

}  // namespace stanze::tests
