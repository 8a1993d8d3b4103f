#pragma once

#include <random>
#include <string_view>

#include "agents/minds/route_map.hpp"
#include "schema/protocol/mind_state.hpp"

namespace stanze::agents {

// The parts of a mind share this data. Only the view and the situation change from outside.
struct MindContext {
    MindContext(const View& seen, unsigned seed) : view(seen), random(seed) {}

    const View& view;
    Situation situation;
    Briefing briefing;
    MindState state;
    RouteMap routes;
    std::minstd_rand random;

    const MindDescription& description() const { return briefing.mind; }
    const EntityId& here() const { return view.scene.room.id; }
    const PersonView* self() const { return view.scene.find_person(view.self); }
    bool is_asleep() const;
    bool is_on_duty() const { return !situation.shift || situation.shift->cover(situation.hour); }
    bool sees_a_player() const;

    // Returns a value from -1 to 1, which is 0 for a mind with no personality.
    double trait(int Personality::* factor) const;

    // Each of the qualities adds from about -1 to 1.
    double liking_for(const std::vector<std::string>& qualities) const;
    double liking_for(const Activity& activity, const EntityId& place) const;

    double hours_in(double seconds) const { return seconds / std::max(situation.hour_seconds, 1); }
    std::size_t pick_below(std::size_t count) { return random() % count; }
    double between(double least, double most);
    bool happens(double chance) { return between(0, 1) < chance; }
};

// Returns what is left of an amount after so many hours.
double faded(double amount, double hours, double half_life);

// Returns the measure's amount, and first adds the measure if it is missing.
double& amount_in(std::vector<Measure>& measures, std::string_view what);

}  // namespace stanze::agents
