#include <algorithm>
#include <map>

#include "schema/limits.hpp"
#include "world/file/compiler.hpp"
#include "world/file/sections.hpp"
#include "world/file/shape.hpp"

namespace stanze::world {
namespace {

using namespace effect;

// Returns none for the actor.
Ref read_person(Reader& reader, Reader::Maybe who) {
    return who && reader.is_keyword(*who, "actor") ? none : reader.ref(who, {Kind::character});
}

void set_on(Compiler& to, const Node& who, Aspect aspect, auto value) {
    to.emit(Set{slot_of(aspect, read_person(to.reader, who)), static_cast<Value>(value)});
}

std::optional<Node> unless_null(Reader::Maybe node) {
    return node && node->type() != Node::Type::null ? node : std::nullopt;
}

// What a cut-scene tells or shows is for all who are in it, unless the effect says otherwise.
Tell for_usual_listeners(const Compiler& to, std::string text, Listeners usual) {
    const Attendees attendees = to.cutscene == Symbol::empty
                                    ? Attendees{usual}
                                    : to.world().cutscenes.at(to.cutscene).attendees;
    return {std::move(text), attendees.who, attendees.room};
}

Tell read_caption(const Compiler& to, Fields& others, Listeners usual) {
    return addressed(to.reader,
                     for_usual_listeners(to, to.reader.prose(others.optional("caption")), usual),
                     others);
}

}  // namespace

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

void read_tell(Compiler& to, const Node& value, Fields& others) {
    Tell tell = addressed(
        to.reader, for_usual_listeners(to, to.reader.prose(value), Listeners::actor), others);
    tell.voice = read_asset(to.reader, others.optional("voice"), Medium::sound);
    to.emit(tell);
    to.linger_on(tell.text, others);
}

void read_say(Compiler& to, const Node& value, Fields& others) {
    const Say say{to.reader.line(value), read_person(to.reader, others.required("as")),
                  to.reader.id(others.optional("expression"), Named::expression),
                  read_asset(to.reader, others.optional("voice"), Medium::sound)};
    to.emit(say);
    to.linger_on(say.text, others);
}

void read_walk(Compiler& to, const Node& value, Fields& others) {
    to.emit(Walk{read_person(to.reader, value), read_point(to.reader, others.required("to"))});
    to.linger(0);
}

void read_face(Compiler& to, const Node& value, Fields& others) {
    const std::vector<std::string_view> facings{"down", "right", "left", "up"};
    const std::string facing(facings[to.reader.one_of(others.required("to"), facings)]);
    set_on(to, value, Aspect::facing, to.world().symbols.intern(facing));
}

void read_floor(Compiler& to, const Node& value, Fields& others) {
    Reader& reader = to.reader;
    const Ref room = reader.ref(others.required("of"), {Kind::room});
    const Symbol floor =
        unless_null(value) && room != none
            ? reader.refer_to(id_in_room(reader, room, reader.line(value)), Named::floor, value)
            : Symbol::empty;
    to.emit(Set{{{Aspect::floor, room}}, index_of(floor)});
}

void read_speed(Compiler& to, const Node& value, Fields& others) {
    set_on(to, value, Aspect::speed,
           to.reader.integer(unless_null(others.required("to")), 1, limits::coordinate, 0));
}

void read_dress(Compiler& to, const Node& value, Fields& others) {
    set_on(to, value, Aspect::costume,
           to.reader.reference(unless_null(others.required("to")), Named::costume));
}

void read_expression(Compiler& to, const Node& value, Fields& others) {
    const std::string expression =
        to.reader.id(unless_null(others.required("to")), Named::expression);
    set_on(to, value, Aspect::expression, to.world().symbols.intern(expression));
}

// A person plays an animation of their costume, and a thing makes one of the motions.
void read_animate(Compiler& to, const Node& value, Fields& others) {
    constexpr Value seconds_of_an_animation = 2;
    Reader& reader = to.reader;
    const Ref who = reader.is_keyword(value, "actor")
                        ? none
                        : reader.ref(value, {Kind::character, Kind::thing});
    const auto name = others.required("as");
    const auto& motions = shape_named("motion").words;
    to.emit(Cue{EventKind::animated,
                who != none && to.world()[who].kind == Kind::thing
                    ? motions[reader.one_of(name, {motions.begin(), motions.end()})]
                    : reader.id(name, Named::animation),
                {reader.prose(others.optional("caption")), Listeners::room},
                who});
    to.linger(seconds_of_an_animation);
}

void read_picture(Compiler& to, const Node& value, Fields& others) {
    const Cue cue{EventKind::picture, read_asset(to.reader, value, Medium::image),
                  read_caption(to, others, Listeners::actor)};
    to.emit(cue);
    to.linger_on(cue.caption.text, others);
}

void read_song(Compiler& to, const Node& value, Fields& others) {
    const std::string song =
        unless_null(value) ? read_asset(to.reader, value, Medium::sound) : silence;
    to.emit(Set{{{Aspect::song, to.reader.ref(others.optional("of"), {Kind::room})}},
                index_of(to.world().symbols.intern(song))});
}

void read_sound(Compiler& to, const Node& value, Fields& others) {
    to.emit(Cue{EventKind::sound, read_asset(to.reader, value, Medium::sound),
                read_caption(to, others, Listeners::room),
                to.reader.ref(others.optional("from"), {Kind::thing, Kind::character})});
}

void read_loop(Compiler& to, const Node& value, Fields& others) {
    const Cell loop{
        Aspect::looping, to.reader.ref(others.optional("of"), {Kind::room}),
        index_of(to.world().symbols.intern(read_asset(to.reader, value, Medium::sound)))};
    if (std::ranges::count(to.world().loops, loop) == 0) {
        to.world().loops.push_back(loop);
    }
    to.emit(Set{{loop}, 1});
}

void read_shake(Compiler& to, const Node& value, Fields& others) {
    const std::vector<std::string_view> strengths{"gently", "hard"};
    to.emit(Cue{EventKind::shake, std::string(strengths[to.reader.one_of(value, strengths)]),
                read_caption(to, others, Listeners::room)});
}

void read_show_close_up(Compiler& to, const Node& value, Fields& /*others*/) {
    to.emit(ShowCloseUp{to.reader.ref(unless_null(value), {Kind::thing})});
}

}  // namespace stanze::world
