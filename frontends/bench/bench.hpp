#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// `stanze bench`. It loads only servers that it has started itself, on loopback.
namespace stanze::bench {

inline constexpr int most_players = 30'000;
inline constexpr int most_seconds = 86'400;
inline constexpr int most_rounds = 9;
inline constexpr int most_flood = 10'000;
inline constexpr int room_size = 20;

// What is left out is as the trial has it.
struct Plan {
    std::string trial;
    std::vector<int> players;
    std::optional<int> seconds;
    int rounds = 3;
    int seconds_between_actions = 10;
    int flood = 0;  // Commands a second, from one more account.
    std::vector<std::string> peers;
    std::filesystem::path stanze;

    int players_or(int usual) const { return players.empty() ? usual : players.back(); }
};

std::vector<std::string> trial_names();

// Each prints its figures, and throws a Failure if anything was lost.
void run(const Plan& plan);
void measure_speech(const Plan& plan);
void measure_arrivals(const Plan& plan);
void measure_players(const Plan& plan);
void measure_soak(const Plan& plan);
void measure_commands(const Plan& plan);

}  // namespace stanze::bench
