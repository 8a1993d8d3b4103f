#include "frontends/editor/model/checks/steps.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include <fmt/core.h>

namespace stanze::editor {
namespace {

using namespace world;

// Cells that stand for what no one cell says.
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

constexpr Range yes = exactly(1);

class Collector {
public:
    explicit Collector(const World& world) : world_(world) {}

    std::vector<Step> collect() && {
        add_ways();
        std::ranges::for_each(world_.rules.all(), [&](const Rule& rule) { add_rule(rule); });
        for (std::size_t index = world_.room_count; index < world_.entities.size(); ++index) {
            const Ref ref = ref_at(index);
            world_[ref].kind == Kind::thing ? add_thing(ref) : add_character(ref);
        }
        for (const auto& [id, node] : world_.nodes) {
            add_node(id, node);
        }
        for (const auto& [id, goal] : world_.goals) {
            add_goal(id, goal);
        }
        return std::move(steps_);
    }

private:
    void begin(std::string label, Place place) { steps_.push_back({std::move(label), place}); }
    void need(const Cell& cell, Range range = yes) {
        steps_.back().needs.emplace_back(cell, range);
    }
    void give(const Cell& cell, Range range = yes) {
        steps_.back().gives.emplace_back(cell, range);
    }
    Cell progress(Symbol goal) const { return world_.puzzle_slot(Aspect::goal, goal).cell; }

    void need(const Conditions& conditions) {
        for (const Condition& one : conditions) {
            if (const auto* compare = std::get_if<condition::Compare>(&one.form)) {
                need(compare->slot.cell, compare->range);
                if (compare->slot.cell == Cell{Aspect::place}) {
                    need(reached(static_cast<Ref>(compare->range.least)));
                }
            } else if (const auto* has = std::get_if<condition::Has>(&one.form)) {
                need(carried(has->thing));
            } else if (const auto* all = std::get_if<condition::All>(&one.form)) {
                need(all->parts);
            } else if (const auto* any = std::get_if<condition::Any>(&one.form)) {
                need(any->parts);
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
        }
        if (what != none) {
            need(reached(what));
        }
    }

    void give(const effect::Move& move) {
        give(move.to == effect::Move::To::actor ? carried(move.what)
                                                : Cell{Aspect::place, move.what},
             move.to == effect::Move::To::actor ? yes : exactly(move.place));
        if (move.place != none || move.to == effect::Move::To::here) {
            give(on_stage(move.what));
        }
    }

    void give(const effect::Set& set) { give(set.slot.cell, exactly(set.value)); }
    void give(const effect::Reckon& reckon) { give(reckon.slot.cell, reckon.range); }
    void give(const effect::Kindle& kindle) {
        give({Aspect::lit, kindle.light}, exactly(kindle.lit));
    }
    void give(const effect::Teleport& teleport) { give({Aspect::place}, exactly(teleport.room)); }
    void give(const effect::Talk& talk) { give(reached(talk.node)); }
    void give(const effect::Advance& advance) { give(progress(advance.goal), exactly(advance.to)); }
    void give(const effect::Run& run) { give(called(run.rule)); }
    void give(const effect::JumpUnless& branch) { need(branch.conditions); }
    void give(const effect::End& end) { steps_.back().wins = steps_.back().wins || end.won; }

    // Every branch of it.
    void run(Script script) {
        for (std::size_t at = index_of(script), forks = 0; at < world_.code.size(); ++at) {
            const Effect& effect = world_.code[at];
            forks += std::holds_alternative<effect::Fork>(effect) ? 1 : 0;
            if (std::holds_alternative<effect::Stop>(effect) && forks-- == 0) {
                return;
            }
            std::visit(
                [this](const auto& one) {
                    if constexpr (requires { this->give(one); }) {
                        give(one);
                    }
                },
                effect);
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
        for (const Ref what : {rule.on.thing, rule.on.target}) {
            const bool is_loose =
                what != none && world_[what].kind == Kind::thing && !world_[what].fixed;
            if (is_loose && rule.on.verbs != Words{verb::take}) {
                need(carried(what));
            } else {
                need_at_hand(what);
            }
        }
        need(rule.conditions);
        run(rule.effects);
    }

    void add_thing(Ref ref) {
        const Entity& thing = world_[ref];
        if (!thing.parts.empty()) {
            begin("Make " + thing.name, thing.place);
            std::ranges::for_each(thing.parts, [&](Ref part) { need(carried(part)); });
            give(carried(ref));
        } else if (!thing.fixed) {
            begin("Take " + thing.name, thing.place);
            need_at_hand(ref);
            give(carried(ref));
            // With no way onto the stage, it can only be handed over.
            if (thing.in == none && !is_brought_on(ref)) {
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

    bool is_brought_on(Ref thing) const {
        return std::ranges::any_of(world_.code, [&](const Effect& any) {
            const auto* move = std::get_if<effect::Move>(&any);
            return move != nullptr && move->what == thing &&
                   (move->place != none || move->to == effect::Move::To::here);
        });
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
            id == speaker.first_node ? need_at_hand(node.speaker) : need(reached(id));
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
        std::deque<std::pair<Ref, Step>> gates;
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
                    way.needs.size() == 1 ? queue.push_back(to)
                                          : gates.push_back({to, std::move(way)});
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
    std::vector<std::pair<Ref, Step>> ways_from(Ref room) {
        std::vector<std::pair<Ref, Step>> ways;
        for (const Exit& exit : world_[room].exits) {
            const Cell route{Aspect::route, room, index_of(exit.id)};
            const Ref to = exit.to != none ? exit.to : opened_to(route);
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
            ways.emplace_back(to, std::move(steps_.back()));
            steps_.pop_back();
        }
        return ways;
    }

    Ref opened_to(const Cell& route) const {
        for (const Effect& any : world_.code) {
            const auto* set = std::get_if<effect::Set>(&any);
            if (set != nullptr && set->slot.cell == route && static_cast<Ref>(set->value) != none) {
                return static_cast<Ref>(set->value);
            }
        }
        return none;
    }

    using Guards = std::multimap<std::pair<Ref, std::string>, Ref>;
    Guards find_guards() const {
        Guards guards;
        for (std::size_t index = 0; index < world_.entities.size(); ++index) {
            for (const std::string& direction : world_.entities[index].guards) {
                guards.emplace(std::pair(world_.entities[index].in, direction), ref_at(index));
            }
        }
        return guards;
    }

    const World& world_;
    Guards guards_ = find_guards();
    std::vector<Step> steps_;
};

}  // namespace

std::vector<Step> steps_of(const World& world) {
    return Collector(world).collect();
}

}  // namespace stanze::editor
