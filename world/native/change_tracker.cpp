#include "world/native/change_tracker.hpp"

#include <algorithm>

#include "schema/lookup.hpp"
#include "world/model/reads_and_writes.hpp"
#include "world/state/facts.hpp"
#include "world/state/timers.hpp"
#include "world/view/partial_scene.hpp"

namespace stanze::world {
namespace {

// A flag or a lock that goes back to how it began brings nobody further.
bool moves_a_puzzle_on(const State& state, const Cell& cell) {
    using enum Aspect;
    return is_one_of<goal, points, flag, spent, locked, hidden, route>(cell.aspect) &&
           state.peek(cell) != state.initial(cell);
}

bool reads_beyond(const Conditions& conditions, Ref subject) {
    return std::ranges::any_of(conditions, [&](const Condition& condition) {
        const auto* compare = std::get_if<condition::Compare>(&condition.form);
        return compare == nullptr || compare->slot.cell.subject != subject;
    });
}

}  // namespace

void touch(Outcome& outcome, const State& state, Ref what) {
    const auto add = [&](Ref ref) {
        const Entity& entity = state[ref];
        auto& ids = entity.kind == Kind::room ? outcome.rooms : outcome.characters;
        if (entity.kind != Kind::thing && (ids.empty() || ids.back() != entity.id)) {
            ids.push_back(entity.id);
        }
    };
    for (; what != none; what = state.place_of(what)) {
        add(what);
        std::ranges::for_each(state[what].sides, add);
    }
}

ChangeTracker::ChangeTracker(const World& world)
    : world_(&world), changeable_(world.changeable_rooms) {
    for (std::size_t index = 0; index < world.entities.size(); ++index) {
        const Entity& entity = world.entities[index];
        if (watch_looks(entity, ref_at(index))) {
            changeable_.push_back(ref_at(index));
        }
        if (entity.close_up) {
            watch_close_up(*entity.close_up);
        }
    }
    for_each_write(world, [&](const Writes& writes) {
        for (const auto& [slot, range] : writes.cells) {
            if (slot.cell.aspect == Aspect::name &&
                watch(world.symbols.name(static_cast<Symbol>(range.least)), false)) {
                changeable_.push_back(slot.cell.subject);
            }
        }
    });
    for (const Translation& translation : world.translations) {
        watch_names(translation);
    }
    for (const Gauge& gauge : world.gauges) {
        in_overlays_.set(
            index_of(gauge.slot.cell.aspect),
            in_overlays_[index_of(gauge.slot.cell.aspect)] || gauge.shows != Gauge::Shows::text);
        if (gauge.shows == Gauge::Shows::timer) {
            in_overlays_.set(index_of(Aspect::time_used));
            overlays_tick_ = overlays_tick_ || gauge.most.has_value();
        }
        if (gauge.most && gauge.most->variable) {
            in_overlays_.set(index_of(Aspect::number));
        }
        watch(gauge.conditions, true);
        watch(gauge.label, true);
        watch(gauge.text, true);
    }
    for (const auto& [id, decision] : world.decisions) {
        in_overlays_.set(index_of(Aspect::deciding));
        watch(decision.text, true);
        for (const Decision::Option& option : decision.options) {
            watch(option.conditions, true);
            watch(option.text, true);
        }
    }
}

void ChangeTracker::watch(const Conditions& conditions, bool is_in_an_overlay) {
    for_each_read(conditions, [&](const Reads& reads) {
        for (const auto& [slot, range] : reads.cells) {
            if (slot.cell.aspect == Aspect::timer && range.least == any_number.least) {
                (is_in_an_overlay ? overlays_tick_ : scenes_tick_) = true;
            }
            if (is_in_an_overlay && slot.actor != Slot::Actor::subject) {
                in_overlays_.set(index_of(slot.cell.aspect));
            }
        }
        overlays_count_players_ |=
            is_in_an_overlay && reads.depends_on_place && reads.cells.empty();
    });
}

// Returns whether the text has placeholders, in any language.
bool ChangeTracker::watch(const std::string& text, bool is_in_an_overlay) {
    bool has_any = watch_as_written(text, is_in_an_overlay);
    for (const Translation& translation : world_->translations) {
        if (const std::string* translated = find_under(translation.texts, text)) {
            has_any |= watch_as_written(*translated, is_in_an_overlay);
        }
    }
    return has_any;
}

void ChangeTracker::watch_names(const Translation& translation) {
    const auto watch_name = [&](Ref ref, const std::string& name) {
        if (watch_as_written(name, false) && std::ranges::count(changeable_, ref) == 0) {
            changeable_.push_back(ref);
        }
    };
    for (std::size_t index = 0; index < translation.entities.size(); ++index) {
        watch_name(ref_at(index), translation.entities[index].name);
    }
    for (const auto& [key, name] : translation.new_names) {
        watch_name(key.first, name.text);
    }
}

bool ChangeTracker::watch_as_written(const std::string& text, bool is_in_an_overlay) {
    if (text.find('{') == std::string::npos) {
        return false;
    }
    (is_in_an_overlay ? overlays_tick_ : scenes_tick_) |= text.find("{timer ") != std::string::npos;
    for (const Aspect aspect : {Aspect::number, Aspect::text, Aspect::time_used}) {
        in_overlays_.set(index_of(aspect), in_overlays_[index_of(aspect)] || is_in_an_overlay);
    }
    return true;
}

// Returns whether its looks can change while its own cells do not.
bool ChangeTracker::watch_looks(const Entity& entity, Ref ref) {
    const bool is_room = entity.kind == Kind::room;
    bool can_change = watch(entity.name, false);
    if (is_room) {
        can_change |= watch(entity.description, false);
        can_change |= watch(entity.night, false);
    }
    if (entity.scenery) {
        for (const auto& [label, conditions] : entity.scenery->labels) {
            can_change |= watch(label.text, false);
            watch(conditions, false);
        }
        for (const auto* layers : {&entity.scenery->background, &entity.scenery->foreground}) {
            for (const auto& [layer, conditions] : *layers) {
                watch(conditions, false);
            }
        }
    }
    if (entity.looks) {
        for (const Look& look : *entity.looks) {
            watch(look.conditions, false);
            can_change |= reads_beyond(look.conditions, ref);
            can_change |= is_room && watch(look.description, false);
            can_change |= watch(look.label.value_or(Label{}).text, false);
        }
    }
    return can_change;
}

void ChangeTracker::watch_close_up(const CloseUp& close_up) {
    has_close_ups_ = true;
    for (const std::string& page : close_up.pages) {
        watch(page, true);
    }
    for (const auto& [label, conditions] : close_up.labels) {
        watch(label.text, true);
        watch(conditions, true);
    }
}

void ChangeTracker::note(Outcome& outcome, const Turn& turn) const {
    const State& state = turn.state();
    outcome.only = all_that_looks_different(turn);
    outcome.facts.reserve(turn.changes().size());
    bool may_change_looks = false;
    for (const auto& [cell, before] : turn.changes()) {
        if (cell.aspect == Aspect::now) {
            may_change_looks = may_change_looks || (scenes_tick_ && has_a_running_timer(state));
            continue;
        }
        may_change_looks =
            may_change_looks || (!is_of_walking(cell.aspect) && !is_of_minds(cell.aspect));
        outcome.facts.push_back(fact_of(state, cell));
        outcome.is_progress = outcome.is_progress || moves_a_puzzle_on(state, cell);
        touch(outcome, state, cell.aspect == Aspect::remarked ? none : cell.subject);
        if (cell.aspect == Aspect::place) {
            touch(outcome, state, static_cast<Ref>(before));
        } else if (is_one_of<Aspect::hour, Aspect::song, Aspect::looping>(cell.aspect)) {
            for (const Ref player : state.present_players()) {
                touch(outcome, state, state.place_of(player));
            }
        }
    }
    if (may_change_looks) {
        for (const Ref ref : changeable_) {
            touch(outcome, state, ref);
            outcome.only.reset();
        }
    }
    touch_overlays(outcome, turn);
}

// A player's own cells have touched that player already.
void ChangeTracker::touch_overlays(Outcome& outcome, const Turn& turn) const {
    const State& state = turn.state();
    const auto concerns_all = [&](const Turn::Change& change) {
        const Cell& cell = change.cell;
        if (cell.aspect == Aspect::now) {
            return overlays_tick_ && has_a_running_timer(state);
        }
        return state.is_player(cell.subject)
                   ? overlays_count_players_ && cell.aspect == Aspect::place
                   : in_overlays_[index_of(cell.aspect)];
    };
    if (std::ranges::any_of(turn.changes(), concerns_all)) {
        for (const Ref player : state.present_players()) {
            outcome.characters.push_back(state[player].id);
        }
    } else if (has_close_ups_) {
        for (const EntityId& room : outcome.rooms) {
            for (const Ref reader : state.maybe_characters_at(state.find(room))) {
                if (state.peek_ref(Aspect::close_up, reader) != none) {
                    outcome.characters.push_back(state[reader].id);
                }
            }
        }
    }
}

}  // namespace stanze::world
