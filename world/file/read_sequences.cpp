#include <algorithm>
#include <utility>

#include "world/file/compiler.hpp"
#include "world/file/implied_ids.hpp"
#include "world/file/sections.hpp"

namespace stanze::world {
namespace {

using namespace effect;

Attendees read_attendees(Reader& reader, Fields& others, Listeners usual) {
    const Tell tell = addressed(reader, {.to = usual}, others);
    return {tell.to, tell.room};
}

void emit_wait(Compiler& to, Value seconds) {
    World& world = to.world();
    const Symbol point = world.symbols.intern(fmt::format("{} wait {}", to.owner, ++to.waits));
    if (to.cutscene == Symbol::empty) {
        to.emit(Wait{seconds, point});
    } else {
        to.emit(Linger{seconds, point, to.cutscene});
        world.cutscenes[to.cutscene].points.push_back(point);
    }
    world.wait_points[point] = to.next();
}

}  // namespace

void Compiler::linger(Value seconds) {
    if (cutscene != Symbol::empty) {
        emit_wait(*this, seconds);
    }
}

void Compiler::linger_on(const std::string& text, Fields& others) {
    constexpr Value longest = 600;
    constexpr std::size_t letters_in_a_second = 16;
    const auto reading = static_cast<Value>(2 + (text.size() / letters_in_a_second));
    const auto given = others.optional("seconds");
    if (given && cutscene == Symbol::empty) {
        reader.report(*given,
                      R"(Only a cut-scene waits for a line. Put a "wait" after it instead.)");
    }
    if (const Value seconds = reader.integer(given, 0, longest, std::min(reading, longest));
        seconds > 0) {
        linger(seconds);
    }
}

void read_branch(Compiler& to, const Node& value, Fields& others) {
    const Script test = to.emit(JumpUnless{read_conditions(to.reader, value)});
    to.compile(others.required("then"));
    const Script skip = to.emit(Jump{});
    to.at<JumpUnless>(test).to = to.next();
    to.compile(others.optional("else"));
    to.at<Jump>(skip).to = to.next();
}

void read_together(Compiler& to, const Node& value, Fields& /*others*/) {
    for (const Node& list : to.reader.items(value)) {
        const Script fork = to.emit(Fork{});
        to.compile(list);
        to.emit(Stop{});
        to.at<Fork>(fork).after = to.next();
    }
}

void read_wait(Compiler& to, const Node& value, Fields& /*others*/) {
    emit_wait(to, to.reader.integer(value, 1, any_number.most, 1));
}

void read_decision(Compiler& to, const Node& value, Fields& others) {
    Reader& reader = to.reader;
    const std::string name = fmt::format("{} decision {}", to.owner, ++to.decisions);
    const Symbol id = to.world().symbols.intern(name);
    Decision decision{value.place(), reader.prose(value),
                      read_attendees(reader, others, Listeners::actor)};
    const Script start = to.emit(Decide{id});
    const auto list = others.required("choices");
    const std::vector<Node> choices = reader.items(list);
    if (list && list->type() == Node::Type::list && choices.empty()) {
        reader.report(*list, "Give at least one choice.");
    }
    const std::vector<std::string> ids = ids_of_choices(choices);
    std::vector<Script> ends;
    for (std::size_t position = 0; position < choices.size(); ++position) {
        Fields fields(reader, choices[position], "a choice of a decision");
        decision.options.push_back({to.world().symbols.intern(name + '/' + ids[position]),
                                    reader.line(fields.required("say")),
                                    read_conditions(reader, fields.optional("if")), to.next()});
        to.compile(fields.optional("do"));
        ends.push_back(to.emit(Jump{}));
    }
    to.at<Decide>(start).after = to.next();
    for (const Script end : ends) {
        to.at<Jump>(end).to = to.next();
    }
    to.world().decisions[id] = std::move(decision);
}

void read_cutscene(Compiler& to, const Node& value, Fields& others) {
    if (to.cutscene != Symbol::empty) {
        to.reader.report(value, "A cut-scene cannot be inside another. Move its effects out.");
    }
    const Symbol id =
        to.world().symbols.intern(fmt::format("{} cut-scene {}", to.owner, ++to.cutscenes));
    const auto skippable = others.optional("skippable");
    to.world().cutscenes[id] = {value.place(), read_attendees(to.reader, others, Listeners::room),
                                !skippable || to.reader.truth(skippable)};
    to.emit(Hold{id});
    const Symbol outer = std::exchange(to.cutscene, id);
    to.compile(value);
    to.cutscene = outer;
    to.emit(Release{id});
}

}  // namespace stanze::world
