#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <vector>

#include "world/rules/happening.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// This is thrown when rules run past a limit. The turn is then taken back.
struct Runaway : std::exception {
    explicit Runaway(Refusal::Reason why) : reason(why) {}
    Refusal::Reason reason;
};

// A Turn is the only way in which rules and verbs change a state. It records every change, so that
// the change can be saved or taken back.
class Turn {
public:
    struct Change {
        Cell cell;
        Value before;
    };

    // A Witness hears of each happening while the state is as it was then.
    using Witness = std::function<void(const Turn&, const happening::Any&)>;

    // With no actor, it is the world's own turn.
    Turn(State& state, Ref actor, Witness witness = {})
        : state_(state), actor_(actor), witness_(std::move(witness)) {}

    const State& state() const { return state_; }
    const World& world() const { return state_.world(); }
    Ref actor() const { return actor_; }
    Ref room() const { return actor_ == none ? none : state_.place_of(actor_); }

    void set(const Cell& cell, Value value);
    void add(const Cell& cell, Value amount, Range range);
    void move(Ref what, Ref to);  // The thing is then neither worn nor lent.
    bool succeeds_by_chance(Value percent);
    void note(const happening::Any& happening) const;

    // Runs the task as another actor, or one level deeper in the rules.
    void act_as(Ref actor, const std::function<void()>& task);
    void descend(const std::function<void()>& task);
    void count_effect();

    const std::vector<Change>& changes() const { return changes_; }
    void take_back(std::size_t first_change = 0);

    // Runs a part of the world's own turn, so that rules which run away undo only that part.
    void contain(const std::function<void()>& task);

    // Returns the changes that a task would make, or none if this turn has no witness.
    std::vector<Change> dry_run(Witness witness, const std::function<void(Turn&)>& task);

    // The game acts on these once the turn is over.
    enum class Ending : std::uint8_t { open, won, lost };
    Ending ending = Ending::open;
    std::optional<Value> wish_to_wait;  // It is in seconds. 0 waits until something happens.
    bool has_reset = false;
    bool has_secret = false;  // The player has given an answer that was not spoken aloud.

    // A Tempo tells a cut-scene how long to linger.
    struct Tempo {
        double seconds_of_walking = 0;  // Nothing has waited for these walks to be drawn yet.
        bool is_on_the_second = false;  // The clock has set this turn off.
        Value head_start = 0;           // A cut-scene that is hurried is so far ahead of the clock.
        bool is_skipping = false;
    };
    Tempo tempo;

    // The player has crossed these regions, which the first steps of a command do not do again.
    std::vector<Ref> crossed;
    std::size_t interruptions = 0;  // So many cut-scenes and own decisions have begun.

private:
    State& state_;
    Ref actor_;
    Witness witness_;
    std::vector<Change> changes_;
    std::size_t depth_ = 0;
    std::size_t effects_ = 0;
};

}  // namespace stanze::world
