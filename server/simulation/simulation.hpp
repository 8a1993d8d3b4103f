#pragma once

#include <map>
#include <memory>
#include <unordered_map>

#include "agents/minds/mind.hpp"
#include "agents/runtime/manual_scheduler.hpp"
#include "server/simulation/local_channel.hpp"

namespace stanze::server {

// Runs the real coordinator with no XMPP and no store, in time that passes only when it is told to.
// With one seed and the same commands, it does the same every time.
class Simulation final : private UpdateSink {
public:
    // The game is to report each wish to wait.
    using GameMaker = std::function<std::unique_ptr<world::Game>(
        const std::function<void(std::int64_t seconds)>& on_wait)>;

    struct Options {
        std::optional<unsigned> minds_seed;  // Without one, no mind runs.
        std::chrono::sys_seconds start = std::chrono::sys_days(std::chrono::year(2000) / 1 / 1);
        UpdateSink* chat = nullptr;  // It gets the updates of connections that are not channels.
    };

    Simulation(const GameMaker& make_game, const Options& options);

    // The channel is to be started by its agent.
    agents::Channel& channel_for(const std::string& player, LanguageWish wish = {});

    // Finishes all that takes no time, such as a story's turn.
    void settle() { scheduler_.advance(); }
    void pass(agents::Clock::duration time) { scheduler_.advance(time); }

    // Passes the time that a command takes: a second, or as long as its player wished to wait.
    void finish_step(const std::function<bool()>& has_news);

    world::Game& game() { return *game_; }
    Coordinator& coordinator() { return coordinator_; }
    agents::Scheduler& scheduler() { return scheduler_; }
    std::map<EntityId, agents::Mind>& minds() { return minds_; }

private:
    LocalChannel& add_channel(Caller caller);
    void deliver(std::span<const Connection> connections, const Update& update) override;
    void closed(const Connection& /*connection*/) override {}

    UpdateSink* chat_;
    std::optional<std::int64_t> wish_to_wait_;
    agents::ManualScheduler scheduler_;
    std::unique_ptr<world::Game> game_;
    NoStore store_;
    Coordinator coordinator_;
    std::unordered_map<std::string, LocalChannel> channels_;
    std::map<EntityId, agents::Mind> minds_;
};

}  // namespace stanze::server
