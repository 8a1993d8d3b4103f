#pragma once

#include <map>
#include <vector>

#include "world/proof/scenario.hpp"
#include "world/state/oracle.hpp"

namespace stanze::world::proof {

// A Recorder runs a move again and again, until each of its questions has had each answer.
class Recorder {
public:
    virtual ~Recorder() = default;

    virtual Value read(const Cell& cell) = 0;
    virtual bool is_in(const Cell& cell, Range range) = 0;
    virtual void write(const Cell& cell, Value value) = 0;
    virtual void add(const Cell& cell, Value amount, Range range) = 0;
    virtual bool matters(const Cell& cell) = 0;

    // Returns each number below the count in turn. No such run is trusted further than this.
    virtual std::size_t choose(std::size_t count, Trust trust) = 0;

    // Returns true in one more run, which alone is trusted no further than this.
    virtual bool strays(Trust trust) = 0;

    // Ends the run as one that the proof cannot follow.
    virtual void give_up() = 0;
};

// The rules see the recorder's variables through a Lens, which makes up what the scenario leaves
// out: who has the coins, how long a timer has left, and which room of a district is meant.
class Lens final : public Oracle {
public:
    Lens(const Scenario& scenario, Recorder& recorder);
    Lens(const Lens&) = delete;
    Lens& operator=(const Lens&) = delete;

    State& state() { return state_; }

    // Returns false if the move is refused.
    bool run(Turn& turn, const Move& move);

    Value read(const Cell& cell) override;
    bool is_in(const Cell& cell, Range range) override;
    void write(const Cell& cell, Value value) override;
    void add(const Cell& cell, Value amount, Range range) override;
    bool matters(const Cell& cell) override { return recorder_.matters(cell); }
    bool toss() override { return recorder_.choose(2, Trust::sure) == 0; }
    bool guess() override { return recorder_.choose(2, Trust::by_npcs) == 0; }
    std::span<const Ref> everything() const override { return everything_; }

private:
    bool takes_attendance(const Move& move);
    void set_gone(std::size_t count);
    bool is_pooled(const Cell& cell) const;
    bool bears_lump(const Cell& cell);
    void add_to_purse(const Cell& cell, Value amount);
    Value time_left_on(const Cell& cell);
    bool is_unknown(const Cell& cell) const;

    const Scenario& scenario_;
    Recorder& recorder_;
    State state_;
    std::vector<Ref> everything_;
    std::size_t gone_ = 0;
    // These belong to the current run.
    const Move* move_ = nullptr;
    std::map<Cell, Value> times_;
};

}  // namespace stanze::world::proof
