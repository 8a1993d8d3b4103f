#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "world/proof/system.hpp"

namespace stanze::world::proof {

// A Set is a set of states, as the root of a decision diagram. Equal sets have equal numbers.
using Set = std::uint32_t;

using Children = boost::container::small_vector<Set, 64>;

struct MemoKey {
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    std::uint32_t third = 0;

    bool operator==(const MemoKey&) const = default;

    friend std::size_t hash_value(const MemoKey& key) {
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        return (((std::uint64_t{key.first} << 32U) | key.second) * golden_ratio) + key.third;
    }
};

using Memo = boost::unordered_flat_map<MemoKey, Set>;

// This holds decision diagrams with a level for each variable and a branch for each value. Things
// that move independently add to a diagram's size where they would multiply the number of states.
class Diagrams {
public:
    static constexpr Set empty = 0;
    static constexpr Set leaf = 1;

    Diagrams(const System& system, WorkMeter& meter);
    Diagrams(const Diagrams&) = delete;
    Diagrams& operator=(const Diagrams&) = delete;

    WorkMeter& meter() { return meter_; }
    std::size_t depth() const { return widths_.size(); }
    std::size_t width(Variable level) const { return widths_[level]; }
    Set child(Set set, std::size_t digit) const {
        return set == empty ? empty : cells_[set + 1 + digit];
    }
    Set make(Variable level, const Children& children);

    Set unite(Set first, Set second);
    Set subtract(Set from, Set taken);
    Set intersect(Set first, Set second) { return subtract(first, subtract(first, second)); }

    // Returns the states of `within` that the step leads from into the set.
    Set before(const Transition& step, Set set, Set within);
    Set where_enabled(Set set, const Transition& transition);
    bool contains(Set set, const Valuation& point) const;

    // Returns the state whose values cost least in all. The set must not be empty.
    Valuation cheapest(Set set, const std::function<std::size_t(Variable, Digit)>& cost) const;

private:
    struct Identity {
        const Diagrams* owner;
        std::size_t operator()(Set set) const;
        bool operator()(Set first, Set second) const;
    };

    Variable level_of(Set set) const { return cells_[set]; }
    std::span<const Set> record_of(Set set) const {
        return {&cells_[set], 1 + width(level_of(set))};
    }
    Set before(const Transition& step, Set set, Set within, Memo& memo);
    Set filter(Set set, std::span<const Guard> guards, Memo& memo);

    WorkMeter& meter_;
    std::vector<std::size_t> widths_;
    std::vector<std::uint32_t> cells_{0, 0};  // A node is its level and then its children.
    boost::unordered_flat_set<Set, Identity, Identity> nodes_;
    Memo memo_;
};

// Returns all that the system's steps lead to from its first state. Like the next function, it uses
// saturation (Ciardo, Lüttgen and Siminiceanu): each node is closed under the steps that touch
// nothing above it before it is stored, so that no half-explored set is ever built.
Set reachable(Diagrams& diagrams, const System& system);

// Returns the states of `within` from which steps lead to one of `targets`.
Set leading_to(Diagrams& diagrams, const System& system, Set targets, Set within);

}  // namespace stanze::world::proof
