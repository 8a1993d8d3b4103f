#include <algorithm>
#include <array>

#include "schema/limits.hpp"
#include "world/file/sections.hpp"

namespace stanze::world {
namespace {

void read_what_it_shows(Reader& reader, const Node& node, Fields& fields, Gauge& gauge) {
    const auto number = fields.optional("number");
    const auto timer = fields.optional("timer");
    const auto health = fields.optional("health");
    const auto count = fields.optional("count");
    const auto text = fields.optional("text");
    const bool is_personal = reader.one_of(fields.optional("of"), {"world", "player"}) == 1;
    const auto is_given = [](Reader::Maybe key) { return key.has_value(); };
    if (std::ranges::count_if(std::array{number, timer, health, count, text}, is_given) != 1) {
        reader.report(node, R"(Give one of "number", "timer", "health", "count" and "text".)");
    } else if (number) {
        gauge.slot =
            reader.world().puzzle_slot(Aspect::number, reader.symbol(*number), is_personal);
    } else if (timer) {
        gauge.shows = Gauge::Shows::timer;
        gauge.slot = timer_named(reader, *timer);
    } else if (health) {
        gauge.slot = read_attribute(reader, Aspect::health, *health);
        const Ref who = gauge.slot.cell.subject;
        const Value own = who == none ? 0 : reader.world()[who].health;
        gauge.most = {.times = own > 0 ? own : health_range.most};
    } else if (count) {
        gauge.shows = Gauge::Shows::amount;
        gauge.slot = slot_of_amount(none, read_counted_thing(reader, count));
    } else {
        gauge.shows = Gauge::Shows::text;
        gauge.text = reader.line(text);
    }
}

}  // namespace

void read_timers(Reader& reader, Reader::Maybe object) {
    World& world = reader.world();
    for (const auto& [key, value] : reader.members(object)) {
        Fields fields(reader, value, "a timer");
        const Symbol id = reader.definition(key, Named::timer);
        world.timers[id] = {
            .place = key.place(),
            .slot = world.puzzle_slot(
                Aspect::timer, id, reader.one_of(fields.optional("of"), {"world", "player"}) == 1),
            .seconds = reader.integer(fields.required("seconds"), 1, limits::timer_seconds, 1),
            .runs_from_start = reader.truth(fields.optional("running")),
            .repeats = reader.truth(fields.optional("repeats"))};
    }
}

Slot timer_named(Reader& reader, const Node& name) {
    const auto& timers = reader.world().timers;
    const auto timer = timers.find(reader.reference(name, Named::timer));
    return timer != timers.end() ? timer->second.slot : Slot{{Aspect::timer}};
}

void read_gauges(Reader& reader, Reader::Maybe object) {
    for (const auto& [key, value] : reader.members(object)) {
        Fields fields(reader, value, "a gauge");
        Gauge gauge{.id = reader.line(key), .label = reader.prose(fields.optional("label"))};
        read_what_it_shows(reader, value, fields, gauge);
        gauge.least =
            reader.integer(fields.optional("least"), any_number.least, any_number.most, 0);
        if (const auto most = fields.optional("most")) {
            gauge.most = read_quantity(reader, *most, {gauge.least + 1, any_number.most});
            if (gauge.shows == Gauge::Shows::text) {
                reader.report(*most, R"(A line of text cannot be a bar. Remove "most".)");
            }
        }
        gauge.colour = read_colour(reader, fields.optional("colour"));
        gauge.conditions = read_conditions(reader, fields.optional("if"));
        reader.world().gauges.push_back(std::move(gauge));
    }
}

}  // namespace stanze::world
