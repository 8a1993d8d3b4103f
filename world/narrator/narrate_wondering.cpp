
#include "schema/language/pack.hpp"
#include "world/narrator/descriptions.hpp"
#include "world/narrator/narration.hpp"
#include "world/parser/phrasing.hpp"
#include "world/state/sight.hpp"
#include "world/words/naming.hpp"

namespace stanze::world {
namespace {

using Wondered = happening::Wondered;

std::string whereabouts(const State& state, Ref viewer, const Wondered& wondered) {
    const Ref what = wondered.what;
    if (!wondered.direction.empty()) {
        return worded(
            state, "find.way"_msg, {viewer},
            {{"command",
              command_text(state, viewer, {.verb = verb::go, .direction = wondered.direction})}});
    }
    if (what == none || !is_in_sight(state, viewer, what)) {
        return worded(state, "find.unknown"_msg, {viewer});
    }
    const Ref place = state[what].counted ? none : state.place_of(what);
    if (place == none || state.world().is_room(place)) {
        return worded(state, "find.here"_msg, {viewer, what});
    }
    if (state[place].kind == Kind::character) {
        return place == viewer ? worded(state, "find.held"_msg, {viewer, what})
                               : worded(state, "held_by_another"_msg,
                                        {.actor = viewer, .thing = what, .person = place});
    }
    return worded(state, state[place].surface ? "find.on"_msg : "find.in"_msg,
                  {viewer, what, place});
}

std::string company_of(const State& state, Ref viewer) {
    std::vector<std::string> names;
    for (const Ref other : state.maybe_characters_at(state.place_of(viewer))) {
        if (other != viewer && state[other].kind == Kind::character &&
            is_in_sight(state, viewer, other)) {
            names.push_back(name_of(state, other));
        }
    }
    constexpr std::size_t most_names = 20;
    if (names.size() > most_names) {
        return worded(state, "who_is_here.crowd"_msg, {viewer},
                      {{"count", std::to_string(names.size())}});
    }
    return names.empty()
               ? worded(state, "who_is_here.none"_msg, {viewer})
               : worded(state, "who_is_here"_msg, {viewer},
                        {{"list", state.language().pack().series(names, Conjunction::all)}});
}

}  // namespace

void Narration::operator()(const happening::Wondered& wondered) {
    if (wondered.kind == Wondered::Kind::exits) {
        tell_actor(EventKind::narration, describe::exits(state, here()));
    } else if (wondered.kind == Wondered::Kind::company) {
        tell_actor(EventKind::narration, company_of(state, actor));
    } else {
        tell_actor(EventKind::narration, whereabouts(state, actor, wondered));
    }
}

}  // namespace stanze::world
