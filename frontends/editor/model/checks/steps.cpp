#include "frontends/editor/model/checks/steps.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include <fmt/core.h>

#include "frontends/editor/model/checks/clues.hpp"
#include "frontends/editor/model/checks/step_writer.hpp"
#include "frontends/editor/model/checks/ways.hpp"
#include "world/model/reads_and_writes.hpp"

namespace stanze::editor::chart {
namespace {

using namespace world;

// A Collector goes through a world once, and notes what each step needs and gives.
class Collector : StepWriter {
public:
    explicit Collector(const World& world) : StepWriter(world) {
        for_each_write(world, [this](const Writes& writes) {
            for (const Relocation& move : writes.moves) {
                brought_on_.insert(brings_on(move) ? move.what : none);
            }
        });
    }

    std::vector<ChartStep> collect() && {
        steps() = ways_of(world());
        std::ranges::for_each(world().rules.all(), [&](const Rule& rule) { add_rule(rule); });
        for (std::size_t index = world().room_count; index < world().entities.size(); ++index) {
            const Ref ref = ref_at(index);
            if (world()[ref].kind == Kind::thing) {
                add_thing(ref);
            } else {
                add_character(ref);
            }
            add_shop(ref);
        }
        for (const auto& [id, node] : world().nodes) {
            add_node(id, node);
        }
        for (const auto& [id, goal] : world().goals) {
            add_goal(id, goal);
        }
        for (const auto& [id, decision] : world().decisions) {
            add_decision(id, decision);
        }
        return std::move(steps());
    }

private:
    Cell progress(Symbol goal) const { return world().puzzle_slot(Aspect::goal, goal).cell; }

    void add_decision(Symbol id, const Decision& decision) {
        const auto asking = std::ranges::find_if(world().code, [&](const Effect& effect) {
            const auto* decide = std::get_if<effect::Decide>(&effect);
            return decide != nullptr && decide->decision == id;
        });
        for (const Decision::Option& option : decision.options) {
            begin(fmt::format("Decide: “{}”", option.text), decision.place);
            need({Aspect::deciding, none, index_of(id)});
            need(option.conditions);
            run(option.effects, std::get<effect::Decide>(*asking).after);
        }
    }

    void add_shop(Ref keeper) {
        const Entity& entity = world()[keeper];
        if (!entity.shop) {
            return;
        }
        const auto trade = [&](const std::string& label, Ref given, Ref got) {
            begin(label, entity.place);
            need_at_hand(keeper);
            need(entity.shop->conditions);
            need(carried(given));
            give(carried(got));
        };
        for (const auto& [thing, price] : entity.shop->sells) {
            trade(fmt::format("Buy {} from {}", world()[thing].name, entity.name),
                  price > 0 ? entity.shop->money : none, thing);
        }
        for (const auto& [thing, price] : entity.shop->buys) {
            trade(fmt::format("Sell {} to {}", world()[thing].name, entity.name), thing,
                  entity.shop->money);
        }
    }

    void add_piles(Ref ref, const Counted& counted) {
        if (counted.for_each_player > 0) {
            begin("Start with " + counted.plural, world()[ref].place);
            give(carried(ref));
        }
        for (const auto& [holder, amount] : counted.piles) {
            if (amount > 0 && world()[holder].kind != Kind::character && !world()[holder].shop) {
                begin(fmt::format("Take {} from {}", counted.plural, world()[holder].name),
                      world()[ref].place);
                need_at_hand(holder);
                if (world()[holder].locked) {
                    need({Aspect::locked, holder}, exactly(0));
                }
                give(carried(ref));
            }
        }
    }

    // Whatever spells out one of the answers is a clue, which players need although no rule says
    // so.
    void add_clues(const Rule& rule) {
        for (std::size_t index = world().room_count; index < world().entities.size(); ++index) {
            const Entity& entity = world().entities[index];
            if (spells_out(entity, rule.on.answers)) {
                begin((entity.close_up ? "Read " : "Examine ") + entity.name, entity.place);
                need_at_hand(ref_at(index));
                give(answer_known(rule.id));
            }
        }
    }

    void add_trigger(const Rule& rule) {
        if (!rule.on.answers.empty()) {
            need(answer_known(rule.id));
        }
        if (const auto timer = world().timers.find(rule.on.timer); timer != world().timers.end()) {
            need(timer->second.slot.cell, while_running);
        }
        if (rule.on.thing != none && !rule.on.is_command() && world()[rule.on.thing].crossing) {
            need_at_hand(world()[rule.on.thing].in);  // A trap is crossed even while it is hidden.
            need(world()[rule.on.thing].crossing->conditions);
            return;
        }
        for (const Ref what : {rule.on.thing, rule.on.target}) {
            if (what != none && is_portable(world()[what]) && rule.on.verbs != Words{verb::take}) {
                need(carried(what));
            } else {
                need_at_hand(what);
            }
        }
    }

    void add_rule(const Rule& rule) {
        begin("", rule.place);
        if (rule.on.verbs.empty()) {
            need(called(rule.id));
        }
        if (!rule.enabled) {
            need(world().puzzle_slot(Aspect::switched, rule.id).cell, exactly(Switch::on));
        }
        add_trigger(rule);
        need(rule.conditions);
        run(rule.effects);
        if (!rule.on.answers.empty()) {
            add_clues(rule);
        }
    }

    void add_thing(Ref ref) {
        const Entity& thing = world()[ref];
        if (thing.counted) {
            add_piles(ref, *thing.counted);
        } else if (!thing.parts.empty()) {
            begin("Make " + thing.name, thing.place);
            std::ranges::for_each(thing.parts, [&](Ref part) { need(carried(part)); });
            give(carried(ref));
        } else if (!thing.fixed) {
            begin("Take " + thing.name, thing.place);
            need_at_hand(ref);
            give(carried(ref));
            // With no way onto the stage, it can only be handed over.
            if ((thing.in == none || world()[thing.in].shop) && !brought_on_.contains(ref)) {
                steps().pop_back();
            }
        }
        if (thing.locked && thing.key != none) {
            begin("Unlock " + thing.name, thing.place);
            need(carried(thing.key));
            need_at_hand(ref);
            give({Aspect::locked, ref}, exactly(0));
            give({Aspect::open, ref}, yes);
        }
    }

    void add_character(Ref ref) {
        const Entity& character = world()[ref];
        for (const Ref gift : character.likes) {
            begin(fmt::format("Give {} to {}", world()[gift].name, character.name),
                  character.place);
            need(carried(gift));
            need_at_hand(ref);
            give({Aspect::place, gift}, exactly(ref));
            give({Aspect::hostility, ref}, hostility_range);
            give({Aspect::liking, ref}, liking_range);
        }
        if (character.weakness != none) {
            begin("Defeat " + character.name, character.place);
            need(carried(character.weakness));
            give({Aspect::hostility, ref}, hostility_range);
        }
        for (const Topic& topic : character.topics) {
            begin(fmt::format("Ask {} about {}", character.name, topic.name), character.place);
            need_at_hand(ref);
            need(topic.conditions);
            run(topic.effects);
        }
    }

    void add_node(Symbol id, const DialogueNode& node) {
        const Entity& speaker = world()[node.speaker];
        const auto begin_here = [&](const std::string& label) {
            begin(label, speaker.place);
            if (id == speaker.first_node) {
                need_at_hand(node.speaker);
            } else {
                need(reached(id));
            }
        };
        begin_here(fmt::format("{}: “{}”", speaker.name, node.say.empty() ? node.first : node.say));
        run(node.effects);
        for (const Choice& choice : node.choices) {
            begin_here(fmt::format("To {}: “{}”", speaker.name, choice.say));
            need(choice.conditions);
            run(choice.effects);
            if (choice.next && is_further(node, *choice.next)) {
                give(reached(*choice.next));
            }
        }
    }

    // A way back to where the conversation has been opens nothing.
    bool is_further(const DialogueNode& from, Symbol next) const {
        std::set<Symbol> seen{world()[from.speaker].first_node};
        for (std::deque<Symbol> queue(seen.begin(), seen.end()); !queue.empty();
             queue.pop_front()) {
            const auto node = world().nodes.find(queue.front());
            if (node == world().nodes.end()) {
                continue;
            }
            if (&node->second == &from || queue.front() == next) {
                return queue.front() != next;
            }
            for (const Choice& choice : node->second.choices) {
                if (choice.next && seen.insert(*choice.next).second) {
                    queue.push_back(*choice.next);
                }
            }
        }
        return true;
    }

    void add_goal(Symbol id, const Goal& goal) {
        begin("Complete: " + goal.name, {});
        for (const Symbol part : goal.parts.empty() ? std::vector{id} : goal.parts) {
            need(progress(part), exactly(Progress::complete));
        }
        if (!goal.parts.empty()) {
            give(progress(id), exactly(Progress::complete));
        }
        run(goal.reward);
    }

    std::set<Ref> brought_on_;
};

}  // namespace
}  // namespace stanze::editor::chart

namespace stanze::editor {

std::vector<ChartStep> steps_of(const world::World& world) {
    return chart::Collector(world).collect();
}

}  // namespace stanze::editor
