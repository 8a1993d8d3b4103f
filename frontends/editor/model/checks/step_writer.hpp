#pragma once

#include <map>

#include "frontends/editor/model/checks/steps.hpp"

namespace stanze::editor::chart {

// These cells stand for what no one cell of a game says.
inline world::Cell carried(world::Ref thing) {
    return {world::Aspect::lent, thing};
}

inline world::Cell on_stage(world::Ref what) {
    return {world::Aspect::spot, what};
}

inline world::Cell reached(world::Ref room) {
    return {world::Aspect::seen, room};
}

inline world::Cell reached(world::Symbol node) {
    return {world::Aspect::conversation, world::none, world::index_of(node)};
}

inline world::Cell called(world::Symbol rule) {
    return {world::Aspect::spent, world::none, world::index_of(rule)};
}

inline world::Cell answer_known(world::Symbol rule) {
    return {world::Aspect::answering, world::none, world::index_of(rule)};
}

inline constexpr world::Range yes = world::exactly(1);
inline constexpr world::Range while_running{1, world::any_number.most};

inline bool brings_on(const world::Relocation& move) {
    return move.place != world::none || move.may_go(world::Relocation::To::here);
}

// A StepWriter turns conditions into what the last step needs, and effects into what it gives.
class StepWriter {
public:
    explicit StepWriter(const world::World& world);

protected:
    void begin(std::string label, world::SourcePosition place);

    void need(const world::Cell& cell, world::Range range = yes);
    void need(const world::Conditions& conditions);
    void need_at_hand(world::Ref what);

    void give(const world::Cell& cell, world::Range range = yes);

    // It leaves out the options of decisions, which are steps of their own. An option's script ends
    // with a jump to `end`.
    void run(world::Script script, world::Script end = world::Script::empty);

    const world::World& world() const { return world_; }
    std::vector<ChartStep>& steps() { return steps_; }

private:
    void give(const world::Relocation& move);
    void give(const world::Writes& writes);
    void give(const world::Effect& effect, const world::Writes& writes);

    const world::World& world_;
    std::multimap<world::Ref, const world::Crossing*> barriers_;  // Each lies before that thing.
    std::vector<ChartStep> steps_;
};

}  // namespace stanze::editor::chart
