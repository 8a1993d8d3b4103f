#include "world/proof/system.hpp"

#include "world/model/lists.hpp"

namespace stanze::world::proof {

bool Transition::is_enabled_at(const Valuation& point) const {
    return std::ranges::all_of(guards, [&](const Guard& guard) {
        return std::ranges::binary_search(guard.digits, point[guard.variable]);
    });
}

void Transition::apply_to(Valuation& point) const {
    for (const auto& [variable, digit] : assignments) {
        point[variable] = digit;
    }
}

bool Transition::accepts(Variable variable, Digit digit) const {
    const auto guard = std::ranges::find(guards, variable, &Guard::variable);
    return guard == guards.end() || std::ranges::binary_search(guard->digits, digit);
}

Digit Transition::digit_after(Variable variable, Digit before) const {
    const auto assignment = std::ranges::find(assignments, variable, &Assignment::variable);
    return assignment == assignments.end() ? before : assignment->digit;
}

std::vector<const Transition*> System::all(const Test& test) const {
    std::vector<const Transition*> found;
    for (const Transition& transition : transitions) {
        if (test(transition)) {
            found.push_back(&transition);
        }
    }
    return found;
}

System System::only(const Test& test) const {
    return {domains, filtered(transitions, test)};
}

void WorkMeter::report() {
    constexpr std::size_t work_between_reports = 2000;
    next_report_ = total_ + work_between_reports;
    is_stopped_ = is_stopped_ || !progress_(stage_);
    if (is_stopped_ || total_ > limit_) {
        next_report_ = 0;
        throw TooLarge();
    }
    if (task_ && total_ >= task_due_) {
        std::exchange(task_, nullptr)();
    }
}

bool WorkMeter::attempt(std::size_t work, const std::function<void()>& task) {
    const std::size_t outer = std::exchange(limit_, std::min(limit_, total_ + work));
    try {
        task();
    } catch (const TooLarge&) {
        limit_ = outer;
        return false;
    }
    limit_ = outer;
    return true;
}

Involvement involvement_in(const System& system) {
    Involvement involving(system.domains.size());
    for (const Transition& transition : system.transitions) {
        const auto note = [&](Variable variable) {
            if (involving[variable].empty() || involving[variable].back() != &transition) {
                involving[variable].push_back(&transition);
            }
        };
        std::ranges::for_each(transition.guards, note, &Guard::variable);
        std::ranges::for_each(transition.assignments, note, &Assignment::variable);
    }
    return involving;
}

}  // namespace stanze::world::proof
