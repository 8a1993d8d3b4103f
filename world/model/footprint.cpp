#include "world/model/footprint.hpp"

#include <utility>

#include "world/model/walk.hpp"

namespace stanze::world {
namespace {

template <class... Forms>
bool is_any_of(const Effect& effect) {
    return (std::holds_alternative<Forms>(effect) || ...);
}

bool is_only_for_show(const Effect& effect) {
    using namespace effect;
    const auto* set = std::get_if<Set>(&effect);
    return is_any_of<Stop, Tell, Say, Cue, Walk, Stir, Call, Jump, JumpUnless, Fork, Wait, Run,
                     Talk>(effect) ||
           (set != nullptr && set->slot.cell.aspect >= Aspect::spot &&
            set->slot.cell.aspect <= Aspect::song);
}

}  // namespace

// With a list of its own, since rules can run one another to any depth.
void Footprint::add(Script script) {
    waiting_.push_back(script);
    if (std::exchange(is_following_, true)) {
        return;
    }
    while (!waiting_.empty()) {
        Script next = waiting_.back();
        waiting_.pop_back();
        while (next != Script::empty && visited_.insert(next).second) {
            next = follow(world_->code[index_of(next)], Script{index_of(next) + 1});
        }
    }
    is_following_ = false;
}

void Footprint::add(const Conditions& conditions) {
    for_each_condition(conditions, [&](const Condition& condition) {
        const auto* compare = std::get_if<condition::Compare>(&condition.form);
        depends_on_place = depends_on_place ||
                           std::holds_alternative<condition::Occupied>(condition.form) ||
                           (compare != nullptr && compare->slot.cell.aspect == Aspect::place &&
                            compare->slot.actor == Slot::Actor::subject);
    });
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

Script Footprint::follow(const Effect& effect, Script next) {
    changes_something = changes_something || !is_only_for_show(effect);
    if (const auto* jump = std::get_if<effect::Jump>(&effect)) {
        return jump->to;
    }
    if (const auto* branch = std::get_if<effect::JumpUnless>(&effect)) {
        add(branch->conditions);
        add(branch->to);
    } else if (const auto* fork = std::get_if<effect::Fork>(&effect)) {
        add(fork->after);
    } else if (const auto* run = std::get_if<effect::Run>(&effect)) {
        add(*world_->rules.find(run->rule));
    } else if (const auto* talk = std::get_if<effect::Talk>(&effect)) {
        speakers_.insert(world_->nodes.at(talk->node).speaker);
        add(world_->nodes.at(talk->node));
    } else if (const auto* advance = std::get_if<effect::Advance>(&effect)) {
        for (Symbol goal = advance->goal; goal != Symbol::empty;
             goal = world_->goals.at(goal).parent) {
            add(world_->goals.at(goal).reward);
        }
    } else if (const auto* move = std::get_if<effect::Move>(&effect)) {
        depends_on_place = depends_on_place || move->to == effect::Move::To::here;
    }
    return std::holds_alternative<effect::Stop>(effect) ? Script::empty : next;
}

}  // namespace stanze::world
