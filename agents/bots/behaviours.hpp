#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "agents/bots/filter.hpp"
#include "agents/runtime/scheduler.hpp"

namespace stanze::agents {

class Agent;

using Deed = std::function<void(Agent&)>;
using Reaction = std::function<void(Agent&, const Event&)>;

// A behaviour is one thing that an agent does. All run on one thread, and none may block.
class Behaviour {
public:
    virtual ~Behaviour() = default;

    // This is called once the agent is in the world.
    virtual void start(Agent& /*agent*/) {}
    virtual void on_event(Agent& /*agent*/, const Event& /*event*/) {}

    // Nothing of it runs after this.
    void finish();
    bool is_finished() const { return is_finished_; }

protected:
    // A behaviour has one timer, so this cancels the last.
    void set_timer(Agent& agent, Clock::duration delay, Task task);
    void cancel_timer() { timer_.reset(); }

private:
    Timer timer_;
    bool is_finished_ = false;
};

// This runs once: after a delay, or at the first event that passes the filter.
class OneShot final : public Behaviour {
public:
    explicit OneShot(Deed deed) : OneShot({}, std::move(deed)) {}
    OneShot(Clock::duration delay, Deed deed) : delay_(delay), deed_(std::move(deed)) {}
    OneShot(Filter filter, Reaction reaction)
        : filter_(std::move(filter)), reaction_(std::move(reaction)) {}

    void start(Agent& agent) override;
    void on_event(Agent& agent, const Event& event) override;

private:
    Clock::duration delay_{};
    Deed deed_;
    std::optional<Filter> filter_;
    Reaction reaction_;
};

// This runs at every event that passes the filter.
class Cyclic final : public Behaviour {
public:
    Cyclic(Filter filter, Reaction reaction)
        : filter_(std::move(filter)), reaction_(std::move(reaction)) {}

    void on_event(Agent& agent, const Event& event) override;

private:
    Filter filter_;
    Reaction reaction_;
};

// This runs at the end of every period.
class Periodic final : public Behaviour {
public:
    Periodic(Clock::duration period, Deed deed) : period_(period), deed_(std::move(deed)) {}

    void start(Agent& agent) override;

private:
    Clock::duration period_;
    Deed deed_;
};

// A state machine starts in the first state named, and finishes in one that has no way out.
class StateMachine final : public Behaviour {
public:
    // The deed runs each time that the state is entered.
    StateMachine& state(const std::string& name, Deed deed = {});

    // These add ways out of the state named last. If several fit an event, the first is taken.
    StateMachine& on(Filter filter, std::string next);
    StateMachine& after(Clock::duration delay, std::string next);

    const std::string& current() const { return current_; }

    // Throws a Failure if a way leads to no state.
    void start(Agent& agent) override;
    void on_event(Agent& agent, const Event& event) override;

private:
    struct State {
        Deed deed;
        std::vector<std::pair<Filter, std::string>> ways;
        std::optional<std::pair<Clock::duration, std::string>> timeout;
    };

    State& last_named();
    void enter(Agent& agent, const std::string& name);

    std::map<std::string, State> states_;
    std::string last_named_;
    std::string current_;
};

}  // namespace stanze::agents
