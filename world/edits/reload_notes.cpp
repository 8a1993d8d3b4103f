#include "world/edits/reload_notes.hpp"

#include <map>

#include <fmt/core.h>

#include "world/edits/fit.hpp"

namespace stanze::world::reload_notes {
namespace {

bool is_player(const std::string& id) {
    return EntityId{id}.is_player();
}

std::string in_quotes(const std::string& id) {
    return is_player(id) ? ReloadNote::player_blank : '"' + id + '"';
}

ReloadNote of_lost_belonging(const Fact& place) {
    const std::string owner = place.value.value_or("");
    return {fmt::format(R"({} was carrying "{}", which is no longer a thing in the world.)",
                        in_quotes(owner), place.subject),
            {owner},
            "thing " + place.subject,
            "reload.thing_gone"_msg,
            place.subject};
}

}  // namespace

std::optional<ReloadNote> of_lost_key(const World& world, Aspect aspect, const Fact& fact) {
    if (aspect == Aspect::place && is_player(fact.value.value_or(""))) {
        return of_lost_belonging(fact);
    }
    if (aspect == Aspect::deciding) {
        return ReloadNote{
            "A decision that was waiting for its answer is gone, so it is set aside."};
    }
    if (aspect == Aspect::held ||
        (aspect == Aspect::waiting && fact.item.find(" cut-scene ") != std::string::npos)) {
        return ReloadNote{"A cut-scene has changed while it was playing, so it is cut short."};
    }
    if (is_one_of<Aspect::timer, Aspect::time_used>(aspect)) {
        return ReloadNote{fmt::format(
            R"(The timer "{}" is gone, or is for somebody else now, so its time is forgotten.)",
            fact.item)};
    }
    if (aspect == Aspect::amount && is_player(fact.subject) && fact.value != "0") {
        return of_lost_belonging({.subject = fact.item, .value = fact.subject});
    }
    if (aspect == Aspect::waiting) {
        return ReloadNote{fmt::format(
            R"(A sequence was waiting at "{}", which is gone, so the rest of it will not happen.)",
            fact.item)};
    }
    if (is_of_walking(aspect) || is_of_minds(aspect) || aspect == Aspect::activity) {
        return std::nullopt;
    }
    if (!fact.subject.empty() && !kind_of(world, fact.subject)) {
        return ReloadNote{
            fmt::format(R"("{}" is gone, so what had become of it is set aside.)", fact.subject)};
    }
    static const std::map<Aspect, std::string_view> sorts{
        {Aspect::flag, "flag"},  {Aspect::number, "variable"}, {Aspect::text, "variable"},
        {Aspect::spent, "rule"}, {Aspect::switched, "rule"},   {Aspect::goal, "goal"},
        {Aspect::route, "exit"}};
    if (sorts.contains(aspect) && !world.symbols.find(fact.item)) {
        return ReloadNote{fmt::format(R"(The {} "{}" is gone, so its state is set aside.)",
                                      sorts.at(aspect), fact.item)};
    }
    if (aspect == Aspect::place || aspect == Aspect::route || aspect == Aspect::floor) {
        return ReloadNote{
            fmt::format(R"("{}" is of another kind now, so what had become of it is set aside.)",
                        fact.subject)};
    }
    return std::nullopt;
}

std::optional<ReloadNote> of_lost_value(Aspect aspect, const Fact& fact) {
    const std::string value = fact.value.value_or("");
    const EntityId player{is_player(fact.subject) ? fact.subject : ""};
    switch (aspect) {
        case Aspect::role:
            return ReloadNote{fmt::format(R"({} had the role "{}", which is gone.)",
                                          in_quotes(fact.subject), value),
                              player, "role", "reload.role_gone"_msg};
        case Aspect::conversation:
            return ReloadNote{fmt::format(R"({} was in a conversation at "{}", which is gone.)",
                                          in_quotes(fact.subject), value),
                              player, "conversation", "reload.conversation_over"_msg};
        case Aspect::route:
            return ReloadNote{fmt::format(
                R"(The exit "{}" of "{}" led to "{}", which is no room now, so it is as written again.)",
                fact.item, fact.subject, value)};
        case Aspect::text:
            return ReloadNote{fmt::format(
                R"(The variable "{}" held "{}", which no rule has now, so it is empty again.)",
                fact.item, value)};
        case Aspect::own_state:
        case Aspect::name:
        case Aspect::costume:
        case Aspect::floor:
        case Aspect::song:
        case Aspect::shift:
            return ReloadNote{
                fmt::format(R"({} had been given the {} "{}", which is gone.)",
                            fact.subject.empty() ? "The world" : in_quotes(fact.subject),
                            format_of(aspect).name, value),
                player};
        default:
            return std::nullopt;
    }
}

ReloadNote of_lost_place(const Fact& place, const std::string& now_in) {
    const std::string was_in = place.value.value_or("");
    if (is_player(place.subject)) {
        return {
            fmt::format(R"({} was in "{}", which is no longer a room, and is now at the start.)",
                        in_quotes(place.subject), was_in),
            {place.subject},
            "place",
            "reload.place_gone"_msg};
    }
    if (is_player(was_in)) {
        return of_lost_belonging(place);
    }
    return {fmt::format(R"("{}" can no longer be in "{}", and is now {} {}.)", place.subject,
                        was_in, is_player(now_in) ? "with" : "in", in_quotes(now_in)),
            {is_player(now_in) ? now_in : ""}};
}

ReloadNote of_circle(const std::string& thing) {
    return {fmt::format(R"("{}" would be inside itself, and is now at the start.)", thing)};
}

ReloadNote of_return(const Fact& place) {
    const std::string owner = place.value.value_or("");
    return {fmt::format(R"("{}" is back in the world, and {} has it again.)", place.subject,
                        in_quotes(owner)),
            {owner},
            "thing " + place.subject,
            "reload.thing_back"_msg,
            place.subject};
}

}  // namespace stanze::world::reload_notes
