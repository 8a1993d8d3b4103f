#include <algorithm>

#include "schema/language/pack.hpp"
#include "schema/minds/vocabulary.hpp"
#include "world/file/sections.hpp"
#include "world/model/lists.hpp"

namespace stanze::world {
namespace {

constexpr double shortest_hours = 0.01;
constexpr double longest_hours = 10'000;
constexpr Value most_seats = 1000;

// A mind is briefed with the English, which the narrator knows again for a stock line.
Lines english_lines(const std::string& row) {
    const auto lines = in_english.pack().table("mind_lines")[row];
    return {lines.begin(), lines.end()};
}

std::vector<Need> usual_needs() {
    const auto need = [](const std::string& id, double hours) {
        return Need{id, hours, english_lines("need." + id)};
    };
    return {need(built_in::rest, 22), need(built_in::food, 10), need(built_in::company, 14),
            need(built_in::duty, 6)};
}

std::vector<Quality> usual_qualities() {
    return {{"novel", {.openness = 100}},
            {"beautiful", {.openness = 70, .agreeableness = 30}},
            {"orderly", {.conscientiousness = 100}},
            {"dirty", {.conscientiousness = -60, .neuroticism = -40}},
            {"lively", {.extraversion = 100}},
            {"quiet", {.extraversion = -100}},
            {"caring", {.agreeableness = 100}},
            {"competitive", {.extraversion = 30, .agreeableness = -70}},
            {"cosy", {.openness = -30, .neuroticism = 70}},
            {"dangerous", {.openness = 20, .neuroticism = -80}}};
}

ActivityRule usual_chat() {
    return {.known = {.id = built_in::chat,
                      .name = english_lines("chat.name").at(0),
                      .satisfies = {{built_in::company, 50}},
                      .hours = 0.5,
                      .together = true},
            .doing = english_lines("chat.doing").at(0)};
}

// The entry may be one that every world has.
template <class Entry>
Entry& entry_for(std::vector<Entry>& entries, const std::string& id) {
    const auto found = std::ranges::find(entries, id, &Entry::id);
    return found != entries.end() ? *found : entries.emplace_back(Entry{.id = id});
}

void read_needs(Reader& reader, Reader::Maybe section) {
    auto& needs = reader.world().society.needs = usual_needs();
    for (const auto& [key, value] : reader.members(section)) {
        Fields fields(reader, value, "a need");
        Need& need = entry_for(needs, reader.line(key));
        need.hours =
            reader.number(need.hours > 0 ? fields.optional("hours") : fields.required("hours"),
                          shortest_hours, longest_hours, need.hours);
        if (const auto thoughts = fields.optional("thoughts")) {
            need.thoughts = reader.lines(thoughts);
        }
    }
    for (const Need& need : needs) {
        reader.define(reader.world().symbols.intern(need.id), Named::need);
    }
}

void read_qualities(Reader& reader, Reader::Maybe section) {
    auto& qualities = reader.world().society.qualities = usual_qualities();
    for (const auto& [key, value] : reader.members(section)) {
        entry_for(qualities, reader.line(key)).suits = read_personality(reader, value);
    }
    for (const Quality& quality : qualities) {
        reader.define(reader.world().symbols.intern(quality.id), Named::quality);
    }
}

void read_roster(Reader& reader, Fields& world) {
    Society& society = reader.world().society;
    for (const auto& [key, value] : reader.members(world.optional("jobs"))) {
        Fields fields(reader, value, "a job");
        society.jobs.push_back(
            {reader.definition(key, Named::job), reader.line(fields.required("name"))});
    }
    for (const auto& [key, value] : reader.members(world.optional("shifts"))) {
        Fields fields(reader, value, "a shift");
        society.shifts.push_back({reader.definition(key, Named::shift),
                                  reader.line(fields.required("name")),
                                  read_span_of_hours(reader, fields.required("hours"))});
    }
}

std::vector<std::string> read_ids(Reader& reader, Reader::Maybe list, Named kind) {
    return transformed(reader.items(list), [&](const Node& item) { return reader.id(item, kind); });
}

ActivityRule read_activity(Reader& reader, const Node::Member& entry) {
    Fields fields(reader, entry.value, "an activity");
    const auto job = fields.optional("job");
    const auto animation = fields.optional("animation");
    ActivityRule rule{.place = entry.key.place()};
    Activity& known = rule.known;
    known.id = reader.line(entry.key);
    known.name = reader.line(fields.required("name"));
    known.job = reader.id(job, Named::job);
    known.satisfies = read_measures(reader, fields.optional("satisfies"), Named::need, {-100, 100});
    known.qualities = read_ids(reader, fields.optional("qualities"), Named::quality);
    known.hours = reader.number(fields.optional("hours"), shortest_hours, longest_hours, 1);
    known.together = reader.truth(fields.optional("together")) || known.id == built_in::chat;
    const Value fewest = known.together ? 2 : 1;
    known.seats =
        static_cast<int>(reader.integer(fields.optional("seats"), fewest, most_seats, fewest));
    known.urgency = static_cast<int>(reader.integer(fields.optional("urgency"), -100, 100, 0));
    known.asleep = reader.truth(fields.optional("asleep"));
    known.emotes = reader.lines(fields.optional("emotes"));
    known.remarks = reader.lines(fields.optional("remarks"));
    known.thoughts = reader.lines(fields.optional("thoughts"));
    rule.doing = reader.line(fields.required("doing"));
    rule.animation = reader.id(animation, Named::animation);
    rule.conditions = read_conditions(reader, fields.optional("if"));
    known.occasional = !rule.conditions.empty();
    rule.effects = read_effects(reader, fields.optional("do"), "activity " + known.id);
    const auto aliases = fields.optional("aliases");
    rule.phrases = reader.phrases(known.name, aliases);
    rule.written_names = reader.lines(aliases);
    rule.written_names.push_back(known.name);
    return rule;
}

void read_alarms(Reader& reader, Reader::Maybe list) {
    for (const Node& item : reader.items(list)) {
        Fields fields(reader, item, "an alarm");
        reader.world().society.alarms.push_back(
            {read_conditions(reader, fields.required("if")),
             read_ids(reader, fields.required("calls"), Named::activity)});
    }
}

Ref first_room_of(const World& world, Ref what) {
    // A thing that is inside itself has been reported, and must not hang the loader.
    for (std::size_t steps = 0; what != none && steps < world.entities.size(); ++steps) {
        if (world.is_room(what)) {
            return what;
        }
        what = world[what].in;
    }
    return none;
}

void place_amenities(World& world) {
    const auto is_occasional = [&](Symbol id) {
        const auto activity = world.society.activities.find(id);
        return activity != world.society.activities.end() && activity->second.known.occasional;
    };
    std::set<Ref> changeable(world.changeable_rooms.begin(), world.changeable_rooms.end());
    for (auto& [ref, amenity] : world.society.amenities) {
        const Ref room = first_room_of(world, ref);
        amenity.room = room == none ? EntityId{} : world[room].id;
        if (room != none && std::ranges::any_of(world[ref].offers, is_occasional)) {
            changeable.insert(room);
        }
    }
    world.changeable_rooms.assign(changeable.begin(), changeable.end());
}

}  // namespace

Personality read_personality(Reader& reader, const Node& node) {
    Fields fields(reader, node, "a personality");
    const auto factor = [&](std::string_view key) {
        return static_cast<int>(reader.integer(fields.optional(key), -100, 100, 0));
    };
    return {factor("openness"), factor("conscientiousness"), factor("extraversion"),
            factor("agreeableness"), factor("neuroticism")};
}

Hours read_span_of_hours(Reader& reader, Reader::Maybe node) {
    const auto hours = reader.items(node);
    if (hours.size() == 2) {
        const Hours span{
            static_cast<int>(reader.integer(hours[0], 0, WorldClock::hours_in_a_day, 0)),
            static_cast<int>(reader.integer(hours[1], 0, WorldClock::hours_in_a_day,
                                            WorldClock::hours_in_a_day))};
        if (span.from == span.until) {
            reader.report(hours[1], "These hours cover no time. For the whole day, write [0, 24].");
        }
        return span;
    }
    if (node && node->type() == Node::Type::list) {
        reader.report(*node, "Give two hours: [FROM, UNTIL].");
    }
    return {};
}

std::vector<Measure> read_measures(Reader& reader, Reader::Maybe object, Named kind, Range range) {
    return transformed(reader.members(object), [&](const Node::Member& entry) {
        return Measure{reader.id(entry.key, kind), static_cast<double>(reader.integer(
                                                       entry.value, range.least, range.most, 0))};
    });
}

void read_amenity(Reader& reader, Ref ref, Fields& fields) {
    World& world = reader.world();
    Amenity amenity{
        .id = world[ref].id,
        .name = world[ref].name,
        .activities = read_ids(reader, fields.optional("offers"), Named::activity),
        .qualities = read_ids(reader, fields.optional("qualities"), Named::quality),
        .delivers = static_cast<int>(reader.integer(fields.optional("delivers"), 0, 200, 100))};
    for (const std::string& activity : amenity.activities) {
        world[ref].offers.push_back(world.symbols.intern(activity));
    }
    if (!amenity.activities.empty() || !amenity.qualities.empty()) {
        world.society.amenities[ref] = std::move(amenity);
    }
}

void read_society(Reader& reader, Fields& world) {
    Symbols& symbols = reader.world().symbols;
    auto& activities = reader.world().society.activities;
    for (const Mood& mood : moods) {
        symbols.intern(std::string(mood.name));
    }
    read_needs(reader, world.optional("needs"));
    read_qualities(reader, world.optional("qualities"));
    read_roster(reader, world);
    for (const Node::Member& entry : reader.members(world.optional("activities"))) {
        const Symbol id = reader.definition(entry.key, Named::activity);
        activities[id] = read_activity(reader, entry);
    }
    activities.try_emplace(symbols.intern(built_in::chat), usual_chat());
    reader.define(symbols.intern(built_in::chat), Named::activity);
    read_alarms(reader, world.optional("alarms"));
    place_amenities(reader.world());
}

}  // namespace stanze::world
