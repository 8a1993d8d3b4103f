#include <algorithm>

#include "schema/minds/vocabulary.hpp"
#include "world/file/sections.hpp"
#include "world/model/lists.hpp"

namespace stanze::world {
namespace {

constexpr double shortest_pause = 0.2;
constexpr double longest_pause = 24 * 60 * 60;
constexpr double usual_pause = 30;
constexpr Value usual_loyalty = 60;

EntityId read_id(Reader& reader, Reader::Maybe node, Kind kind) {
    const Ref ref = reader.ref(node, {kind});
    return ref == none ? EntityId{} : reader.world()[ref].id;
}

std::vector<EntityId> read_list(Reader& reader, Reader::Maybe list, Kind kind) {
    return transformed(reader.refs(list, {kind}), [&](Ref ref) { return reader.world()[ref].id; });
}

void read_speech(Reader& reader, Fields& fields, MindDescription& mind) {
    mind.greetings = reader.lines(fields.optional("greetings"));
    for (const Node& item : reader.items(fields.optional("answers"))) {
        Fields answer(reader, item, "an answer");
        mind.answers.push_back({.keywords = reader.lines(answer.optional("keywords")),
                                .say = reader.line(answer.required("say"))});
    }
    if (const auto object = fields.optional("lines")) {
        Fields lines(reader, *object, "a mind's lines");
        const auto read = [&](std::string_view occasion) {
            if (const auto list = lines.optional(occasion)) {
                mind.phrases.push_back({std::string(occasion), reader.lines(list)});
            }
        };
        std::ranges::for_each(occasions, read);
        std::ranges::for_each(moods, read, &Mood::name);
    }
}

void read_temper(Reader& reader, Fields& fields, MindDescription& mind) {
    if (const auto personality = fields.optional("personality")) {
        mind.personality = read_personality(reader, *personality);
    }
    mind.appetites = read_measures(reader, fields.optional("needs"), Named::need, {0, 1000});
    mind.tastes = read_measures(reader, fields.optional("tastes"), Named::quality, {-100, 100});
    for (const auto& [key, value] : reader.members(fields.optional("opinions"))) {
        mind.opinions.push_back({read_id(reader, key, Kind::character).value,
                                 static_cast<double>(reader.integer(value, -100, 100, 0))});
    }
    mind.fears = read_list(reader, fields.optional("fears"), Kind::character);
    mind.loyalty =
        static_cast<int>(reader.integer(fields.optional("loyalty"), 0, 100, usual_loyalty));
}

void read_ways(Reader& reader, Fields& fields, MindDescription& mind) {
    mind.territory = read_list(reader, fields.optional("territory"), Kind::room);
    mind.pause =
        reader.number(fields.optional("pause"), shortest_pause, longest_pause, usual_pause);
    mind.patrol = read_list(reader, fields.optional("patrol"), Kind::room);
    mind.follows = read_id(reader, fields.optional("follows"), Kind::character);
    std::vector<EntityId> rooms = mind.patrol;
    for (const Node& item : reader.items(fields.optional("routine"))) {
        Fields habit(reader, item, "a habit");
        const auto activity = habit.optional("do");
        const auto room = habit.optional("in");
        if (!activity && !room) {
            reader.report(item, R"(Say what it does then, with "do", or where it is, with "in".)");
        }
        mind.routine.push_back({read_span_of_hours(reader, habit.required("hours")),
                                reader.id(activity, Named::activity),
                                read_id(reader, room, Kind::room)});
        rooms.push_back(mind.routine.back().room);
    }
    for (const EntityId& room : rooms) {
        if (!room.empty() && std::ranges::count(mind.territory, room) == 0) {
            mind.territory.push_back(room);
        }
    }
}

}  // namespace

void read_mind(Reader& reader, Ref body, const Node& node) {
    Society& society = reader.world().society;
    Fields fields(reader, node, "a mind");
    MindRule& rule = society.minds[body];
    MindDescription& mind = rule.description;
    mind.body = reader.world()[body].id;
    read_ways(reader, fields, mind);
    read_speech(reader, fields, mind);
    read_temper(reader, fields, mind);
    mind.skills = read_measures(reader, fields.optional("jobs"), Named::job, {0, 100});
    rule.shift = reader.reference(fields.optional("shift"), Named::shift);
    if (const auto obeys = fields.optional("obeys")) {
        rule.obeys = read_conditions(reader, obeys);
        society.has_crew = true;
    }
    rule.awake = read_conditions(reader, fields.optional("if"));
    if (!rule.awake.empty()) {
        society.dormant_at_times.push_back(body);
    }
}

}  // namespace stanze::world
