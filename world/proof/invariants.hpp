#pragma once

#include <span>
#include <vector>

#include <boost/dynamic_bitset.hpp>

#include "world/proof/system.hpp"

namespace stanze::world::proof {

// Knowledge is what is known of a state: for each variable, the values that it may have.
class Knowledge {
public:
    bool allows(Variable variable, Digit digit) const { return facts_[fact(variable, digit)]; }
    std::vector<Digit> digits_of(Variable variable) const;
    std::size_t doubt() const { return facts_.count(); }

    void fix(Variable variable, Digit digit);
    void forget(Variable variable);
    void widen(const Knowledge& other) { facts_ |= other.facts_; }

    bool may_meet(const Guard& guard) const;
    bool must_meet(const Guard& guard) const;
    bool may_enable(const Transition& transition) const;

    // Says whether, in every state that fits, at least one of them is enabled.
    bool must_enable_one(std::span<const Transition* const> transitions) const;

    // Tests each combination of these variables' values. Returns false if there are too many.
    bool holds_in_each_case(const std::vector<Variable>& variables,
                            const std::function<bool(const Valuation&)>& test) const;

    bool operator<(const Knowledge& other) const { return facts_ < other.facts_; }

private:
    friend class Invariants;

    explicit Knowledge(const std::vector<std::size_t>& first_facts)
        : first_facts_(&first_facts), facts_(first_facts.back()) {}

    std::size_t fact(Variable variable, Digit digit) const {
        return (*first_facts_)[variable] + digit;
    }
    std::size_t width(Variable variable) const { return fact(variable + 1, 0) - fact(variable, 0); }

    const std::vector<std::size_t>* first_facts_;
    boost::dynamic_bitset<> facts_;  // A fact is a variable with a value.
};

// Invariants finds which pairs of values can be had at once (the h² analysis of planning). It may
// allow a pair that never occurs, but rules out none that does.
class Invariants {
public:
    Invariants(const System& system, WorkMeter& meter);
    Invariants(const Invariants&) = delete;
    Invariants& operator=(const Invariants&) = delete;

    // Returns what is known of any state that steps can reach and that meets these guards.
    Knowledge given(std::span<const Guard> guards) const;

private:
    bool learn_from(const Transition& step);

    std::vector<std::size_t> first_facts_;
    Knowledge reached_;
    std::vector<boost::dynamic_bitset<>> companions_;  // It is empty if the system is too large.
};

}  // namespace stanze::world::proof
