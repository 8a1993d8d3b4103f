#include "world/proof/warnings.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "world/model/reads_and_writes.hpp"
#include "world/proof/secret_warnings.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

// This gathers all that could ever be so, if every effect in the world could run.
class Possibilities {
public:
    explicit Possibilities(const World& world) : world_(world) {
        std::vector<Ref> rooms{world.start};
        for_each_write(world, [&](const Writes& writes) { note(writes, rooms); });
        while (!rooms.empty()) {
            const Ref room = rooms.back();
            rooms.pop_back();
            if (room != none && reached_.insert(room).second) {
                for (const Exit& exit : world[room].exits) {
                    rooms.push_back(exit.to);
                }
            }
        }
    }

    bool can_reach(Ref room) const { return reached_.contains(room); }

    bool can_meet(Ref what) const {
        if (what != none && world_[what].counted) {
            return true;  // Its piles may lie anywhere, or come from a shop.
        }
        for (std::size_t steps = 0;
             what != none && !world_.is_room(what) && steps < world_.entities.size(); ++steps) {
            if (moved_.contains(what) || !world_[what].parts.empty() ||
                !world_[what].sides.empty()) {
                return true;
            }
            what = world_[what].in;
        }
        return can_reach(what) || (what != none && moved_.contains(none));
    }

    bool is_set(Aspect aspect, Symbol name) const { return set_.contains({aspect, name}); }
    bool can_run(Symbol timer) const {
        const auto found = world_.timers.find(timer);
        return found == world_.timers.end() || found->second.runs_from_start ||
               is_set(Aspect::timer, timer);
    }
    bool can_be_in(Ref what, Value state) const {
        return what == none || index_of(world_[what].first_state) == state ||
               states_.contains({what, state});
    }
    bool is_run(Symbol rule) const { return rule != Symbol::empty && run_.contains(rule); }

private:
    void note(const Writes& writes, std::vector<Ref>& rooms) {
        run_.insert(writes.runs_rule);
        for (const Relocation& move : writes.moves) {
            if (move.place != none || move.to != Relocation::To::place) {
                moved_.insert(move.what);
            }
        }
        for (const SlotRange& written : writes.cells) {
            rooms.push_back(written.place());
            if (written.slot.cell.aspect == Aspect::own_state) {
                states_.emplace(written.slot.cell.subject, written.range.least);
            }
            if (written.range.least != 0 || written.range.most != 0) {
                set_.emplace(written.slot.cell.aspect, Symbol{written.slot.cell.item});
            }
        }
    }

    const World& world_;
    std::set<Ref> reached_;
    std::set<Ref> moved_;
    std::set<Symbol> run_;
    std::set<std::pair<Ref, Value>> states_;
    std::set<std::pair<Aspect, Symbol>> set_;
};

std::string why_never(const World& world, const Possibilities& possible,
                      const Conditions& conditions) {
    for (const Condition& condition : conditions) {
        const Reads reads = reads_of(condition);
        for (const auto& [slot, range] : reads.cells) {
            const Symbol flag{slot.cell.item};
            if (slot.cell.aspect == Aspect::flag && !possible.is_set(Aspect::flag, flag)) {
                return fmt::format(
                    R"(nothing sets the flag "{}". Check its spelling, or add a "set")",
                    world.symbols.name(flag));
            }
            if (slot.cell.aspect == Aspect::own_state &&
                !possible.can_be_in(slot.cell.subject, range.least)) {
                return fmt::format(R"(nothing puts "{}" in the state "{}". Add a "state" effect)",
                                   world[slot.cell.subject].id.value,
                                   world.symbols.name(static_cast<Symbol>(range.least)));
            }
        }
        for (const Ref thing : reads.carried) {
            if (thing != none && !possible.can_meet(thing)) {
                return fmt::format(
                    R"(nobody can get "{}". Give it an "in" that can be reached, or a "move")",
                    world[thing].id.value);
            }
        }
    }
    return "";
}

const Rule* always_before(const World& world, const Possibilities& possible, const Rule& rule,
                          const std::string& verb) {
    for (const Rule* other : world.rules.matching(verb, rule.on.thing, rule.on.target)) {
        if (other < &rule && other->conditions.empty() && other->on.answers.empty() &&
            !other->once && other->enabled && !possible.is_set(Aspect::switched, other->id)) {
            return other;
        }
    }
    return nullptr;
}

std::string why_never(const World& world, const Possibilities& possible, const Rule& rule) {
    if (!rule.enabled && !possible.is_set(Aspect::switched, rule.id)) {
        return R"(it is not enabled. Add an "enable" for it)";
    }
    if (!possible.is_run(rule.id)) {
        if (rule.on.verbs.empty()) {
            return R"(it has no trigger. Give it an "on", or add a "run" for it)";
        }
        for (const Ref ref : {rule.on.thing, rule.on.target}) {
            if (ref != none && !possible.can_meet(ref)) {
                return fmt::format(R"(nobody can get to "{}". Put it where players can)",
                                   world[ref].id.value);
            }
        }
        if (rule.on.thing == none && rule.on.target == none &&
            std::ranges::all_of(rule.on.verbs, is_word_for_repeating)) {
            return fmt::format(R"("{}" repeats a player's last command. Choose another verb)",
                               rule.on.verbs.front());
        }
        const auto before = [&](const std::string& verb) {
            return always_before(world, possible, rule, verb);
        };
        if (rule.on.is_command() && std::ranges::all_of(rule.on.verbs, before)) {
            return fmt::format("the rule on line {} always comes first. Move this one above it",
                               before(rule.on.verbs.front())->place.line);
        }
    }
    return why_never(world, possible, rule.conditions);
}

void warn_of_timers(const World& world, const Possibilities& possible,
                    std::vector<Problem>& warnings) {
    for (const auto& [id, timer] : world.timers) {
        if (!possible.can_run(id)) {
            warnings.push_back(
                {timer.place,
                 fmt::format(
                     R"(The timer "{}" never runs. Give it "running": true, or add a "start" for it.)",
                     world.symbols.name(id))});
        }
    }
}

}  // namespace

std::vector<Problem> warnings_about(const World& world) {
    std::vector<Problem> warnings;
    if (world.start == none) {
        return warnings;
    }
    const Possibilities possible(world);
    for (std::size_t index = 0; index < world.room_count; ++index) {
        const Entity& room = world.entities[index];
        if (!possible.can_reach(ref_at(index))) {
            warnings.push_back(
                {room.place,
                 fmt::format(R"(The room "{}" is unreachable. Add an exit that leads to it.)",
                             room.id.value)});
        }
        for (const Exit& exit : room.exits) {
            if (!exit.portal.empty() && can_be_won(world)) {
                warnings.push_back(
                    {room.place,
                     fmt::format(
                         R"(Players can carry things away through the portal "{}". The proof holds only while they leave nothing there that is needed here.)",
                         exit.portal)});
            }
            if (const std::string why = why_never(world, possible, exit.conditions); !why.empty()) {
                warnings.push_back(
                    {room.place,
                     fmt::format(R"(The exit "{}" can never be taken: {}.)", exit.direction, why)});
            }
        }
    }
    for (const Rule& rule : world.rules.all()) {
        if (const std::string why = why_never(world, possible, rule); !why.empty()) {
            warnings.push_back({rule.place, fmt::format("This rule can never fire: {}.", why)});
        }
    }
    warn_of_timers(world, possible, warnings);
    std::ranges::move(warnings_about_minds(world), std::back_inserter(warnings));
    std::ranges::move(warnings_about_secrets(world), std::back_inserter(warnings));
    std::ranges::copy(world.warnings, std::back_inserter(warnings));
    return warnings;
}

}  // namespace stanze::world
