#include <algorithm>
#include <cstdint>
#include <utility>

#include "world/file/compiler.hpp"
#include "world/file/sections.hpp"

namespace stanze::world {
namespace {

using namespace effect;

Attendees read_attendees(Reader& reader, Fields& others, Listeners usual) {
    const Tell tell = addressed(reader, {.to = usual}, others);
    return {tell.to, tell.room};
}

Symbol next_point(Compiler& to) {
    World& world = to.world();
    if (to.cutscene == Symbol::empty) {
        return world.symbols.intern(fmt::format("{} wait {}", to.owner, ++to.waits));
    }
    const Cutscene& cutscene = world.cutscenes.at(to.cutscene);
    return world.symbols.intern(fmt::format("{} wait {}", world.symbols.name(to.cutscene),
                                            cutscene.points.size() + cutscene.joins.size() + 1));
}

void emit_wait(Compiler& to, Value seconds) {
    const Symbol point = next_point(to);
    if (to.cutscene == Symbol::empty) {
        to.emit(Wait{seconds, point});
    } else {
        to.emit(Linger{seconds, point});
        to.world().cutscenes[to.cutscene].points.push_back(point);
    }
    to.world().wait_points[point] = to.next();
}

// The cut-scene waits here for all that can wait in the effects from `first` on.
void emit_join(Compiler& to, Script first) {
    World& world = to.world();
    std::vector<Symbol> awaited;
    for (std::size_t at = index_of(first); at < world.code.size(); ++at) {
        if (const auto* linger = std::get_if<Linger>(&world.code[at])) {
            awaited.push_back(linger->point);
        } else if (const auto* decide = std::get_if<Decide>(&world.code[at])) {
            awaited.push_back(decide->decision);
        }
    }
    if (!awaited.empty()) {
        const Symbol point = next_point(to);
        world.cutscenes[to.cutscene].joins.push_back(point);
        world.wait_points[point] = to.emit(Linger{0, point, std::move(awaited)});
    }
}

// Clients are sent this id, so it cannot be made of its rule's, which may give a secret away.
Symbol id_of_option(World& world, const std::string& question, const std::string& words) {
    std::uint32_t hash = 2166136261U;  // This is FNV-1a.
    for (const char letter : fmt::format("{}\n{}", question, words)) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    }
    for (int namesake = 1;; ++namesake) {
        if (const auto id = fmt::format("option {:08x}#{}", hash, namesake);
            !world.symbols.find(id)) {
            return world.symbols.intern(id);
        }
    }
}

Ref performer_of(const Effect& effect) {
    if (const auto* say = std::get_if<Say>(&effect)) {
        return say->speaker;
    }
    if (const auto* walk = std::get_if<Walk>(&effect)) {
        return walk->who;
    }
    if (const auto* move = std::get_if<Move>(&effect)) {
        return move->relocation.what;
    }
    if (const auto* set = std::get_if<Set>(&effect)) {
        return is_for_show(set->slot.cell.aspect) ? set->slot.cell.subject : none;
    }
    const auto* cue = std::get_if<Cue>(&effect);
    return cue != nullptr ? cue->source : none;
}

std::vector<Ref> cast_of(const World& world, const Cutscene& cutscene) {
    std::vector<Ref> cast;
    for (std::size_t at = index_of(cutscene.hold); at < index_of(cutscene.release); ++at) {
        const Ref who = performer_of(world.code[at]);
        if (who != none && world[who].kind == Kind::character &&
            std::ranges::count(cast, who) == 0) {
            cast.push_back(who);
        }
    }
    return cast;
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
    const Script first = to.next();
    for (const Node& list : to.reader.items(value)) {
        const Script fork = to.emit(Fork{});
        to.compile(list);
        to.emit(Stop{});
        to.at<Fork>(fork).after = to.next();
    }
    if (to.cutscene != Symbol::empty) {
        emit_join(to, first);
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
    decision.is_in_a_cutscene = to.cutscene != Symbol::empty;
    if (decision.is_in_a_cutscene) {
        to.world().cutscenes[to.cutscene].decisions.push_back(id);
    }
    const Script start = to.emit(Decide{id});
    to.world().wait_points[id] = start;  // It waits here until an earlier asking is answered.
    const auto list = others.required("choices");
    const std::vector<Node> choices = reader.items(list);
    if (list && list->type() == Node::Type::list && choices.empty()) {
        reader.report(*list, "Give at least one choice.");
    }
    std::vector<Script> ends;
    for (const Node& choice : choices) {
        Fields fields(reader, choice, "a choice of a decision");
        const std::string words = reader.line(fields.required("say"));
        decision.options.push_back({id_of_option(to.world(), decision.text, words), words,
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
    Cutscene& cutscene = to.world().cutscenes[id];
    cutscene.hold = to.emit(Hold{id});
    to.world().wait_points[id] = cutscene.hold;  // It waits here while it plays for somebody else.
    const Symbol outer = std::exchange(to.cutscene, id);
    to.compile(value);
    to.cutscene = outer;
    cutscene.release = to.emit(Release{id});
    cutscene.cast = cast_of(to.world(), cutscene);
}

}  // namespace stanze::world
