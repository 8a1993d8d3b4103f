#include "world/model/reads_and_writes.hpp"

#include <algorithm>

namespace stanze::world {

Reads reads_of(const Condition& condition) {
    return std::visit([](const auto& kind) { return kind.reads(); }, condition.form);
}

Writes writes_of(const Effect& effect) {
    return std::visit([](const auto& kind) { return kind.writes(); }, effect);
}

void for_each_condition(const Conditions& conditions,
                        const std::function<void(const Condition&)>& visit) {
    for (const Condition& condition : conditions) {
        visit(condition);
        if (const Conditions* parts = reads_of(condition).parts) {
            for_each_condition(*parts, visit);
        }
    }
}

void for_each_condition(const World& world, const std::function<void(const Condition&)>& visit) {
    for (const Entity& entity : world.entities) {
        for (const Exit& exit : entity.exits) {
            for_each_condition(exit.conditions, visit);
        }
        for (const Topic& topic : entity.topics) {
            for_each_condition(topic.conditions, visit);
        }
        if (entity.crossing) {
            for_each_condition(entity.crossing->conditions, visit);
        }
        if (entity.shop) {
            for_each_condition(entity.shop->conditions, visit);
        }
    }
    for (const auto& [id, decision] : world.decisions) {
        for (const Decision::Option& option : decision.options) {
            for_each_condition(option.conditions, visit);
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
    for_each_write(world, [&](const Writes& writes) {
        if (writes.tests != nullptr) {
            for_each_condition(*writes.tests, visit);
        }
    });
}

void for_each_read(const Conditions& conditions, const std::function<void(const Reads&)>& visit) {
    for_each_condition(conditions, [&](const Condition& any) { visit(reads_of(any)); });
}

void for_each_read(const World& world, const std::function<void(const Reads&)>& visit) {
    for_each_condition(world, [&](const Condition& any) { visit(reads_of(any)); });
}

// Jumps only go forwards, so a script ends at the first stop that none of them leaps over.
void for_each_write(const World& world, Script script,
                    const std::function<void(const Writes&)>& visit) {
    for (std::uint32_t at = index_of(script), last = at; at <= last; ++at) {
        const Writes writes = writes_of(world.code[at]);
        visit(writes);
        last = std::max({last, index_of(writes.jumps_to), writes.stops ? at : at + 1});
    }
}

void for_each_write(const World& world, const std::function<void(const Writes&)>& visit) {
    std::ranges::for_each(world.code, visit, writes_of);
}

bool needs_in_hand(const Rule& rule, Ref thing) {
    return std::ranges::any_of(rule.conditions, [&](const Condition& condition) {
        return std::ranges::count(reads_of(condition).carried, thing) > 0;
    });
}

bool can_be_won(const World& world) {
    return std::ranges::any_of(world.code, [](const Effect& any) { return writes_of(any).wins; });
}

}  // namespace stanze::world
