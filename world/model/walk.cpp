#include "world/model/walk.hpp"

namespace stanze::world {
namespace {

void walk(const Conditions& conditions, const std::function<void(const Condition&)>& visit) {
    for (const Condition& condition : conditions) {
        visit(condition);
        std::visit(
            [&](const auto& form) {
                if constexpr (requires { form.parts; }) {
                    walk(form.parts, visit);
                }
            },
            condition.form);
    }
}

}  // namespace

void for_each_condition(const World& world, const std::function<void(const Condition&)>& visit) {
    for (const Entity& entity : world.entities) {
        for (const Exit& exit : entity.exits) {
            walk(exit.conditions, visit);
        }
        for (const Topic& topic : entity.topics) {
            walk(topic.conditions, visit);
        }
    }
    for (const auto& [id, node] : world.nodes) {
        for (const Choice& choice : node.choices) {
            walk(choice.conditions, visit);
        }
    }
    for (const Rule& rule : world.rules.all()) {
        walk(rule.conditions, visit);
    }
    for (const Effect& effect : world.code) {
        if (const auto* branch = std::get_if<effect::JumpUnless>(&effect)) {
            walk(branch->conditions, visit);
        }
    }
}

}  // namespace stanze::world
