#include <algorithm>
#include <array>

#include "schema/limits.hpp"
#include "schema/minds/vocabulary.hpp"
#include "world/file/compiler.hpp"
#include "world/file/forms.hpp"
#include "world/file/sections.hpp"

namespace stanze::world {
namespace {

using namespace effect;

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

Ref read_movable(Reader& reader, const Node& id) {
    const Ref what = reader.ref(id, {Kind::thing, Kind::character});
    if (what != none && reader.world()[what].counted) {
        reader.report(id, R"({} is counted. Use the effect "give" or "take".)",
                      Reader::quote(id.text()));
    }
    return what;
}

void read_move(Compiler& to, const Node& value, Fields& others) {
    const Ref what = read_movable(to.reader, value);
    const bool is_person = what != none && to.world()[what].kind == Kind::character;
    const auto place = others.required("to");
    if (place && place->text() == "here" && to.world().find({"here"}) == none) {
        to.emit(Move{{what, none, Relocation::To::here}});
    } else if (is_person) {
        to.emit(Move{{what, to.reader.ref(place, {Kind::room})}});
    } else if (place && to.reader.is_keyword(*place, "actor")) {
        to.emit(Move{{what, none, Relocation::To::actor}});
    } else {
        const Ref holder = read_single(to.reader, place);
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

void read_rename(Compiler& to, const Node& value, Fields& others) {
    const Ref what = read_single(to.reader, value);
    const auto written = others.required("to");
    const Symbol name = written ? to.reader.symbol(*written) : Symbol::empty;
    if (const auto gender = others.optional("gender")) {
        to.world().new_names[{what, name}] = {
            to.world().symbols.name(name),
            static_cast<Gender>(1 + to.reader.one_of(gender, {"m", "f", "n"}))};
    }
    to.emit(Set{{{Aspect::name, what}}, index_of(name)});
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

void read_stir(Compiler& to, const Node& value, Fields& others) {
    Reader& reader = to.reader;
    const auto about = others.optional("about");
    const bool is_about_actor = about && reader.is_keyword(*about, "actor");
    to.emit(
        Stir{std::string(emotions.at(reader.one_of(value, {emotions.begin(), emotions.end()}))),
             reader.integer(others.optional("by"), 1, 100, 30),
             addressed(reader, {reader.line(others.optional("memory")), Listeners::room}, others),
             is_about_actor ? none : reader.ref(about, {Kind::character}), is_about_actor});
}

void read_state_change(Compiler& to, const Node& value, Fields& others) {
    const Ref ref = to.reader.ref(value, {Kind::room, Kind::thing, Kind::character});
    const auto name = others.required("to");
    const bool has_name = name && name->type() != Node::Type::null;
    to.emit(Set{{{Aspect::own_state, ref}},
                has_name ? index_of(own_state_named(to.reader, ref, *name)) : 0});
}

template <SetTimer::How How>
void read_timer(Compiler& to, const Node& value, Fields& others) {
    constexpr Value most = limits::timer_seconds;
    SetTimer set{timer_named(to.reader, value), How};
    if constexpr (How == SetTimer::How::start || How == SetTimer::How::extend) {
        constexpr bool starts = How == SetTimer::How::start;
        if (const auto seconds = starts ? others.optional("seconds") : others.required("by")) {
            set.seconds = read_quantity(to.reader, *seconds, {starts ? 1 : -most, most});
        }
    }
    to.emit(set);
}

template <bool Takes>
void read_amount_change(Compiler& to, const Node& value, Fields& others) {
    ChangeAmount change{.thing = read_counted_thing(to.reader, value), .takes = Takes};
    if (const auto count = others.optional("count")) {
        change.amount = read_quantity(to.reader, *count, {1, limits::count_of_a_thing});
    }
    if (const auto place = others.optional(Takes ? "from" : "to")) {
        change.is_here = to.reader.is_keyword(*place, "here");
        if (!change.is_here && !to.reader.is_keyword(*place, "actor")) {
            change.holder = read_single(to.reader, place);
        }
    }
    to.emit(change);
}

template <class... Kinds>
constexpr std::uint64_t makes = bits_of<Effect, Kinds...>;

// clang-format off
constexpr auto effect_forms = std::to_array<Form<Compiler>>({
    {"tell", makes<Tell>, read_tell},
    {"say", makes<Say>, read_say},
    {"set", makes<Set, Calculate>, read_set},
    {"clear", makes<Set>, [](Compiler& to, const Node& value, Fields& others) {
         to.emit(Set{read_variable(to.reader, Aspect::flag, value, others), 0}); }},
    {"add", makes<Calculate>, read_add},
    {"move", makes<Move>, read_move},
    {"remove", makes<Move>, [](Compiler& to, const Node& value, Fields&) {
         to.emit(Move{{read_movable(to.reader, value), none}}); }},
    {"give", makes<ChangeAmount>, read_amount_change<false>},
    {"take", makes<ChangeAmount>, read_amount_change<true>},
    {"state", makes<Set>, read_state_change},
    {"close_up", makes<ShowCloseUp>, read_show_close_up},
    {"show", makes<Set>, read_state<Aspect::hidden, 0>},
    {"hide", makes<Set>, read_state<Aspect::hidden, 1>},
    {"rename", makes<Set>, read_rename},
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
    {"walk", makes<Walk>, read_walk},
    {"face", makes<Set>, read_face},
    {"floor", makes<Set>, read_floor},
    {"speed", makes<Set>, read_speed},
    {"costume", makes<Set>, read_dress},
    {"expression", makes<Set>, read_expression},
    {"animate", makes<Cue>, read_animate},
    {"picture", makes<Cue>, read_picture},
    {"song", makes<Set>, read_song},
    {"sound", makes<Cue>, read_sound},
    {"loop", makes<Set>, read_loop},
    {"silence", makes<Silence>, [](Compiler& to, const Node& value, Fields&) {
         to.emit(Silence{to.world().symbols.intern(read_asset(to.reader, value, Medium::sound))}); }},
    {"shake", makes<Cue>, read_shake},
    {"stir", makes<Stir>, read_stir},
    {"call", makes<Call>, [](Compiler& to, const Node& value, Fields&) { to.emit(Call{to.reader.reference(value, Named::activity)}); }},
    {"if", makes<JumpUnless, Jump>, read_branch},
    {"wait", makes<Wait>, read_wait},
    {"decide", makes<Decide>, read_decision},
    {"cutscene", makes<Hold, Linger, Release>, read_cutscene},
    {"start", makes<SetTimer>, read_timer<SetTimer::How::start>},
    {"pause", makes<SetTimer>, read_timer<SetTimer::How::pause>},
    {"resume", makes<SetTimer>, read_timer<SetTimer::How::resume>},
    {"stop", makes<SetTimer>, read_timer<SetTimer::How::stop>},
    {"extend", makes<SetTimer>, read_timer<SetTimer::How::extend>},
    {"together", makes<Fork, Stop>, read_together},
    {"win", makes<End>, [](Compiler& to, const Node& value, Fields&) { to.emit(End{to.reader.prose(value), true}); }},
    {"lose", makes<End>, [](Compiler& to, const Node& value, Fields&) { to.emit(End{to.reader.prose(value), false}); }},
    {"reset", makes<Reset>, [](Compiler& to, const Node& value, Fields&) {
         if (to.reader.truth(value)) { to.emit(Reset{}); } }},
});
// clang-format on
static_assert(make_every_kind<Effect>(effect_forms), "Each kind of effect needs a form above.");

}  // namespace

void Compiler::compile(Reader::Maybe list) {
    for (const Node& item : reader.items(list)) {
        read_form<Compiler>(reader, item, "effect", effect_forms, *this);
    }
}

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
