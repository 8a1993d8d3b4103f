#include "world/words/placeholders.hpp"

#include "schema/protocol/overlay.hpp"
#include "world/model/blanks.hpp"
#include "world/state/amounts.hpp"
#include "world/state/timers.hpp"

namespace stanze::world {
namespace {

std::optional<std::string> value_of_variable(const State& state, Ref actor,
                                             const Placeholder& placeholder) {
    const World& world = state.world();
    const auto name = world.symbols.find(std::string(placeholder.id));
    if (!name) {
        return std::nullopt;
    }
    const bool is_number = placeholder.sort == Placeholder::Sort::number;
    const Slot slot = world.puzzle_slot(is_number ? Aspect::number : Aspect::text, *name,
                                        placeholder.is_of_player);
    const Value value = state.peek(slot.of(actor));
    return is_number ? std::to_string(value) : world.symbols.name(static_cast<Symbol>(value));
}

std::optional<std::string> time_on(const State& state, Ref actor, std::string_view id) {
    const World& world = state.world();
    const auto timer =
        world.timers.find(world.symbols.find(std::string(id)).value_or(Symbol::empty));
    if (timer == world.timers.end()) {
        return std::nullopt;
    }
    return countdown_text(static_cast<int>(peek_time_left(state, timer->second.slot.of(actor))));
}

std::optional<std::string> count_carried(const State& state, Ref actor, std::string_view id) {
    const Ref thing = state.world().find({std::string(id)});
    if (thing == none || !state.world()[thing].counted) {
        return std::nullopt;
    }
    return std::to_string(actor == none ? 0 : amount_within(state, actor, thing));
}

std::optional<std::string> value_of_blank(const State& state, Ref actor, std::string_view blank) {
    const auto placeholder = read_placeholder(blank);
    if (!placeholder) {
        return std::nullopt;
    }
    switch (placeholder->sort) {
        case Placeholder::Sort::name:
            return actor == none ? "somebody" : state[actor].name;
        case Placeholder::Sort::timer:
            return time_on(state, actor, placeholder->id);
        case Placeholder::Sort::count:
            return count_carried(state, actor, placeholder->id);
        case Placeholder::Sort::number:
        case Placeholder::Sort::text:
            break;
    }
    return value_of_variable(state, actor, *placeholder);
}

}  // namespace

// A text variable holds the author's words, which may have blanks too. Going only one level deep
// stops a variable that names itself.
bool append_placeholder(const State& state, Ref actor, std::string_view blank, std::string& whole) {
    const auto value = value_of_blank(state, actor, blank);
    if (value && blank.starts_with("text ")) {
        whole += with_blanks_filled(
            state.translated(*value), [&](std::string_view inner, std::string& part) {
                const auto inner_value = value_of_blank(state, actor, inner);
                part += inner_value.value_or("");
                return inner_value.has_value();
            });
    } else if (value) {
        whole += *value;
    }
    return value.has_value();
}

std::string filled_in(const State& state, Ref actor, const std::string& text) {
    return with_blanks_filled(state.translated(text),
                              [&](std::string_view blank, std::string& whole) {
                                  return append_placeholder(state, actor, blank, whole);
                              });
}

}  // namespace stanze::world
