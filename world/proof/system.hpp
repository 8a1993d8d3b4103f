#pragma once

#include <algorithm>
#include <cstdint>
#include <exception>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "world/model/cell.hpp"

// The proof sees a world as a System: variables with a few values each, and the transitions among
// them that the real rules were seen to make.
namespace stanze::world::proof {

using Variable = std::uint32_t;
// A Digit is the index of a value among its variable's. The first state has 0 throughout.
using Digit = std::uint16_t;
using Valuation = std::vector<Digit>;

struct Domain {
    Cell cell;
    std::vector<Value> values;
};

struct Guard {
    Variable variable;
    std::vector<Digit> digits;  // They are sorted.

    auto operator<=>(const Guard&) const = default;
};

struct Assignment {
    Variable variable;
    Digit digit;

    auto operator<=>(const Assignment&) const = default;
};

struct Transition {
    // The proof is undecided if players can reach any of the last four, which it cannot follow.
    enum class Kind : std::uint8_t { step, win, loss, chance, time, reset, size };

    Kind kind = Kind::step;
    std::vector<Guard> guards;  // Both are sorted by variable.
    std::vector<Assignment> assignments;
    std::size_t move = 0;
    double odds = 1;

    bool is_enabled_at(const Valuation& point) const;
    void apply_to(Valuation& point) const;
    bool accepts(Variable variable, Digit digit) const;
    Digit digit_after(Variable variable, Digit before) const;
};

struct System {
    std::vector<Domain> domains;
    std::vector<Transition> transitions;
};

// An Involvement lists, for each variable, the transitions that ask about it or change it.
using Involvement = std::vector<std::vector<const Transition*>>;
Involvement involvement_in(const System& system);

// A Reporter is told now and then what the proof is doing, and returns false to stop it.
using Reporter = std::function<bool(std::string_view stage)>;

struct TooLarge : std::exception {};

// A WorkMeter counts work, and throws TooLarge when the proof has been told to stop.
class WorkMeter {
public:
    explicit WorkMeter(Reporter progress) : progress_(std::move(progress)) {}

    void begin(std::string_view stage) { stage_ = stage; }

    // This is for a short cut that is only worth trying once the long way has proved long.
    void after(std::size_t work, std::function<void()> task) {
        until_task_ = work;
        task_ = std::move(task);
    }

    void count(std::size_t work = 1) {
        constexpr std::size_t work_between_reports = 20'000;
        until_task_ -= std::min(work, until_task_);
        if (until_task_ == 0 && task_) {
            std::exchange(task_, nullptr)();
        }
        work_ += work;
        if (work_ >= work_between_reports) {
            work_ = 0;
            if (!progress_(stage_)) {
                throw TooLarge();
            }
        }
    }

private:
    Reporter progress_;
    std::string_view stage_;
    std::size_t work_ = 0;
    std::size_t until_task_ = 0;
    std::function<void()> task_;
};

}  // namespace stanze::world::proof
