#pragma once

#include <map>
#include <ostream>
#include <string>

#include "frontends/cli/input/arguments.hpp"
#include "frontends/cli/input/loaded_world.hpp"
#include "server/simulation/simulation.hpp"

namespace stanze::cli {

// This plays typed lines in a simulation. What the first player reads is printed as it is, and what
// any other reads comes after their name in brackets.
class SoloGame final : private server::UpdateSink {
public:
    SoloGame(const LoadedWorld& loaded, std::string first_player, std::ostream& output,
             bool has_minds, server::LanguageWish wish, unsigned seed = 0);

    // "bo> take lamp" is typed by bo.
    void play(std::string_view typed);
    bool has_players();

private:
    server::Caller caller_for(const std::string& typed);
    void deliver(std::span<const server::Connection> connections, const Update& update) override;
    void closed(const server::Connection& /*connection*/) override {}

    std::string first_player_;
    server::LanguageWish wish_;  // Every player has it.
    std::ostream& output_;
    std::map<std::string, std::string> names_;  // Each folded name maps to its first spelling.
    OrderId last_order_ = 0;
    bool is_story_;
    bool has_minds_;
    bool has_printed_ = false;
    server::Simulation simulation_;
};

// Plays the lines of standard input, for `play --solo`.
void play_solo(const PlayArguments& arguments);

}  // namespace stanze::cli
