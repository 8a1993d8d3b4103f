#include "world/proof/warnings.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "world/model/reads_and_writes.hpp"
#include "world/proof/scripts.hpp"
#include "world/proof/secret_warnings.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

bool is_so_at_first(const Entity& thing, Aspect aspect) {
    return (aspect == Aspect::open && thing.open) || (aspect == Aspect::locked && thing.locked) ||
           (aspect == Aspect::lit && thing.lit);
}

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
    // It knows only of open, locked, lit and worn, and takes any other cell to change.
    bool can_change(const Cell& cell) const {
        if (cell.subject == none) {
            return true;
        }
        const Entity& thing = world_[cell.subject];
        const bool by_effect = switched_.contains({cell, !is_so_at_first(thing, cell.aspect)});
        switch (cell.aspect) {
            case Aspect::open:
                return by_effect || (thing.openable &&
                                     (!thing.locked || can_change({Aspect::locked, cell.subject})));
            case Aspect::locked:
                return by_effect || thing.key != none;
            case Aspect::lit:
                return by_effect || thing.light;
            case Aspect::worn:
                return thing.wearable;
            default:
                return true;
        }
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
            if (is_one_of<Aspect::open, Aspect::locked, Aspect::lit>(written.slot.cell.aspect)) {
                switched_.emplace(written.slot.cell, written.range.least != 0);
            }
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
    std::set<std::pair<Cell, bool>> switched_;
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
                               proof::verb_as_written(world, rule.on.verbs.front()));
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

std::string unchanging_state_message(const Entity& thing, Aspect aspect) {
    static const std::map<Aspect, std::pair<const char*, const char*>> states{
        {Aspect::open, {"open", R"(give it "open": false)"}},
        {Aspect::locked, {"locked", R"(give it a "key")"}},
        {Aspect::lit, {"lit", R"(give it "light": true)"}},
        {Aspect::worn, {"worn", R"(give it "wearable": true)"}}};
    const Aspect cause = aspect == Aspect::open && thing.locked ? Aspect::locked : aspect;
    const auto [state, remedy] = states.at(cause);
    return fmt::format(
        R"(A condition on "{}" can never change, since it is {} {}. Ask about something else, or {}.)",
        thing.id.value, is_so_at_first(thing, cause) ? "always" : "never", state, remedy);
}

// A condition has no place of its own, so the warning is at its rule or room, or else at the thing.
void warn_of_unchanging_states(const World& world, const Possibilities& possible,
                               std::vector<Problem>& warnings) {
    std::set<Cell> told;
    const auto warn_at = [&](std::optional<SourcePosition> place) {
        return [&, place](const Reads& reads) {
            for (const SlotRange& read : reads.cells) {
                const Cell cell = read.slot.cell;
                if (!possible.can_change(cell) && (told.insert(cell).second || place)) {
                    const Entity& thing = world[cell.subject];
                    warnings.push_back({place.value_or(thing.place),
                                        unchanging_state_message(thing, cell.aspect)});
                }
            }
        };
    };
    for (const Entity& room : world.entities) {
        for (const Exit& exit : room.exits) {
            for_each_read(exit.conditions, warn_at(room.place));
        }
    }
    for (const Rule& rule : world.rules.all()) {
        for_each_read(rule.conditions, warn_at(rule.place));
    }
    for_each_read(world, warn_at(std::nullopt));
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
    warn_of_unchanging_states(world, possible, warnings);
    std::ranges::move(warnings_about_minds(world), std::back_inserter(warnings));
    std::ranges::move(warnings_about_secrets(world), std::back_inserter(warnings));
    std::ranges::copy(world.warnings, std::back_inserter(warnings));
    return warnings;
}

}  // namespace stanze::world
