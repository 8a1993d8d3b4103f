#include "world/proof/invariants.hpp"

#include <algorithm>

namespace stanze::world::proof {
namespace {

constexpr std::size_t most_facts = 12'000;
constexpr std::size_t most_transitions = 100'000;
constexpr std::size_t most_cases = 1000;

std::vector<std::size_t> first_facts_of(const System& system) {
    std::vector<std::size_t> first{0};
    for (const Domain& domain : system.domains) {
        first.push_back(first.back() + domain.values.size());
    }
    return first;
}

}  // namespace

std::vector<Digit> Knowledge::digits_of(Variable variable) const {
    std::vector<Digit> digits;
    for (std::size_t digit = 0; digit < width(variable); ++digit) {
        if (allows(variable, static_cast<Digit>(digit))) {
            digits.push_back(static_cast<Digit>(digit));
        }
    }
    return digits;
}

void Knowledge::fix(Variable variable, Digit digit) {
    facts_.reset(fact(variable, 0), width(variable)).set(fact(variable, digit));
}

void Knowledge::forget(Variable variable) {
    facts_.set(fact(variable, 0), width(variable), true);
}

bool Knowledge::may_meet(const Guard& guard) const {
    return std::ranges::any_of(guard.digits,
                               [&](Digit digit) { return allows(guard.variable, digit); });
}

bool Knowledge::must_meet(const Guard& guard) const {
    return std::ranges::includes(guard.digits, digits_of(guard.variable));
}

bool Knowledge::may_enable(const Transition& transition) const {
    return std::ranges::all_of(transition.guards,
                               [&](const Guard& guard) { return may_meet(guard); });
}

bool Knowledge::must_enable_one(std::span<const Transition* const> transitions) const {
    const auto first =
        std::ranges::find_if(transitions, [&](const Transition* any) { return may_enable(*any); });
    if (first == transitions.end()) {
        return false;
    }
    const auto& guards = (*first)->guards;
    const auto open =
        std::ranges::find_if_not(guards, [&](const Guard& guard) { return must_meet(guard); });
    if (open == guards.end()) {
        return true;
    }
    Knowledge met = *this;
    Knowledge unmet = *this;
    for (const Digit digit : digits_of(open->variable)) {
        (std::ranges::binary_search(open->digits, digit) ? unmet : met)
            .facts_.reset(fact(open->variable, digit));
    }
    return unmet.must_enable_one({first + 1, transitions.end()}) &&
           met.must_enable_one({first, transitions.end()});
}

bool Knowledge::holds_in_each_case(const std::vector<Variable>& variables,
                                   const std::function<bool(const Valuation&)>& test) const {
    std::vector<Valuation> cases(1);
    for (const Variable variable : variables) {
        for (const Valuation& start : std::exchange(cases, {})) {
            for (const Digit digit : digits_of(variable)) {
                cases.emplace_back(start).push_back(digit);
            }
        }
        if (cases.size() > most_cases) {
            return false;
        }
    }
    return std::ranges::all_of(cases, test);
}

Invariants::Invariants(const System& system, WorkMeter& meter)
    : first_facts_(first_facts_of(system)), reached_(first_facts_) {
    if (first_facts_.back() > most_facts || system.transitions.size() > most_transitions) {
        reached_.facts_.set();
        return;
    }
    companions_.resize(first_facts_.back(), reached_.facts_);
    for (Variable variable = 0; variable < system.domains.size(); ++variable) {
        reached_.fix(variable, 0);
    }
    for (Variable variable = 0; variable < system.domains.size(); ++variable) {
        companions_[first_facts_[variable]] = reached_.facts_;
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (const Transition& transition : system.transitions) {
            meter.count(2 + (first_facts_.back() / 512));
            has_grown =
                (transition.kind == Transition::Kind::step && learn_from(transition)) || has_grown;
        }
    }
}

Knowledge Invariants::given(std::span<const Guard> guards) const {
    Knowledge known = reached_;
    boost::dynamic_bitset<> fitting(known.facts_.size());
    for (const Guard& guard : guards) {
        fitting.reset();
        if (companions_.empty()) {
            fitting.set().reset(known.fact(guard.variable, 0), known.width(guard.variable));
        }
        for (const Digit digit : guard.digits) {
            const std::size_t fact = known.fact(guard.variable, digit);
            if (companions_.empty()) {
                fitting.set(fact);
            } else if (known.facts_[fact]) {
                fitting |= companions_[fact];
            }
        }
        known.facts_ &= fitting;
    }
    return known;
}

bool Invariants::learn_from(const Transition& step) {
    Knowledge after = given(step.guards);
    if (!after.may_enable(step)) {
        return false;
    }
    for (const auto& [variable, digit] : step.assignments) {
        after.fix(variable, digit);
    }
    bool has_grown = false;
    for (const auto& [variable, digit] : step.assignments) {
        const std::size_t fact = after.fact(variable, digit);
        const auto fresh = after.facts_ - companions_[fact];
        for (auto other = fresh.find_first(); other < fresh.size();
             other = fresh.find_next(other)) {
            companions_[other].set(fact);
            companions_[fact].set(other);
            has_grown = true;
        }
        reached_.facts_.set(fact);
    }
    return has_grown;
}

}  // namespace stanze::world::proof
