#include "agents/bots/behaviours.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/bots/agent.hpp"

namespace stanze::agents {

void Behaviour::finish() {
    is_finished_ = true;
    cancel_timer();
}

void Behaviour::set_timer(Agent& agent, Clock::duration delay, Task task) {
    timer_ = agent.scheduler().after(delay, std::move(task));
}

void OneShot::start(Agent& agent) {
    if (deed_) {
        set_timer(agent, delay_, [this, &agent] {
            finish();
            deed_(agent);
        });
    }
}

void OneShot::on_event(Agent& agent, const Event& event) {
    if (filter_ && (*filter_)(event, agent.view())) {
        finish();
        reaction_(agent, event);
    }
}

void Cyclic::on_event(Agent& agent, const Event& event) {
    if (filter_(event, agent.view())) {
        reaction_(agent, event);
    }
}

void Periodic::start(Agent& agent) {
    set_timer(agent, period_, [this, &agent] {
        start(agent);
        deed_(agent);
    });
}

StateMachine& StateMachine::state(const std::string& name, Deed deed) {
    if (states_.empty()) {
        current_ = name;
    }
    states_[last_named_ = name].deed = std::move(deed);
    return *this;
}

StateMachine::State& StateMachine::last_named() {
    if (states_.empty()) {
        throw Failure("Name a state before its ways out.");
    }
    return states_.at(last_named_);
}

StateMachine& StateMachine::on(Filter filter, std::string next) {
    last_named().ways.emplace_back(std::move(filter), std::move(next));
    return *this;
}

StateMachine& StateMachine::after(Clock::duration delay, std::string next) {
    last_named().timeout = {delay, std::move(next)};
    return *this;
}

void StateMachine::start(Agent& agent) {
    const auto check = [this](const std::string& name) {
        if (!states_.contains(name)) {
            throw Failure(fmt::format("The state machine has no state \"{}\".", name));
        }
    };
    check(current_);
    for (const auto& [name, state] : states_) {
        std::ranges::for_each(state.ways, check, [](const auto& way) { return way.second; });
        check(state.timeout ? state.timeout->second : name);
    }
    enter(agent, current_);
}

void StateMachine::on_event(Agent& agent, const Event& event) {
    const auto& ways = states_.at(current_).ways;
    if (const auto way = std::ranges::find_if(
            ways, [&](const auto& any) { return any.first(event, agent.view()); });
        way != ways.end()) {
        enter(agent, way->second);
    }
}

void StateMachine::enter(Agent& agent, const std::string& name) {
    current_ = name;
    const State& state = states_.at(name);
    cancel_timer();
    if (state.timeout) {
        set_timer(agent, state.timeout->first,
                  [this, &agent, next = state.timeout->second] { enter(agent, next); });
    } else if (state.ways.empty()) {
        finish();
    }
    if (state.deed) {
        state.deed(agent);
    }
}

}  // namespace stanze::agents
