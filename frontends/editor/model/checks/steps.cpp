#include "frontends/editor/model/checks/steps.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include <fmt/core.h>

#include "frontends/editor/model/checks/clues.hpp"
#include "world/model/reads_and_writes.hpp"

namespace stanze::editor {
namespace {

using namespace world;

// These cells stand for what no one cell of a game says.
Cell carried(Ref thing) {
    return {Aspect::lent, thing};
}

Cell on_stage(Ref what) {
    return {Aspect::spot, what};
}

Cell reached(Ref room) {
    return {Aspect::seen, room};
}

Cell reached(Symbol node) {
    return {Aspect::conversation, none, index_of(node)};
}

Cell called(Symbol rule) {
    return {Aspect::spent, none, index_of(rule)};
}

Cell answer_known(Symbol rule) {
    return {Aspect::answering, none, index_of(rule)};
}

constexpr Range yes = exactly(1);
constexpr Range while_running{1, any_number.most};

// A Collector goes through a world once, and notes what each step needs and gives.
class Collector {
public:
    explicit Collector(const World& world) : world_(world) {
        for (std::size_t index = 0; index < world.entities.size(); ++index) {
            for (const std::string& direction : world.entities[index].guards) {
                guards_.emplace(std::pair(world.entities[index].in, direction), ref_at(index));
            }
            note_crossing(world.entities[index]);
        }
        for_each_write(world, [this](const Writes& writes) {
            for (const Relocation& move : writes.moves) {
                brought_on_.insert(brings_on(move) ? move.what : none);
            }
            for (const SlotRange& written : writes.cells) {
                if (written.place() != none) {
                    opened_.emplace(written.slot.cell, written.place());
                }
            }
        });
    }

    std::vector<ChartStep> collect() && {
        add_ways();
        std::ranges::for_each(world_.rules.all(), [&](const Rule& rule) { add_rule(rule); });
        for (std::size_t index = world_.room_count; index < world_.entities.size(); ++index) {
            const Ref ref = ref_at(index);
            if (world_[ref].kind == Kind::thing) {
                add_thing(ref);
            } else {
                add_character(ref);
            }
            add_shop(ref);
        }
        for (const auto& [id, node] : world_.nodes) {
            add_node(id, node);
        }
        for (const auto& [id, goal] : world_.goals) {
            add_goal(id, goal);
        }
        for (const auto& [id, decision] : world_.decisions) {
            add_decision(id, decision);
        }
        return std::move(steps_);
    }

private:
    void note_crossing(const Entity& region) {
        if (!region.crossing) {
            return;
        }
        for (const Ref behind : region.crossing->things) {
            barriers_.emplace(behind, region.crossing.get());
        }
        for (const std::string& direction : region.crossing->exits) {
            barred_exits_.emplace(std::pair(region.in, direction), region.crossing.get());
        }
    }

    void begin(std::string label, SourcePosition place) {
        steps_.push_back({std::move(label), place});
    }
    void need(const Cell& cell, Range range = yes) {
        steps_.back().needs.emplace_back(cell, range);
    }
    void give(const Cell& cell, Range range = yes) {
        steps_.back().gives.emplace_back(cell, range);
    }
    Cell progress(Symbol goal) const { return world_.puzzle_slot(Aspect::goal, goal).cell; }

    void need(const Conditions& conditions) {
        for (const Condition& one : conditions) {
            const Reads reads = reads_of(one);
            for (const SlotRange& read : reads.cells) {
                if (read.slot.cell.aspect == Aspect::amount) {
                    need(carried(ref_at(read.slot.cell.item)),
                         read.range.least > 0 ? yes : exactly(0));
                    continue;
                }
                need(read.slot.cell, read.range);
                if (read.slot.is_place_of_actor()) {
                    need(reached(read.place()));
                }
            }
            for (const Ref thing : reads.carried) {
                need(carried(thing));
            }
            if (reads.parts != nullptr && !reads.negates_parts) {
                need(*reads.parts);
            }
        }
    }

    void need_at_hand(Ref what) {
        for (; what != none && !world_.is_room(what); what = world_[what].in) {
            const Entity& entity = world_[what];
            if (entity.hidden) {
                need({Aspect::hidden, what}, exactly(0));
            }
            if (entity.in == none ||
                (!world_.is_room(entity.in) && !world_[entity.in].takes_things())) {
                need(on_stage(what));
            }
            if (entity.in != none && world_[entity.in].locked) {
                need({Aspect::locked, entity.in}, exactly(0));
            }
            for (auto [barrier, end] = barriers_.equal_range(what); barrier != end; ++barrier) {
                need(barrier->second->conditions);
            }
        }
        if (what != none) {
            need(reached(what));
        }
    }

    static bool brings_on(const Relocation& move) {
        return move.place != none || move.may_go(Relocation::To::here);
    }

    void give(const Relocation& move) {
        using enum Relocation::To;
        if (move.may_go(actor)) {
            give(carried(move.what));
        }
        if (move.to != actor) {
            const Range unnamed =
                move.to == here ? Range{0, static_cast<Value>(world_.room_count) - 1} : any_number;
            give({Aspect::place, move.what}, move.to == place ? exactly(move.place) : unnamed);
        }
    }

    void give(const Writes& writes) {
        for (const auto& [slot, range] : writes.cells) {
            give(slot.cell, range);
        }
        for (const Relocation& move : writes.moves) {
            give(move);
            if (brings_on(move)) {
                give(on_stage(move.what));
            }
            for (std::size_t at = 0; move.what == none && at < world_.entities.size(); ++at) {
                if (is_portable(world_.entities[at])) {
                    give(Relocation{ref_at(at), move.place, move.to});
                }
            }
        }
        if (writes.enters_node != Symbol::empty) {
            give(reached(writes.enters_node));
        }
        if (writes.runs_rule != Symbol::empty) {
            give(called(writes.runs_rule));
        }
        if (writes.tests != nullptr) {
            need(*writes.tests);
        }
        steps_.back().wins |= writes.wins;
    }

    // It leaves out the options of decisions, which are steps of their own. An option's script ends
    // with a jump to `end`.
    void run(Script script, Script end = Script::empty) {
        for (std::uint32_t at = index_of(script), last = at; at <= last; ++at) {
            const Effect& effect = world_.code[at];
            if (const auto* jump = std::get_if<effect::Jump>(&effect);
                jump != nullptr && jump->to == end) {
                return;
            }
            const Writes writes = writes_of(effect);
            give(effect, writes);
            last = std::max({last, index_of(writes.jumps_to), writes.stops ? at : at + 1});
            if (const auto* decide = std::get_if<effect::Decide>(&effect)) {
                at = index_of(decide->after) - 1;
            }
        }
    }

    void give(const Effect& effect, const Writes& writes) {
        const auto* timer = std::get_if<effect::SetTimer>(&effect);
        if (const auto* change = std::get_if<effect::ChangeAmount>(&effect)) {
            give(carried(change->thing), exactly(change->takes ? 0 : 1));
        } else if (timer != nullptr && timer->how != effect::SetTimer::How::extend) {
            const bool runs = timer->how == effect::SetTimer::How::start ||
                              timer->how == effect::SetTimer::How::resume;
            give(timer->timer.cell, runs ? while_running : exactly(0));
        } else if (timer == nullptr) {
            give(writes);
        }
    }

    void add_decision(Symbol id, const Decision& decision) {
        const auto asking = std::ranges::find_if(world_.code, [&](const Effect& effect) {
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
        const Entity& entity = world_[keeper];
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
            trade(fmt::format("Buy {} from {}", world_[thing].name, entity.name),
                  price > 0 ? entity.shop->money : none, thing);
        }
        for (const auto& [thing, price] : entity.shop->buys) {
            trade(fmt::format("Sell {} to {}", world_[thing].name, entity.name), thing,
                  entity.shop->money);
        }
    }

    void add_piles(Ref ref, const Counted& counted) {
        for (const auto& [holder, amount] : counted.piles) {
            if (amount > 0 && world_[holder].kind != Kind::character && !world_[holder].shop) {
                begin(fmt::format("Take {} from {}", counted.plural, world_[holder].name),
                      world_[ref].place);
                need_at_hand(holder);
                if (world_[holder].locked) {
                    need({Aspect::locked, holder}, exactly(0));
                }
                give(carried(ref));
            }
        }
    }

    // Whatever spells out one of the answers is a clue, which players need although no rule says
    // so.
    void add_clues(const Rule& rule) {
        for (std::size_t index = world_.room_count; index < world_.entities.size(); ++index) {
            const Entity& entity = world_.entities[index];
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
        if (const auto timer = world_.timers.find(rule.on.timer); timer != world_.timers.end()) {
            need(timer->second.slot.cell, while_running);
        }
        if (rule.on.thing != none && !rule.on.is_command() && world_[rule.on.thing].crossing) {
            need_at_hand(world_[rule.on.thing].in);  // A trap is crossed even while it is hidden.
            need(world_[rule.on.thing].crossing->conditions);
            return;
        }
        for (const Ref what : {rule.on.thing, rule.on.target}) {
            if (what != none && is_portable(world_[what]) && rule.on.verbs != Words{verb::take}) {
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
            need(world_.puzzle_slot(Aspect::switched, rule.id).cell, exactly(Switch::on));
        }
        add_trigger(rule);
        need(rule.conditions);
        run(rule.effects);
        if (!rule.on.answers.empty()) {
            add_clues(rule);
        }
    }

    void add_thing(Ref ref) {
        const Entity& thing = world_[ref];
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
            if ((thing.in == none || world_[thing.in].shop) && !brought_on_.contains(ref)) {
                steps_.pop_back();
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
        const Entity& character = world_[ref];
        for (const Ref gift : character.likes) {
            begin(fmt::format("Give {} to {}", world_[gift].name, character.name), character.place);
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
        const Entity& speaker = world_[node.speaker];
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
        std::set<Symbol> seen{world_[from.speaker].first_node};
        for (std::deque<Symbol> queue(seen.begin(), seen.end()); !queue.empty();
             queue.pop_front()) {
            const auto node = world_.nodes.find(queue.front());
            if (node == world_.nodes.end()) {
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

    // Each room lies behind the last obstacle on the way to it that has the fewest.
    void add_ways() {
        std::map<Ref, std::optional<std::size_t>> behind;
        std::deque<std::pair<Ref, ChartStep>> gates;
        const auto flood = [&](Ref first, std::optional<std::size_t> gate) {
            for (std::deque<Ref> queue{first}; !queue.empty(); queue.pop_front()) {
                const Ref room = queue.front();
                if (!behind.emplace(room, gate).second) {
                    continue;
                }
                if (gate) {
                    steps_[*gate].gives.emplace_back(reached(room), yes);
                }
                for (auto& [to, way] : ways_from(room)) {
                    if (way.needs.size() == 1) {
                        queue.push_back(to);
                    } else {
                        gates.emplace_back(to, std::move(way));
                    }
                }
            }
        };
        for (flood(world_.start, std::nullopt); !gates.empty(); gates.pop_front()) {
            if (!behind.contains(gates.front().first)) {
                steps_.push_back(gates.front().second);
                flood(gates.front().first, steps_.size() - 1);
            }
        }
        for (std::size_t index = 0; index < world_.room_count; ++index) {
            if (const Ref room = ref_at(index); !behind.contains(room)) {
                begin("Get to " + world_[room].name, world_[room].place);
                need({Aspect::place}, exactly(room));
                flood(room, steps_.size() - 1);
            }
        }
    }

    // The first need of each is to be in the room.
    std::vector<std::pair<Ref, ChartStep>> ways_from(Ref room) {
        std::vector<std::pair<Ref, ChartStep>> ways;
        for (const Exit& exit : world_[room].exits) {
            const Cell route{Aspect::route, room, index_of(exit.id)};
            const Ref to = exit.to == none && opened_.contains(route) ? opened_.at(route) : exit.to;
            if (to == none) {
                continue;
            }
            begin("Get to " + world_[to].name, world_[room].place);
            need(reached(room));
            need(exit.conditions);
            if (exit.to == none) {
                need(route, exactly(to));
            }
            if (exit.door != none && world_[exit.door].locked) {
                need({Aspect::locked, exit.door}, exactly(0));
            }
            for (auto [guard, end] = guards_.equal_range({room, exit.direction}); guard != end;
                 ++guard) {
                need({Aspect::hostility, guard->second}, hostility_range);
            }
            for (auto [barrier, end] = barred_exits_.equal_range({room, exit.direction});
                 barrier != end; ++barrier) {
                need(barrier->second->conditions);
            }
            ways.emplace_back(to, std::move(steps_.back()));
            steps_.pop_back();
        }
        return ways;
    }

    const World& world_;
    std::multimap<std::pair<Ref, std::string>, Ref> guards_;
    std::multimap<std::pair<Ref, std::string>, const Crossing*> barred_exits_;
    std::multimap<Ref, const Crossing*> barriers_;  // Each lies before that thing.
    std::set<Ref> brought_on_;
    std::map<Cell, Ref> opened_;  // This says where a rule first makes each exit lead.
    std::vector<ChartStep> steps_;
};

}  // namespace

std::vector<ChartStep> steps_of(const World& world) {
    return Collector(world).collect();
}

}  // namespace stanze::editor
