#include "frontends/editor/model/checks/step_writer.hpp"

#include <algorithm>

#include "world/model/reads_and_writes.hpp"

namespace stanze::editor::chart {

using namespace world;

StepWriter::StepWriter(const World& world) : world_(world) {
    for (const Entity& region : world.entities) {
        if (region.crossing) {
            for (const Ref behind : region.crossing->things) {
                barriers_.emplace(behind, region.crossing.get());
            }
        }
    }
}

void StepWriter::begin(std::string label, SourcePosition place) {
    steps_.push_back({std::move(label), place});
}

void StepWriter::need(const Cell& cell, Range range) {
    steps_.back().needs.emplace_back(cell, range);
}

void StepWriter::give(const Cell& cell, Range range) {
    steps_.back().gives.emplace_back(cell, range);
}

void StepWriter::need(const Conditions& conditions) {
    for (const Condition& one : conditions) {
        const Reads reads = reads_of(one);
        for (const SlotRange& read : reads.cells) {
            if (read.slot.cell.aspect == Aspect::amount) {
                need(carried(ref_at(read.slot.cell.item)), read.range.least > 0 ? yes : exactly(0));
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

void StepWriter::need_at_hand(Ref what) {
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

void StepWriter::give(const Relocation& move) {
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

void StepWriter::give(const Writes& writes) {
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

void StepWriter::run(Script script, Script end) {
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

void StepWriter::give(const Effect& effect, const Writes& writes) {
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

}  // namespace stanze::editor::chart
