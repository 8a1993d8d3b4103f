#pragma once

#include <string_view>

#include "agents/minds/context.hpp"

// These move a mind's needs, emotions and mood, as time passes and events happen.
namespace stanze::agents::feelings {

inline constexpr double pressing_need = 65;
inline constexpr double desperate_need = 85;

// This says what the mind was doing while some hours passed.
struct TimeSpent {
    double hours = 0;
    const Activity* activity = nullptr;
    EntityId place;
    bool is_work = false;
};

// Gives a new mind its needs, and an old one those of an edited world.
void fit_needs_to_world(MindContext& mind);
void pass_time(MindContext& mind, const TimeSpent& spent);

// Adds to an emotion, as strongly as the mind's personality takes it.
void feel(MindContext& mind, std::string_view emotion, double amount);
void relieve(MindContext& mind, std::string_view need, double amount);

double emotion(const MindContext& mind, std::string_view name);

// Returns null if it has no needs.
const Measure* worst_need(const MindContext& mind);

// Picks the mood for the body to show. It keeps to the one showing while that is nearly true.
std::string_view mood_to_show(const MindContext& mind, std::string_view showing);

}  // namespace stanze::agents::feelings
