#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// These are the trials of `stanze bench`. Each prints its figures, and throws a Failure if anything
// was lost. They load only servers that they have started themselves, on loopback.
namespace stanze::bench {

inline constexpr int most_players = 30'000;
inline constexpr int most_seconds = 86'400;
inline constexpr int most_rounds = 9;
inline constexpr int most_flood = 10'000;
inline constexpr int room_size = 20;

// A plan holds the command's arguments. Each trial has its own defaults for those that are missing.
struct TrialPlan {
    std::string trial;
    std::vector<int> players;
    std::optional<int> seconds;
    int rounds = 3;
    int seconds_between_actions = 10;
    int flood = 0;  // One more account sends so many commands a second.
    std::vector<std::string> peers;
    std::filesystem::path stanze;

    int players_or(int usual) const { return players.empty() ? usual : players.back(); }
};

// frontends/cli/bench/main.cpp has a function for each name.
inline constexpr std::array trial_names{"arrivals", "commands", "players", "soak", "speech"};

void measure_arrivals(const TrialPlan& plan);
void measure_commands(const TrialPlan& plan);
void measure_players(const TrialPlan& plan);
void measure_soak(const TrialPlan& plan);
void measure_speech(const TrialPlan& plan);

}  // namespace stanze::bench
