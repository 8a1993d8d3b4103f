#pragma once

#include <map>
#include <vector>

#include "world/proof/invariants.hpp"

namespace stanze::world::proof {

struct ValueChange {
    Variable variable;
    Digit from;
    Digit to;

    auto operator<=>(const ValueChange&) const = default;
};

// A step is safe if a game that can be won before it can be won after it. That is so if players can
// undo it, or undo all but a gain. Only the other steps can lead into a dead end.
class Safety {
public:
    Safety(const System& system, WorkMeter& meter);

    // False may only mean that it could not be shown.
    bool is_safe(const Transition& step);

private:
    using Outcomes = std::map<std::vector<Assignment>, std::vector<const Transition*>>;

    std::vector<Variable> to_watch(const Transition& step, const Knowledge& known) const;
    bool is_safe_from(const Transition& step, const std::vector<Variable>& watched,
                      const Valuation& before);
    const Outcomes& steps_within(const std::vector<Variable>& watched);
    bool is_any_a_gain(std::vector<std::vector<ValueChange>> candidates);

    WorkMeter& meter_;
    Invariants invariants_;
    Involvement involving_;
    std::map<const Transition*, bool> safe_;
    std::map<std::vector<ValueChange>, bool> gains_;
    std::map<std::vector<Variable>, Outcomes> steps_within_;
};

}  // namespace stanze::world::proof
