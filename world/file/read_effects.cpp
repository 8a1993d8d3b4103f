#include <algorithm>
#include <array>
#include <map>

#include "schema/limits.hpp"
#include "schema/minds/vocabulary.hpp"
#include "world/file/forms.hpp"
#include "world/file/sections.hpp"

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
        to.emit(Calculate{read_variable(to.reader, Aspect::number, value, others),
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
    to.emit(Calculate{slot,
                      amount ? read_quantity(to.reader, *amount, any_number) : Quantity{},
                      false,
                      {least, std::max(least, most)}});
}

void read_move(Compiler& to, const Node& value, Fields& others) {
    const Ref what = to.reader.ref(value, {Kind::thing, Kind::character});
    const bool is_person = what != none && to.world()[what].kind == Kind::character;
    const auto place = others.required("to");
    if (place && place->text() == "here" && to.world().find({"here"}) == none) {
        to.emit(Move{{what, none, Relocation::To::here}});
    } else if (is_person) {
        to.emit(Move{{what, to.reader.ref(place, {Kind::room})}});
    } else if (place && to.reader.is_keyword(*place, "actor")) {
        to.emit(Move{{what, none, Relocation::To::actor}});
    } else {
        const Ref holder = to.reader.ref(place, {Kind::room, Kind::thing, Kind::character});
        if (what != none && what == holder) {
            to.reader.report(value, "A thing cannot be moved into itself.");
        }
        to.emit(Move{{what, holder}});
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
        to.reader.define(id_in_room(to.reader, room, exit.direction), Named::exit);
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
    to.emit(Calculate{read_attribute(to.reader, Which, value),
                      {.times = to.number(others.required("by"))},
                      false,
                      Which == Aspect::liking ? liking_range : hostility_range});
}

// Returns none for the actor.
Ref read_person(Reader& reader, const Node& who) {
    return reader.is_keyword(who, "actor") ? none : reader.ref(who, {Kind::character});
}

Set set_on(Reader& reader, const Node& who, Aspect aspect, auto value) {
    return {slot_of(aspect, read_person(reader, who)), static_cast<Value>(value)};
}

std::optional<Node> unless_null(Reader::Maybe node) {
    return node && node->type() != Node::Type::null ? node : std::nullopt;
}

Tell addressed(Reader& reader, Tell tell, Fields& others) {
    if (const auto listeners = others.optional("to")) {
        static const std::map<std::string_view, Listeners> names{{"actor", Listeners::actor},
                                                                 {"room", Listeners::room},
                                                                 {"others", Listeners::others},
                                                                 {"everyone", Listeners::everyone}};
        const auto name = names.find(listeners->text());
        tell.to = name != names.end() ? name->second : Listeners::room;
        tell.room = name != names.end() ? none : reader.ref(listeners, {Kind::room});
    }
    return tell;
}

Tell read_caption(Reader& reader, Fields& others, Listeners usual) {
    return addressed(reader, {reader.prose(others.optional("caption")), usual}, others);
}

Effect read_tell(Reader& reader, const Node& value, Fields& others) {
    return addressed(reader, {reader.prose(value)}, others);
}

Effect read_walk(Reader& reader, const Node& value, Fields& others) {
    return Walk{read_person(reader, value), read_point(reader, others.required("to"))};
}

Effect read_face(Reader& reader, const Node& value, Fields& others) {
    const std::vector<std::string_view> facings{"down", "right", "left", "up"};
    const std::string facing(facings[reader.one_of(others.required("to"), facings)]);
    return set_on(reader, value, Aspect::facing, reader.world().symbols.intern(facing));
}

Effect read_floor(Reader& reader, const Node& value, Fields& others) {
    const Ref room = reader.ref(others.required("of"), {Kind::room});
    const Symbol floor =
        unless_null(value) && room != none
            ? reader.refer_to(id_in_room(reader, room, reader.line(value)), Named::floor, value)
            : Symbol::empty;
    return Set{{{Aspect::floor, room}}, index_of(floor)};
}

Effect read_speed(Reader& reader, const Node& value, Fields& others) {
    return set_on(reader, value, Aspect::speed,
                  reader.integer(unless_null(others.required("to")), 1, limits::coordinate, 0));
}

Effect read_dress(Reader& reader, const Node& value, Fields& others) {
    return set_on(reader, value, Aspect::costume,
                  reader.reference(unless_null(others.required("to")), Named::costume));
}

Effect read_look(Reader& reader, const Node& value, Fields& others) {
    const std::string expression = reader.id(unless_null(others.required("to")), Named::expression);
    return set_on(reader, value, Aspect::expression, reader.world().symbols.intern(expression));
}

Effect read_animate(Reader& reader, const Node& value, Fields& others) {
    const auto name = others.required("as");
    return Cue{EventKind::animated,
               reader.id(name, Named::animation),
               {reader.prose(others.optional("caption")), Listeners::room},
               read_person(reader, value)};
}

Effect read_stir(Reader& reader, const Node& value, Fields& others) {
    const auto about = others.optional("about");
    const bool is_about_actor = about && reader.is_keyword(*about, "actor");
    return Stir{
        std::string(emotions.at(reader.one_of(value, {emotions.begin(), emotions.end()}))),
        reader.integer(others.optional("by"), 1, 100, 30),
        addressed(reader, {reader.line(others.optional("memory")), Listeners::room}, others),
        is_about_actor ? none : reader.ref(about, {Kind::character}), is_about_actor};
}

Effect read_picture(Reader& reader, const Node& value, Fields& others) {
    return Cue{EventKind::picture, read_asset(reader, value, Medium::image),
               read_caption(reader, others, Listeners::actor)};
}

Effect read_song(Reader& reader, const Node& value, Fields& others) {
    const std::string song =
        unless_null(value) ? read_asset(reader, value, Medium::sound) : silence;
    return Set{{{Aspect::song, reader.ref(others.optional("of"), {Kind::room})}},
               index_of(reader.world().symbols.intern(song))};
}

Effect read_sound(Reader& reader, const Node& value, Fields& others) {
    return Cue{EventKind::sound, read_asset(reader, value, Medium::sound),
               read_caption(reader, others, Listeners::room),
               reader.ref(others.optional("from"), {Kind::thing, Kind::character})};
}

Effect read_shake(Reader& reader, const Node& value, Fields& others) {
    const std::vector<std::string_view> strengths{"gently", "hard"};
    return Cue{EventKind::shake, std::string(strengths[reader.one_of(value, strengths)]),
               read_caption(reader, others, Listeners::room)};
}

template <class... Kinds>
constexpr std::uint64_t makes = bits_of<Effect, Kinds...>;

// clang-format off
constexpr auto effect_forms = std::to_array<Form<Compiler>>({
    {"tell", makes<Tell>, read_single<read_tell>},
    {"say", makes<Say>, [](Compiler& to, const Node& value, Fields& others) {
         to.emit(Say{to.reader.line(value), to.reader.ref(others.required("as"), {Kind::character})}); }},
    {"set", makes<Set, Calculate>, read_set},
    {"clear", makes<Set>, [](Compiler& to, const Node& value, Fields& others) {
         to.emit(Set{read_variable(to.reader, Aspect::flag, value, others), 0}); }},
    {"add", makes<Calculate>, read_add},
    {"move", makes<Move>, read_move},
    {"remove", makes<Move>, [](Compiler& to, const Node& value, Fields&) {
         to.emit(Move{{to.reader.ref(value, {Kind::thing, Kind::character}), none}}); }},
    {"show", makes<Set>, read_state<Aspect::hidden, 0>},
    {"hide", makes<Set>, read_state<Aspect::hidden, 1>},
    {"rename", makes<Set>, [](Compiler& to, const Node& value, Fields& others) {
         const auto name = others.required("to");
         to.emit(Set{{{Aspect::name, to.reader.ref(value, {Kind::room, Kind::thing, Kind::character})}},
                     name ? index_of(to.reader.symbol(*name)) : 0}); }},
    {"open", makes<Set>, read_lid<true, false>},
    {"close", makes<Set>, read_state<Aspect::open, 0>},
    {"lock", makes<Set>, read_lid<false, true>},
    {"unlock", makes<Set>, read_state<Aspect::locked, 0>},
    {"light", makes<SetLit>, [](Compiler& to, const Node& value, Fields&) { to.emit(SetLit{to.thing(value), true}); }},
    {"extinguish", makes<SetLit>, [](Compiler& to, const Node& value, Fields&) { to.emit(SetLit{to.thing(value), false}); }},
    {"exit", makes<Set>, read_exit},
    {"teleport", makes<Teleport>, [](Compiler& to, const Node& value, Fields&) { to.emit(Teleport{to.reader.ref(value, {Kind::room})}); }},
    {"health", makes<Heal>, [](Compiler& to, const Node& value, Fields& others) {
         to.emit(Heal{read_attribute(to.reader, Aspect::health, value).cell.subject, to.number(others.required("by"))}); }},
    {"hostility", makes<Calculate>, read_feeling<Aspect::hostility>},
    {"liking", makes<Calculate>, read_feeling<Aspect::liking>},
    {"points", makes<Score>, [](Compiler& to, const Node& value, Fields&) { to.emit(Score{to.number(value)}); }},
    {"talk", makes<Talk>, read_talk},
    {"begin", makes<Advance>, read_advance<Progress::begun>},
    {"complete", makes<Advance>, read_advance<Progress::complete>},
    {"enable", makes<Set>, read_switch<Switch::on>},
    {"disable", makes<Set>, read_switch<Switch::off>},
    {"run", makes<Run>, [](Compiler& to, const Node& value, Fields&) { to.emit(Run{to.reader.reference(value, Named::rule)}); }},
    {"walk", makes<Walk>, read_single<read_walk>},
    {"face", makes<Set>, read_single<read_face>},
    {"floor", makes<Set>, read_single<read_floor>},
    {"speed", makes<Set>, read_single<read_speed>},
    {"costume", makes<Set>, read_single<read_dress>},
    {"expression", makes<Set>, read_single<read_look>},
    {"animate", makes<Cue>, read_single<read_animate>},
    {"picture", makes<Cue>, read_single<read_picture>},
    {"song", makes<Set>, read_single<read_song>},
    {"sound", makes<Cue>, read_single<read_sound>},
    {"shake", makes<Cue>, read_single<read_shake>},
    {"stir", makes<Stir>, read_single<read_stir>},
    {"call", makes<Call>, [](Compiler& to, const Node& value, Fields&) { to.emit(Call{to.reader.reference(value, Named::activity)}); }},
    {"if", makes<JumpUnless, Jump>, read_branch},
    {"wait", makes<Wait>, read_wait},
    {"together", makes<Fork, Stop>, read_together},
    {"win", makes<End>, [](Compiler& to, const Node& value, Fields&) { to.emit(End{to.reader.prose(value), true}); }},
    {"lose", makes<End>, [](Compiler& to, const Node& value, Fields&) { to.emit(End{to.reader.prose(value), false}); }},
    {"reset", makes<Reset>, [](Compiler& to, const Node& value, Fields&) {
         if (to.reader.truth(value)) { to.emit(Reset{}); } }},
});
// clang-format on
static_assert(make_every_kind<Effect>(effect_forms), "Each kind of effect needs a form above.");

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
