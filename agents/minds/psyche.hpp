#pragma once

#include <random>
#include <string_view>

#include "agents/minds/atlas.hpp"
#include "schema/minds/mind_state.hpp"

namespace stanze::agents {

// All that a mind goes by. Only its view and its situation come from outside.
struct Psyche {
    Psyche(const View& seen, unsigned seed) : view(seen), random(seed) {}

    const View& view;
    Situation situation;
    Briefing briefing;
    MindState state;
    Atlas atlas;
    std::minstd_rand random;

    const MindDescription& mind() const { return briefing.mind; }
    const EntityId& here() const { return view.scene.room.id; }
    const PersonView* self() const { return view.scene.find_person(view.self); }
    bool is_asleep() const;
    bool is_on_duty() const { return !situation.shift || situation.shift->cover(situation.hour); }
    bool sees_a_player() const;

    // From -1 to 1; 0 for a mind with no personality.
    double trait(int Personality::* factor) const;

    // From about -1 to 1 for each of the qualities.
    double liking_for(const std::vector<std::string>& qualities) const;
    double liking_for(const Activity& activity, const EntityId& place) const;

    double hours_in(double seconds) const { return seconds / std::max(situation.hour_seconds, 1); }
    std::size_t pick_below(std::size_t count) { return random() % count; }
    double between(double least, double most);
    bool happens(double chance) { return between(0, 1) < chance; }
};

// What is left of it after so long.
double faded(double amount, double hours, double half_life);

// Adds it if there is none.
double& amount_in(std::vector<Measure>& measures, std::string_view what);

}  // namespace stanze::agents
