#include <array>

#include "world/file/forms.hpp"
#include "world/file/read_entities.hpp"
#include "world/file/read_rules.hpp"
#include "world/file/read_stagecraft.hpp"

namespace stanze::world {
namespace {

using namespace effect;

struct Compiler {
    Reader& reader;
    const std::string& owner;
    int waits = 0;

    World& world() const { return reader.world(); }
    Script next() const { return static_cast<Script>(world().code.size()); }
    Ref thing(const Node& id) const { return reader.ref(id, {Kind::thing}); }
    Value number(Reader::Maybe node, Value absent = 0) const {
        return reader.integer(node, any_number.least, any_number.most, absent);
    }

    Script emit(Effect effect) const {
        world().code.push_back(std::move(effect));
        return static_cast<Script>(world().code.size() - 1);
    }

    template <class Emitted>
    Emitted& at(Script position) const {
        return std::get<Emitted>(world().code[index_of(position)]);
    }

    void compile(Reader::Maybe list);
};

template <Effect (*Read)(Reader&, const Node&, Fields&)>
void read_single(Compiler& to, const Node& value, Fields& others) {
    to.emit(Read(to.reader, value, others));
}

void read_set(Compiler& to, const Node& value, Fields& others) {
    const auto content = others.optional("to");
    if (!content) {
        to.emit(Set{read_variable(to.reader, Aspect::flag, value, others), 1});
    } else if (content->type() == Node::Type::text) {
        to.emit(Set{read_variable(to.reader, Aspect::text, value, others),
                    index_of(to.world().symbols.intern(to.reader.prose(content)))});
    } else if (content->type() == Node::Type::object) {
        to.emit(Reckon{read_variable(to.reader, Aspect::number, value, others),
                       read_quantity(to.reader, *content, any_number), true, any_number});
    } else {
        to.emit(Set{read_variable(to.reader, Aspect::number, value, others), to.number(content)});
    }
}

void read_add(Compiler& to, const Node& value, Fields& others) {
    const Slot slot = read_variable(to.reader, Aspect::number, value, others);
    const auto amount = others.optional("amount");
    const Value least = to.number(others.optional("at_least"), any_number.least);
    const Value most =
        to.reader.integer(others.optional("at_most"), least, any_number.most, any_number.most);
    to.emit(Reckon{slot,
                   amount ? read_quantity(to.reader, *amount, any_number) : Quantity{},
                   false,
                   {least, std::max(least, most)}});
}

void read_move(Compiler& to, const Node& value, Fields& others) {
    const Ref what = to.reader.ref(value, {Kind::thing, Kind::character});
    const bool is_person = what != none && to.world()[what].kind == Kind::character;
    const auto place = others.required("to");
    if (place && place->text() == "here" && to.world().find({"here"}) == none) {
        to.emit(Move{what, none, Move::To::here});
    } else if (is_person) {
        to.emit(Move{what, to.reader.ref(place, {Kind::room})});
    } else if (place && to.reader.is_keyword(*place, "actor")) {
        to.emit(Move{what, none, Move::To::actor});
    } else {
        const Ref holder = to.reader.ref(place, {Kind::room, Kind::thing, Kind::character});
        if (what != none && what == holder) {
            to.reader.report(value, "A thing cannot be moved into itself.");
        }
        to.emit(Move{what, holder});
    }
}

void read_exit(Compiler& to, const Node& value, Fields& others) {
    const Ref room = to.reader.ref(others.required("of"), {Kind::room});
    const auto place = others.required("to");
    const Ref leads_to =
        place && place->type() == Node::Type::null ? none : to.reader.ref(place, {Kind::room});
    const Exit exit = exit_named(to.reader, value);
    if (room != none && std::ranges::count(to.world()[room].exits, exit.id, &Exit::id) == 0) {
        to.world()[room].exits.push_back(exit);
    }
    if (room != none) {
        to.reader.define(exit_id(to.reader, room, exit.direction), Named::exit);
    }
    to.emit(Set{{{Aspect::route, room, index_of(exit.id)}}, index_of(leads_to)});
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
    const Symbol point = to.world().symbols.intern(fmt::format("{} wait {}", to.owner, ++to.waits));
    to.emit(Wait{to.reader.integer(value, 1, any_number.most, 1), point});
    to.world().wait_points[point] = to.next();
}

void read_talk(Compiler& to, const Node& value, Fields& others) {
    const Ref speaker = to.reader.ref(value, {Kind::character});
    const auto node = others.optional("node");
    if (speaker != none) {
        to.emit(Talk{node_named(to.reader, speaker, node ? *node : value, node.has_value())});
    }
}

template <Aspect Which, Value To>
void read_state(Compiler& to, const Node& value, Fields& /*others*/) {
    to.emit(Set{{{Which, to.thing(value)}}, To});
}

template <bool Open, bool Locked>
void read_lid(Compiler& to, const Node& value, Fields& /*others*/) {
    const Ref thing = to.thing(value);
    to.emit(Set{{{Aspect::open, thing}}, Open ? 1 : 0});
    to.emit(Set{{{Aspect::locked, thing}}, Locked ? 1 : 0});
}

template <Switch To>
void read_switch(Compiler& to, const Node& value, Fields& /*others*/) {
    to.emit(Set{to.world().puzzle_slot(Aspect::switched, to.reader.reference(value, Named::rule)),
                index_of(To)});
}

template <Progress To>
void read_advance(Compiler& to, const Node& value, Fields& /*others*/) {
    to.emit(Advance{to.reader.reference(value, Named::goal), To});
}

template <Aspect Which>
void read_feeling(Compiler& to, const Node& value, Fields& others) {
    to.emit(Reckon{read_attribute(to.reader, Which, value),
                   {.times = to.number(others.required("by"))},
                   false,
                   Which == Aspect::liking ? liking_range : hostility_range});
}

constexpr auto effect_forms = std::to_array<Form<Compiler>>({
    {"tell", read_single<read_tell>},
    {"say", [](Compiler& to, const Node& value, Fields& others) {
         to.emit(Say{to.reader.line(value), to.reader.ref(others.required("as"), {Kind::character})}); }},
    {"set", read_set},
    {"clear", [](Compiler& to, const Node& value, Fields& others) {
         to.emit(Set{read_variable(to.reader, Aspect::flag, value, others), 0}); }},
    {"add", read_add},
    {"move", read_move},
    {"remove", [](Compiler& to, const Node& value, Fields&) {
         to.emit(Move{to.reader.ref(value, {Kind::thing, Kind::character}), none}); }},
    {"show", read_state<Aspect::hidden, 0>},
    {"hide", read_state<Aspect::hidden, 1>},
    {"rename", [](Compiler& to, const Node& value, Fields& others) {
         const auto name = others.required("to");
         to.emit(Set{{{Aspect::name, to.reader.ref(value, {Kind::room, Kind::thing, Kind::character})}},
                     name ? index_of(to.reader.symbol(*name)) : 0}); }},
    {"open", read_lid<true, false>},
    {"close", read_state<Aspect::open, 0>},
    {"lock", read_lid<false, true>},
    {"unlock", read_state<Aspect::locked, 0>},
    {"light", [](Compiler& to, const Node& value, Fields&) { to.emit(Kindle{to.thing(value), true}); }},
    {"extinguish", [](Compiler& to, const Node& value, Fields&) { to.emit(Kindle{to.thing(value), false}); }},
    {"exit", read_exit},
    {"teleport", [](Compiler& to, const Node& value, Fields&) { to.emit(Teleport{to.reader.ref(value, {Kind::room})}); }},
    {"health", [](Compiler& to, const Node& value, Fields& others) {
         to.emit(Heal{read_attribute(to.reader, Aspect::health, value).cell.subject, to.number(others.required("by"))}); }},
    {"hostility", read_feeling<Aspect::hostility>},
    {"liking", read_feeling<Aspect::liking>},
    {"points", [](Compiler& to, const Node& value, Fields&) { to.emit(Score{to.number(value)}); }},
    {"talk", read_talk},
    {"begin", read_advance<Progress::begun>},
    {"complete", read_advance<Progress::complete>},
    {"enable", read_switch<Switch::on>},
    {"disable", read_switch<Switch::off>},
    {"run", [](Compiler& to, const Node& value, Fields&) { to.emit(Run{to.reader.reference(value, Named::rule)}); }},
    {"walk", read_single<read_walk>},
    {"face", read_single<read_face>},
    {"floor", read_single<read_floor>},
    {"speed", read_single<read_speed>},
    {"costume", read_single<read_dress>},
    {"expression", read_single<read_look>},
    {"animate", read_single<read_animate>},
    {"picture", read_single<read_picture>},
    {"song", read_single<read_song>},
    {"sound", read_single<read_sound>},
    {"shake", read_single<read_shake>},
    {"stir", read_single<read_stir>},
    {"call", [](Compiler& to, const Node& value, Fields&) { to.emit(Call{to.reader.reference(value, Named::activity)}); }},
    {"if", read_branch},
    {"wait", read_wait},
    {"together", read_together},
    {"win", [](Compiler& to, const Node& value, Fields&) { to.emit(End{to.reader.prose(value), true}); }},
    {"lose", [](Compiler& to, const Node& value, Fields&) { to.emit(End{to.reader.prose(value), false}); }},
    {"reset", [](Compiler& to, const Node& value, Fields&) {
         if (to.reader.truth(value)) { to.emit(Reset{}); } }},
});

void Compiler::compile(Reader::Maybe list) {
    for (const Node& item : reader.items(list)) {
        read_form<Compiler>(reader, item, "effect", effect_forms, *this);
    }
}

}  // namespace

Script read_effects(Reader& reader, Reader::Maybe list, const std::string& owner) {
    if (!list) {
        return Script::empty;
    }
    Compiler compiler{reader, owner};
    const Script start = compiler.next();
    compiler.compile(list);
    compiler.emit(Stop{});
    return start;
}

}  // namespace stanze::world
