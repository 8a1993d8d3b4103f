#include "world/model/walk.hpp"

namespace stanze::world {

void for_each_condition(const Conditions& conditions, const ConditionVisitor& visit) {
    for (const Condition& condition : conditions) {
        visit(condition);
        std::visit(
            [&](const auto& form) {
                if constexpr (requires { form.parts; }) {
                    for_each_condition(form.parts, visit);
                }
            },
            condition.form);
    }
}

void for_each_condition(const World& world, const ConditionVisitor& visit) {
    for (const Entity& entity : world.entities) {
        for (const Exit& exit : entity.exits) {
            for_each_condition(exit.conditions, visit);
        }
        for (const Topic& topic : entity.topics) {
            for_each_condition(topic.conditions, visit);
        }
    }
    for (const auto& [id, node] : world.nodes) {
        for (const Choice& choice : node.choices) {
            for_each_condition(choice.conditions, visit);
        }
    }
    for (const Rule& rule : world.rules.all()) {
        for_each_condition(rule.conditions, visit);
    }
    for (const auto& [id, activity] : world.society.activities) {
        for_each_condition(activity.conditions, visit);
    }
    for (const Effect& effect : world.code) {
        if (const auto* branch = std::get_if<effect::JumpUnless>(&effect)) {
            for_each_condition(branch->conditions, visit);
        }
    }
}

}  // namespace stanze::world
