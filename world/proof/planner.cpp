#include "world/proof/planner.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <tuple>
#include <utility>

#include <boost/unordered/unordered_flat_set.hpp>

#include "world/proof/relaxation.hpp"

namespace stanze::world::proof {
namespace {

constexpr std::size_t most_breadth_first_states = 30'000;
constexpr std::size_t most_strayed_states = 15'000;
constexpr std::size_t most_guided_states = 200'000;

// This searches the states one by one for a path to a goal, in any of three ways.
class Planner {
public:
    Planner(const System& system, Valuation first, const SearchGoal& wanted, WorkMeter& meter)
        : system_(system),
          first_(std::move(first)),
          wanted_(wanted),
          meter_(meter),
          by_last_guard_(system.domains.size()) {
        for (Variable variable = 0; variable < system.domains.size(); ++variable) {
            by_last_guard_[variable].resize(system.domains[variable].values.size());
        }
        for (const Transition& step : system.transitions) {
            if (step.kind == Transition::Kind::step && step.guards.empty()) {
                unguarded_.push_back(&step);
            } else if (step.kind == Transition::Kind::step) {
                for (const Digit digit : step.guards.back().digits) {
                    by_last_guard_[step.guards.back().variable][digit].push_back(&step);
                }
            }
        }
    }

    std::optional<Plan> breadth_first() {
        restart();
        for (std::size_t next = 0;
             next < visits_.size() && visits_.size() < most_breadth_first_states; ++next) {
            for (const Transition* step : steps_at(visits_[next].point)) {
                if (visit(next, step) && wanted_.is_goal(visits_.back().point)) {
                    return plan_to_last_visit();
                }
            }
        }
        return std::nullopt;
    }

    // This greedy best-first search favours the steps of the relaxed plan while they make progress.
    std::optional<Plan> guided() {
        using Candidate = std::tuple<std::size_t, std::size_t, const Transition*>;
        constexpr int favour = 100;
        std::array<std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>>, 2>
            queues;
        Relaxation relaxation(system_, wanted_.landmarks);
        std::size_t nearest = Relaxation::never;
        int credit = 0;
        const auto expand = [&] {
            const Plan relaxed = relaxation.explore(visits_.back().point).value_or(Plan{});
            meter_.count(relaxation.size() / 16);
            credit +=
                !relaxed.empty() &&
                        std::exchange(nearest, std::min(nearest, relaxed.size())) > relaxed.size()
                    ? favour
                    : 0;
            for (const Transition* step :
                 relaxed.empty() ? Plan{} : steps_at(visits_.back().point)) {
                queues.at(std::ranges::count(relaxed, step))
                    .emplace(relaxed.size(), visits_.size() - 1, step);
            }
        };
        restart();
        expand();
        while (visits_.size() < most_guided_states && (!queues[0].empty() || !queues[1].empty())) {
            const bool is_favoured = queues[0].empty() || (!queues[1].empty() && credit >= 0);
            credit = is_favoured ? credit - 1 : std::max(credit, 0);
            auto& queue = queues.at(is_favoured ? 1 : 0);
            const auto [distance, from, step] = queue.top();
            queue.pop();
            if (visit(from, step)) {
                if (wanted_.is_goal(visits_.back().point)) {
                    return shortened(plan_to_last_visit());
                }
                expand();
            }
        }
        return std::nullopt;
    }

    // Tries each risky step, alone and after any other, at each point along a plan.
    std::optional<Plan> stray_from(const Plan& plan,
                                   const std::function<bool(const Transition&)>& is_risky) {
        restart();
        std::size_t along = 0;
        for (const Transition* planned : plan) {
            for (const Transition* step : steps_at(visits_[along].point)) {
                const std::size_t strayed = visits_.size();
                if (!visit(along, step)) {
                    continue;
                }
                if (is_risky(*step) && wanted_.is_goal(visits_.back().point)) {
                    return shortened(plan_to_last_visit());
                }
                for (const Transition* next : steps_at(visits_[strayed].point)) {
                    if (is_risky(*next) && visit(strayed, next) &&
                        wanted_.is_goal(visits_.back().point)) {
                        return shortened(plan_to_last_visit());
                    }
                }
            }
            if (visits_.size() > most_strayed_states) {
                break;
            }
            visits_.push_back({visits_[along].point, along, planned});
            planned->apply_to(visits_.back().point);
            along = visits_.size() - 1;
        }
        return std::nullopt;
    }

private:
    struct Visit {
        Valuation point;
        std::size_t from;
        const Transition* step;
    };

    void restart() {
        visits_ = {{first_, 0, nullptr}};
        seen_ = {visits_.front().point};
    }

    Plan steps_at(const Valuation& point) const {
        Plan steps = unguarded_;
        for (Variable variable = 0; variable < point.size(); ++variable) {
            std::ranges::copy_if(
                by_last_guard_[variable][point[variable]], std::back_inserter(steps),
                [&](const Transition* step) { return step->is_enabled_at(point); });
        }
        return steps;
    }

    bool visit(std::size_t from, const Transition* step) {
        meter_.count(2);
        Valuation point = visits_[from].point;
        step->apply_to(point);
        if (!seen_.insert(point).second) {
            return false;
        }
        visits_.push_back({std::move(point), from, step});
        return true;
    }

    Plan plan_to_last_visit() const {
        Plan plan;
        for (std::size_t at = visits_.size() - 1; at != 0; at = visits_[at].from) {
            plan.push_back(visits_[at].step);
        }
        std::ranges::reverse(plan);
        return plan;
    }

    // Returns the plan without one step, and without those that then cannot be taken.
    std::optional<Plan> without(const Plan& plan, std::size_t left_out) const {
        Valuation point = first_;
        Plan kept;
        for (std::size_t position = 0; position < plan.size(); ++position) {
            if (position != left_out && plan[position]->is_enabled_at(point)) {
                plan[position]->apply_to(point);
                kept.push_back(plan[position]);
                if (position > left_out && wanted_.is_goal(point)) {
                    return kept;
                }
            }
        }
        return std::nullopt;
    }

    Plan shortened(Plan plan) const {
        for (std::size_t position = 0; position < plan.size();) {
            meter_.count(plan.size());
            if (auto shorter = without(plan, position)) {
                plan = std::move(*shorter);
            } else {
                ++position;
            }
        }
        return plan;
    }

    const System& system_;
    Valuation first_;
    const SearchGoal& wanted_;
    WorkMeter& meter_;
    Plan unguarded_;
    std::vector<std::vector<Plan>> by_last_guard_;
    std::vector<Visit> visits_;
    boost::unordered_flat_set<Valuation> seen_;
};

}  // namespace

std::optional<Plan> find_plan(const System& system, const Valuation& from, const SearchGoal& wanted,
                              WorkMeter& meter) {
    if (wanted.is_goal(from)) {
        return Plan{};
    }
    Planner planner(system, from, wanted, meter);
    auto plan = planner.breadth_first();
    return plan ? plan : planner.guided();
}

std::optional<Plan> find_plan_to(const System& system, const Valuation& from, const Plan& endings,
                                 WorkMeter& meter) {
    const auto ending_at = [&](const Valuation& point) {
        return std::ranges::find_if(
            endings, [&](const Transition* ending) { return ending->is_enabled_at(point); });
    };
    const auto is_goal = [&](const Valuation& point) { return ending_at(point) != endings.end(); };
    auto plan = endings.empty() ? std::nullopt : find_plan(system, from, {is_goal, endings}, meter);
    if (plan) {
        Valuation point = from;
        for (const Transition* step : *plan) {
            step->apply_to(point);
        }
        plan->push_back(*ending_at(point));
    }
    return plan;
}

std::optional<Plan> find_plan_near(const Plan& plan, const System& system, const SearchGoal& wanted,
                                   const std::function<bool(const Transition&)>& is_risky,
                                   WorkMeter& meter) {
    return Planner(system, Valuation(system.domains.size()), wanted, meter)
        .stray_from(plan, is_risky);
}

}  // namespace stanze::world::proof
