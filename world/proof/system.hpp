#pragma once

#include <algorithm>
#include <cstdint>
#include <exception>
#include <functional>
#include <limits>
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

// Trust says how far a transition is true to the real game, which the proof may know only roughly.
enum class Trust : std::uint8_t {
    sure,      // Players can make it happen, if need be with luck or by waiting.
    lenient,   // They can do as well, but not by the one command.
    guessed,   // It may happen, but they cannot count on it.
    by_npcs,   // That is up to an NPC.
    generous,  // It only shows that a game might not be lost yet.
};

struct Transition {
    // The proof cannot follow the last two.
    enum class Kind : std::uint8_t { step, win, loss, reset, size };

    Kind kind = Kind::step;
    std::vector<Guard> guards;  // Both are sorted by variable.
    std::vector<Assignment> assignments;
    std::size_t move = 0;
    double odds = 1;
    Trust trust = Trust::sure;
    bool is_timed = false;  // The clock brings it about.

    bool is_step() const { return kind == Kind::step; }
    bool is_obstacle() const { return kind == Kind::reset || kind == Kind::size; }
    bool can_happen() const { return trust != Trust::generous; }
    bool is_reliable() const { return trust <= Trust::lenient; }

    bool is_enabled_at(const Valuation& point) const;
    void apply_to(Valuation& point) const;
    bool accepts(Variable variable, Digit digit) const;
    Digit digit_after(Variable variable, Digit before) const;
};

struct System {
    std::vector<Domain> domains;
    std::vector<Transition> transitions;

    using Test = std::function<bool(const Transition&)>;
    bool has(const Test& test) const { return std::ranges::any_of(transitions, test); }
    std::vector<const Transition*> all(const Test& test) const;
    System only(const Test& test) const;
};

// The proof keeps the time of a rule, a foe or the hour in a cell of its own, with this aspect.
inline constexpr Aspect own_clock = Aspect::now;

constexpr bool is_clock(const Cell& cell) {
    return is_deadline(cell.aspect) || cell.aspect == own_clock;
}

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
        task_due_ = total_ + work;
        task_ = std::move(task);
    }

    void count(std::size_t work = 1) {
        total_ += work;
        if (total_ >= next_report_) {
            report();
        }
    }

    // Returns false if the task is too large or needs more work than this. The proof can go on.
    bool attempt(std::size_t work, const std::function<void()>& task);

    bool is_stopped() const { return is_stopped_; }

private:
    void report();

    Reporter progress_;
    std::string_view stage_;
    std::size_t total_ = 0;
    std::size_t next_report_ = 0;
    std::size_t limit_ = std::numeric_limits<std::size_t>::max();
    bool is_stopped_ = false;
    std::size_t task_due_ = 0;
    std::function<void()> task_;
};

}  // namespace stanze::world::proof
