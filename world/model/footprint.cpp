#include "world/model/footprint.hpp"

#include <utility>

#include "world/model/reads_and_writes.hpp"

namespace stanze::world {

// It keeps a list of its own, since rules can run one another to any depth.
void Footprint::add(Script script) {
    waiting_.push_back(script);
    if (std::exchange(is_following_, true)) {
        return;
    }
    while (!waiting_.empty()) {
        const Script next = waiting_.back();
        waiting_.pop_back();
        if (visited_.insert(next).second) {
            for_each_write(*world_, next, [this](const Writes& writes) { follow(writes); });
        }
    }
    is_following_ = false;
}

void Footprint::add(const Conditions& conditions) {
    for_each_read(conditions,
                  [&](const Reads& reads) { depends_on_place |= reads.depends_on_place; });
}

void Footprint::add(const Rule& rule) {
    add(rule.conditions);
    add(rule.effects);
}

void Footprint::add(const DialogueNode& node) {
    add(node.effects);
    for (const Choice& choice : node.choices) {
        add(choice.conditions);
        add(choice.effects);
    }
}

void Footprint::follow(const Writes& writes) {
    changes_something |= writes.ends_game || !writes.moves.empty();
    for (const Relocation& move : writes.moves) {
        depends_on_place |= move.may_go(Relocation::To::here) || move.what == none;
    }
    for (const auto& [slot, range] : writes.cells) {
        changes_something |= !is_for_show(slot.cell.aspect);
        for (Symbol goal{slot.cell.aspect == Aspect::goal ? slot.cell.item : 0};
             goal != Symbol::empty; goal = world_->goals.at(goal).parent) {
            add(world_->goals.at(goal).reward);
        }
    }
    if (writes.tests != nullptr) {
        add(*writes.tests);
    }
    if (writes.runs_rule != Symbol::empty) {
        add(*world_->rules.find(writes.runs_rule));
    }
    if (writes.enters_node != Symbol::empty) {
        speakers_.insert(world_->nodes.at(writes.enters_node).speaker);
        add(world_->nodes.at(writes.enters_node));
    }
}

}  // namespace stanze::world
