#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "world/proof/diagram.hpp"

namespace stanze::world::proof {
namespace {

constexpr Set anything = static_cast<Set>(-1);
constexpr std::size_t most_saturation_memos = 24'000'000;

// A tail is what is left of a step from some level down. Steps that end alike share their ends.
using Tail = std::uint32_t;
constexpr Tail no_tail = 0;

struct Link {
    Variable level = 0;
    std::vector<std::pair<Digit, Digit>> moves;
    Tail next = no_tail;

    auto operator<=>(const Link&) const = default;
};

// A Chain has what a step does at each level that it involves, the lowest first.
using Chain = std::map<Variable, std::vector<std::pair<Digit, Digit>>, std::greater<>>;

Chain chain_of(const System& system, const Transition& step, bool is_backward) {
    Chain chain;
    for (const auto& [variable, digits] : step.guards) {
        for (const Digit digit : digits) {
            chain[variable].emplace_back(digit, digit);
        }
    }
    for (const auto& [variable, digit] : step.assignments) {
        auto& moves = chain[variable];
        const std::size_t width = system.domains[variable].values.size();
        for (std::size_t from = moves.empty() ? 0 : width; from < width; ++from) {
            moves.emplace_back(from, from);
        }
        for (auto& move : moves) {
            (is_backward ? move.first : move.second) = digit;
        }
    }
    return chain;
}

// A rule that counts has a step for each value. Taking those together spares a round for each.
void join_chains_at(Variable level, std::vector<Chain>& chains, WorkMeter& meter) {
    std::map<Chain, std::set<std::pair<Digit, Digit>>> joined;
    for (Chain& chain : std::exchange(chains, {})) {
        if (const auto link = chain.extract(level)) {
            meter.count(8);
            joined[std::move(chain)].insert(link.mapped().begin(), link.mapped().end());
        } else {
            chains.push_back(std::move(chain));
        }
    }
    for (const auto& [rest, moves] : joined) {
        chains.emplace_back(rest)[level].assign(moves.begin(), moves.end());
    }
}

std::vector<Chain> chains_of(const System& system, bool is_backward, WorkMeter& meter) {
    std::vector<Chain> chains;
    for (const Transition* step : system.all(&Transition::is_step)) {
        meter.count(8);
        chains.push_back(chain_of(system, *step, is_backward));
    }
    for (auto level = static_cast<Variable>(system.domains.size()); level-- > 0;) {
        const auto& [cell, values] = system.domains[level];
        if (values.size() > 2 && !is_one_of<Aspect::place, Aspect::conversation>(cell.aspect)) {
            join_chains_at(level, chains, meter);
        }
    }
    return chains;
}

// This closes a set of states under the system's steps, forwards or backwards.
class Saturation {
public:
    Saturation(Diagrams& diagrams, const System& system, bool is_backward)
        : diagrams_(diagrams), edges_(diagrams.depth()) {
        for (Variable level = 0; level < diagrams.depth(); ++level) {
            edges_[level].resize(diagrams.width(level));
        }
        for (Chain& chain : chains_of(system, is_backward, diagrams.meter())) {
            add(chain);
        }
        for (auto& level : edges_) {
            for (auto& edges : level) {
                std::ranges::sort(edges);
                edges.erase(std::ranges::unique(edges).begin(), edges.end());
            }
        }
    }

    Set from_first_state() {
        Set set = Diagrams::leaf;
        for (auto level = static_cast<Variable>(diagrams_.depth()); level-- > 0;) {
            Children children(diagrams_.width(level));
            children[0] = set;
            set = close(level, children, anything);
        }
        return set;
    }

    // Returns the states within the bound that the tail makes of these, and all that steps add.
    Set fire(Variable level, Tail tail, Set set, Set bound) {
        if (set == Diagrams::empty || bound == Diagrams::empty) {
            return Diagrams::empty;
        }
        if (tail == no_tail && (bound == anything || bound == set)) {
            return set;
        }
        if (const auto known = memo_.find({tail, set, bound}); known != memo_.end()) {
            return known->second;
        }
        Children children(diagrams_.width(level));
        if (tail != no_tail && links_[tail].level == level) {
            for (const auto& [from, to] : links_[tail].moves) {
                children[to] = diagrams_.unite(
                    children[to], fire(level + 1, links_[tail].next, diagrams_.child(set, from),
                                       part(bound, to)));
            }
        } else {
            for (std::size_t digit = 0; digit < children.size(); ++digit) {
                children[digit] =
                    fire(level + 1, tail, diagrams_.child(set, digit), part(bound, digit));
            }
        }
        const Set result = close(level, children, bound);
        if (memo_.size() > most_saturation_memos) {
            throw TooLarge();
        }
        return memo_[{tail, set, bound}] = result;
    }

private:
    Set part(Set bound, std::size_t digit) const {
        return bound == anything ? anything : diagrams_.child(bound, digit);
    }

    void add(Chain& chain) {
        Tail tail = no_tail;
        for (auto& [level, moves] : chain) {
            const Link link{level, std::move(moves), tail};
            const auto [known, is_new] = tails_.try_emplace(link, static_cast<Tail>(links_.size()));
            if (is_new) {
                links_.push_back(link);
            }
            tail = known->second;
        }
        for (const auto& [from, to] : links_[tail].moves) {
            edges_[links_[tail].level][from].emplace_back(to, links_[tail].next);
        }
    }

    Set close(Variable level, Children& children, Set bound) {
        Children explored(children.size());
        if (children == explored) {
            return Diagrams::empty;
        }
        // Closing one node takes many rounds, and different steps often lead to the same node.
        const Set start = diagrams_.make(level, children);
        if (const auto known = closures_.find({start, bound}); known != closures_.end()) {
            return known->second;
        }
        while (children != explored) {
            for (std::size_t from = 0; from < children.size(); ++from) {
                if (std::exchange(explored[from], children[from]) == children[from]) {
                    continue;
                }
                diagrams_.meter().count(edges_[level][from].size() / 4);
                for (const auto& [to, tail] : edges_[level][from]) {
                    if (children[to] != part(bound, to)) {
                        children[to] = diagrams_.unite(
                            children[to], fire(level + 1, tail, children[from], part(bound, to)));
                    }
                }
            }
        }
        const Set closed = diagrams_.make(level, children);
        closures_[{closed, bound}] = closed;
        return closures_[{start, bound}] = closed;
    }

    Diagrams& diagrams_;
    std::vector<Link> links_{Link{}};
    std::map<Link, Tail> tails_;
    // They are filed by top level and digit.
    std::vector<std::vector<std::vector<std::pair<Digit, Tail>>>> edges_;
    Memo memo_;
    Memo closures_;
};

}  // namespace

Set reachable(Diagrams& diagrams, const System& system) {
    return Saturation(diagrams, system, /*is_backward=*/false).from_first_state();
}

Set leading_to(Diagrams& diagrams, const System& system, Set targets, Set within) {
    return Saturation(diagrams, system, /*is_backward=*/true).fire(0, no_tail, targets, within);
}

}  // namespace stanze::world::proof
