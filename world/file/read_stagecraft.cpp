#include "world/file/read_stagecraft.hpp"

#include <algorithm>
#include <array>

#include "schema/limits.hpp"
#include "schema/minds/vocabulary.hpp"
#include "world/file/read_scenery.hpp"

namespace stanze::world {
namespace {

using namespace effect;

// None for the actor.
Ref read_person(Reader& reader, const Node& who) {
    return reader.is_keyword(who, "actor") ? none : reader.ref(who, {Kind::character});
}

Set set_on(Reader& reader, const Node& who, Aspect aspect, auto value) {
    const Ref person = read_person(reader, who);
    return {{{aspect, person}, person == none ? Slot::Actor::subject : Slot::Actor::unused},
            static_cast<Value>(value)};
}

std::optional<Node> unless_null(Reader::Maybe node) {
    return node && node->type() != Node::Type::null ? node : std::nullopt;
}

Tell addressed(Reader& reader, Tell tell, Fields& others) {
    if (const auto listeners = others.optional("to")) {
        constexpr auto names =
            std::to_array<std::string_view>({"actor", "room", "others", "everyone"});
        const auto* name = std::ranges::find(names, listeners->text());
        tell.to =
            name != names.end() ? static_cast<Listeners>(name - names.begin()) : Listeners::room;
        tell.room = name != names.end() ? none : reader.ref(listeners, {Kind::room});
    }
    return tell;
}

Tell read_caption(Reader& reader, Fields& others, Listeners usual) {
    return addressed(reader, {reader.prose(others.optional("caption")), usual}, others);
}

}  // namespace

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
            ? reader.refer_to(floor_named(reader, room, value), Named::floor, value)
            : Symbol::empty;
    return Set{{{Aspect::floor, room}}, index_of(floor)};
}

Effect read_speed(Reader& reader, const Node& value, Fields& others) {
    return set_on(reader, value, Aspect::speed,
                  reader.integer(unless_null(others.required("to")), 1, limits::coordinate, 0));
}

Effect read_dress(Reader& reader, const Node& value, Fields& others) {
    return set_on(reader, value, Aspect::costume,
                  read_costume_id(reader, unless_null(others.required("to"))));
}

Effect read_look(Reader& reader, const Node& value, Fields& others) {
    const std::string expression = read_expression(reader, unless_null(others.required("to")));
    return set_on(reader, value, Aspect::expression, reader.world().symbols.intern(expression));
}

Effect read_animate(Reader& reader, const Node& value, Fields& others) {
    const auto name = others.required("as");
    return Cue{EventKind::animated,
               name ? reader.world().symbols.name(reader.reference(*name, Named::animation)) : "",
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

}  // namespace stanze::world
