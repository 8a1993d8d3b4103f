#include "frontends/editor/model/checks/puzzles.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "frontends/editor/model/checks/steps.hpp"

namespace stanze::editor {
namespace {

using namespace world;

void set_stage(std::vector<Puzzle>& puzzles, std::size_t first, std::vector<bool>& is_entered) {
    std::vector<std::pair<std::size_t, std::size_t>> trail{{first, 0}};
    std::set<std::size_t> open{first};
    while (!trail.empty()) {
        auto& [index, next] = trail.back();
        Puzzle& puzzle = puzzles[index];
        if (next == puzzle.needs.size()) {
            open.erase(index);
            trail.pop_back();
        } else if (const std::size_t need = puzzle.needs[next]; !is_entered[need]) {
            is_entered[need] = true;
            open.insert(need);
            trail.emplace_back(need, 0);
        } else {
            puzzle.stage =
                std::max(puzzle.stage, open.contains(need) ? 0 : puzzles[need].stage + 1);
            ++next;
        }
    }
}

// A need is dropped if another need already implies it.
void drop_shortcuts(std::vector<Puzzle>& puzzles) {
    for (Puzzle& puzzle : puzzles) {
        std::set<std::size_t> implied;
        for (std::vector<std::size_t> pending = puzzle.needs;
             puzzle.needs.size() > 1 && !pending.empty();) {
            const Puzzle& later = puzzles[pending.back()];
            pending.pop_back();
            std::ranges::copy_if(later.needs, std::back_inserter(pending), [&](std::size_t need) {
                return puzzles[need].stage < later.stage && later.stage < puzzle.stage &&
                       implied.insert(need).second;
            });
        }
        std::erase_if(puzzle.needs, [&](std::size_t need) { return implied.contains(need); });
    }
}

// One that needs nothing stands just before the first that needs it, which keeps lines short.
void postpone_beginnings(std::vector<Puzzle>& puzzles) {
    std::map<std::size_t, std::size_t> first_use;
    for (const Puzzle& puzzle : puzzles) {
        for (const std::size_t need : puzzle.needs) {
            std::size_t& stage = first_use.emplace(need, puzzle.stage).first->second;
            stage = std::min(stage, puzzle.stage);
        }
    }
    for (const auto& [index, stage] : first_use) {
        puzzles[index].stage = puzzles[index].needs.empty() ? stage - 1 : puzzles[index].stage;
    }
}

using Givers = std::multimap<Cell, std::pair<std::size_t, Range>>;

std::set<std::size_t> givers_of(const Givers& givers, const Cell& cell, Range wanted) {
    std::set<std::size_t> steps;
    for (auto [giver, end] = givers.equal_range(cell); giver != end; ++giver) {
        const auto [step, given] = giver->second;
        if (given.least <= wanted.most && wanted.least <= given.most) {
            steps.insert(step);
        }
    }
    return steps;
}

// Says whether the step needs something that only the other one gives.
bool must_follow(const Givers& givers, const ChartStep& step, std::size_t other) {
    return std::ranges::any_of(step.needs, [&](const auto& need) {
        return givers_of(givers, need.first, need.second) == std::set{other};
    });
}

// It starts from those that win or change something, and goes back through all that they need.
std::vector<Puzzle> linked(const std::vector<ChartStep>& steps) {
    Givers givers;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        for (const auto& [cell, range] : steps[index].gives) {
            givers.emplace(cell, std::pair(index, range));
        }
    }
    std::vector<Puzzle> puzzles;
    std::map<std::size_t, std::size_t> numbers;
    std::deque<std::size_t> pending;
    const auto number_of = [&](std::size_t step) {
        const auto [entry, is_new] = numbers.emplace(step, puzzles.size());
        if (is_new) {
            puzzles.push_back({steps[step].label, steps[step].place, steps[step].wins});
            pending.push_back(step);
        }
        return entry->second;
    };
    const bool can_be_won = std::ranges::any_of(steps, &ChartStep::wins);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (can_be_won ? steps[index].wins : !steps[index].needs.empty()) {
            number_of(index);
        }
    }
    for (; !pending.empty(); pending.pop_front()) {
        std::set<std::size_t> needs;
        const std::size_t current = pending.front();
        for (const auto& [cell, wanted] : steps[current].needs) {
            for (const std::size_t step : givers_of(givers, cell, wanted)) {
                // Selling a ware back gives money, but is no way to buy it in the first place.
                const bool comes_later = must_follow(givers, steps[step], current) &&
                                         !must_follow(givers, steps[current], step);
                if (step != current && !comes_later) {
                    needs.insert(number_of(step));
                }
            }
        }
        puzzles[numbers.at(current)].needs.assign(needs.begin(), needs.end());
    }
    return puzzles;
}

}  // namespace

std::vector<Puzzle> puzzles_of(const World& world) {
    std::vector<Puzzle> puzzles = linked(steps_of(world));
    std::vector<bool> is_entered(puzzles.size());
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        if (!is_entered[index]) {
            is_entered[index] = true;
            set_stage(puzzles, index, is_entered);
        }
    }
    drop_shortcuts(puzzles);
    postpone_beginnings(puzzles);
    return puzzles;
}

}  // namespace stanze::editor
