#pragma once

#include <string>
#include <string_view>

#include "agents/minds/psyche.hpp"

// Needs, emotions and mood: how time and events move them.
namespace stanze::agents::feelings {

inline constexpr double pressing_need = 65;
inline constexpr double desperate_need = 85;

// How a stretch of time was spent.
struct Spell {
    double hours = 0;
    const Activity* activity = nullptr;
    EntityId place;
    bool is_work = false;
};

// Gives a new mind its needs, and an old one those of an edited world.
void settle(Psyche& psyche);
void live(Psyche& psyche, const Spell& spell);

// As strongly as its personality takes it.
void feel(Psyche& psyche, std::string_view emotion, double amount);
void relieve(Psyche& psyche, std::string_view need, double amount);

double emotion(const Psyche& psyche, std::string_view name);

// Null if it has none.
const Measure* worst_need(const Psyche& psyche);

// One of the moods that a body can show. It keeps to the one that is showing while that is nearly
// true.
std::string_view mood_to_show(const Psyche& psyche, std::string_view showing);

}  // namespace stanze::agents::feelings
