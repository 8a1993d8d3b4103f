#include "world/proof/scripts.hpp"

#include <fmt/core.h>

#include "schema/language/pack.hpp"
#include "schema/lookup.hpp"
#include "world/model/reads_and_writes.hpp"

namespace stanze::world::proof {

std::span<const Effect> effects_in(const World& world, Script script) {
    std::size_t count = 0;
    for_each_write(world, script, [&](const Writes& /*writes*/) { ++count; });
    return std::span(world.code).subspan(index_of(script), count);
}

void for_each_script(const World& world, const std::function<void(const ScriptOwner&)>& visit) {
    for (const Rule& rule : world.rules.all()) {
        visit({name_of_rule(world, rule), rule.place, &rule.conditions,
               effects_in(world, rule.effects)});
    }
    for (const auto& [id, activity] : world.society.activities) {
        visit({fmt::format("the activity \"{}\"", world.symbols.name(id)), activity.place,
               &activity.conditions, effects_in(world, activity.effects)});
    }
    for (const auto& [id, goal] : world.goals) {
        visit({fmt::format("the reward for \"{}\"", goal.name), std::nullopt, nullptr,
               effects_in(world, goal.reward)});
    }
    for (const auto& [id, node] : world.nodes) {
        const Entity& speaker = world[node.speaker];
        const std::string name = "the dialogue of " + speaker.name;
        visit({name, speaker.place, nullptr, effects_in(world, node.effects)});
        for (const Choice& choice : node.choices) {
            visit({name, speaker.place, &choice.conditions, effects_in(world, choice.effects)});
        }
    }
    for (const Entity& entity : world.entities) {
        for (const Topic& topic : entity.topics) {
            visit({fmt::format("the topic \"{}\"", topic.name), entity.place, &topic.conditions,
                   effects_in(world, topic.effects)});
        }
        for (const Exit& exit : entity.exits) {
            if (!exit.conditions.empty()) {
                visit({fmt::format("the exit \"{}\"", exit.direction), entity.place,
                       &exit.conditions});
            }
        }
    }
}

void for_each_condition_of(const ScriptOwner& owner,
                           const std::function<void(const Condition&)>& visit) {
    if (owner.conditions != nullptr) {
        for_each_condition(*owner.conditions, visit);
    }
    for (const Effect& any : owner.effects) {
        if (const Conditions* tests = writes_of(any).tests) {
            for_each_condition(*tests, visit);
        }
    }
}

std::optional<SourcePosition> first_to_change(const World& world, const Cell& cell) {
    std::optional<SourcePosition> place;
    for_each_script(world, [&](const ScriptOwner& owner) {
        for (const Effect& any : owner.effects) {
            for (const SlotRange& written : writes_of(any).cells) {
                if (!place && written.slot.of(cell.subject) == cell) {
                    place = owner.place;
                }
            }
        }
    });
    return place;
}

std::string verb_as_written(const World& world, const std::string& verb) {
    if (const std::string* own = find_under(world.written_verbs, verb)) {
        return *own;
    }
    const std::string& stock = world.language.pack().table("verbs").first(verb);
    return world.language == in_english || stock.empty() ? verb : stock;
}

// An id that the loader has made up would mean nothing to the author.
std::string name_of_rule(const World& world, const Rule& rule) {
    const std::string& id = world.symbols.name(rule.id);
    if (!id.starts_with('(')) {
        return fmt::format("the rule \"{}\"", id);
    }
    if (rule.on.verbs.empty()) {
        return "a rule";
    }
    if (const std::string& verb = rule.on.verbs.front();
        verb == occasion::after || verb == occasion::every) {
        return fmt::format("the rule that fires {} {}", verb.substr(1), in_seconds(rule.on.time));
    }
    return fmt::format("the rule for \"{}{}\"",
                       rule.on.is_command() ? verb_as_written(world, rule.on.verbs.front())
                                            : rule.on.verbs.front().substr(1),
                       rule.on.thing == none ? "" : ' ' + world[rule.on.thing].name);
}

std::string in_seconds(Value seconds) {
    return fmt::format("{} second{}", seconds, seconds == 1 ? "" : "s");
}

}  // namespace stanze::world::proof
