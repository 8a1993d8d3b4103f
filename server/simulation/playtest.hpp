#pragma once

#include "schema/protocol/codec.hpp"
#include "server/simulation/simulation.hpp"

namespace stanze::server {

// Keeps one bot in lock-step with a world and its minds. Each step is a command, a second of the
// world's time, and a report.
class Playtest final : private agents::Channel::Observer {
public:
    Playtest(const Simulation::GameMaker& make_game, const std::string& name, unsigned seed,
             LanguageWish wish = {});

    // In a native world, an empty line only lets the second pass.
    void step(std::string line);

    // Reports on the last step or, before the first, on the opening. It is valid until the next.
    protocol::Report report() const { return {events_, channel_.view(), actions_, has_stepped_}; }
    bool has_quit() const { return has_quit_; }
    Simulation& simulation() { return simulation_; }

private:
    void on_update(const Update& update) override;

    Simulation simulation_;
    agents::Channel& channel_;
    std::vector<Event> events_;
    std::vector<std::string> actions_;
    Language language_;
    bool has_stepped_ = false;
    bool has_quit_ = false;
};

}  // namespace stanze::server
