#pragma once

#include <concepts>
#include <list>
#include <memory>
#include <string>

#include "agents/bots/behaviours.hpp"
#include "agents/client/channel.hpp"

namespace stanze::agents {

// An agent is a player that is run by behaviours.
class Agent final : private Channel::Observer {
public:
    Agent(Scheduler& scheduler, Channel& channel, Task on_end);

    // Returns the behaviour as it is kept, so that the caller can finish it early.
    template <std::derived_from<Behaviour> Kind>
    std::shared_ptr<Kind> add(Kind behaviour) {
        auto kept = std::make_shared<Kind>(std::move(behaviour));
        adopt(kept);
        return kept;
    }

    // Each is carried out once and in order, even if the connection breaks.
    void send(std::string line) { channel_.send(Line{std::move(line)}); }
    void send(Command command) { channel_.send(std::move(command)); }

    // Leaves the world, once all that was sent has been answered.
    void stop();

    const View& view() const { return channel_.view(); }
    const std::vector<std::string>& actions() const { return channel_.mirror().actions(); }
    std::size_t unanswered() const { return channel_.unanswered(); }
    Scheduler& scheduler() { return scheduler_; }

private:
    void adopt(const std::shared_ptr<Behaviour>& behaviour);
    void on_update(const Update& update) override;
    void on_status(Channel::Status status) override;
    void end_if_due();

    Scheduler& scheduler_;
    Channel& channel_;
    Task on_end_;
    std::list<std::shared_ptr<Behaviour>> behaviours_;
    bool has_joined_ = false;
    bool is_stopping_ = false;
};

// Joins a world by its invitation, as `stanze play` would, and returns when the agent has stopped
// or quit. `set_up` adds its behaviours. Throws a Failure if it cannot join.
void play(const std::string& invitation, const std::string& name, const Deed& set_up);

}  // namespace stanze::agents
