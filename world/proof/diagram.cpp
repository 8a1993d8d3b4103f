#include "world/proof/diagram.hpp"

#include <algorithm>
#include <limits>

namespace stanze::world::proof {
namespace {

constexpr std::size_t most_cells = 120'000'000;
constexpr std::size_t most_memos = 12'000'000;

}  // namespace

std::size_t Diagrams::Identity::operator()(Set set) const {
    std::size_t hash = 0;
    for (const std::uint32_t cell : owner->record_of(set)) {
        hash = (hash * 0x100000001B3) + cell;
    }
    return hash;
}

bool Diagrams::Identity::operator()(Set first, Set second) const {
    return std::ranges::equal(owner->record_of(first), owner->record_of(second));
}

Diagrams::Diagrams(const System& system, WorkMeter& meter)
    : meter_(meter), nodes_(0, Identity{this}, Identity{this}) {
    for (const Domain& domain : system.domains) {
        widths_.push_back(domain.values.size());
    }
}

Set Diagrams::make(Variable level, const Children& children) {
    meter_.count(1 + (children.size() / 32));
    if (std::ranges::all_of(children, [](Set set) { return set == empty; })) {
        return empty;
    }
    if (cells_.size() > most_cells) {
        throw TooLarge();
    }
    if (memo_.size() > most_memos) {
        memo_.clear();
    }
    const auto candidate = static_cast<Set>(cells_.size());
    cells_.push_back(level);
    cells_.insert(cells_.end(), children.begin(), children.end());
    const auto [node, is_new] = nodes_.insert(candidate);
    if (!is_new) {
        cells_.resize(candidate);
    }
    return *node;
}

Set Diagrams::unite(Set first, Set second) {
    if (first == empty || second == empty || first == second) {
        return first == empty ? second : first;
    }
    const MemoKey key{0, std::min(first, second), std::max(first, second)};
    if (const auto known = memo_.find(key); known != memo_.end()) {
        return known->second;
    }
    Children children(width(level_of(first)));
    for (std::size_t digit = 0; digit < children.size(); ++digit) {
        children[digit] = unite(child(first, digit), child(second, digit));
    }
    const Set result = make(level_of(first), children);
    return memo_[key] = result;
}

Set Diagrams::subtract(Set from, Set taken) {
    if (from == empty || taken == empty || from == taken) {
        return from == taken ? empty : from;
    }
    const MemoKey key{1, from, taken};
    if (const auto known = memo_.find(key); known != memo_.end()) {
        return known->second;
    }
    Children children(width(level_of(from)));
    for (std::size_t digit = 0; digit < children.size(); ++digit) {
        children[digit] = subtract(child(from, digit), child(taken, digit));
    }
    const Set result = make(level_of(from), children);
    return memo_[key] = result;
}

Set Diagrams::before(const Transition& step, Set set, Set within) {
    Memo memo;
    return before(step, set, within, memo);
}

Set Diagrams::before(const Transition& step, Set set, Set within, Memo& memo) {
    if (set == empty || within == empty || set == leaf) {
        return within == empty ? empty : set;
    }
    if (const auto known = memo.find({set, within}); known != memo.end()) {
        return known->second;
    }
    const Variable level = level_of(set);
    Children children(width(level));
    for (std::size_t branch = 0; branch < children.size(); ++branch) {
        if (const auto digit = static_cast<Digit>(branch); step.accepts(level, digit)) {
            children[digit] = before(step, child(set, step.digit_after(level, digit)),
                                     child(within, digit), memo);
        }
    }
    const Set result = make(level, children);
    return memo[{set, within}] = result;
}

Set Diagrams::where_enabled(Set set, const Transition& transition) {
    Memo memo;
    return filter(set, transition.guards, memo);
}

Set Diagrams::filter(Set set, std::span<const Guard> guards, Memo& memo) {
    if (set == empty || guards.empty()) {
        return set;
    }
    if (const auto known = memo.find({set}); known != memo.end()) {
        return known->second;
    }
    const bool is_guarded = guards.front().variable == level_of(set);
    Children children(width(level_of(set)));
    for (std::size_t digit = 0; digit < children.size(); ++digit) {
        if (!is_guarded || std::ranges::binary_search(guards.front().digits, digit)) {
            children[digit] = filter(child(set, digit), guards.subspan(is_guarded ? 1 : 0), memo);
        }
    }
    const Set result = make(level_of(set), children);
    return memo[{set}] = result;
}

bool Diagrams::contains(Set set, const Valuation& point) const {
    for (const Digit digit : point) {
        set = child(set, digit);
    }
    return set != empty;
}

Valuation Diagrams::cheapest(Set set,
                             const std::function<std::size_t(Variable, Digit)>& cost) const {
    boost::unordered_flat_map<Set, std::pair<double, Digit>> best{{leaf, {0, 0}}};
    const std::function<double(Set)> total = [&](Set node) {
        if (const auto known = best.find(node); known != best.end()) {
            return known->second.first;
        }
        std::pair<double, Digit> least{std::numeric_limits<double>::infinity(), 0};
        for (std::size_t branch = 0; branch < width(level_of(node)); ++branch) {
            if (const auto digit = static_cast<Digit>(branch); child(node, digit) != empty) {
                least = std::min(least, {static_cast<double>(cost(level_of(node), digit)) +
                                             total(child(node, digit)),
                                         digit});
            }
        }
        return (best[node] = least).first;
    };
    total(set);
    Valuation point;
    for (; set != leaf; set = child(set, point.back())) {
        point.push_back(best.at(set).second);
    }
    return point;
}

}  // namespace stanze::world::proof
