#include "world/words/placeholders.hpp"

#include <algorithm>

#include "schema/language/message.hpp"
#include "schema/language/pack.hpp"
#include "schema/protocol/overlay.hpp"
#include "schema/text/text.hpp"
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

std::optional<std::string> value_of_placeholder(const State& state, Ref actor,
                                                const Placeholder& placeholder) {
    switch (placeholder.sort) {
        case Placeholder::Sort::name:
            return actor == none ? state.language().pack().table("stand_ins").first("somebody")
                                 : state[actor].name;
        case Placeholder::Sort::timer:
            return time_on(state, actor, placeholder.id);
        case Placeholder::Sort::count:
            return count_carried(state, actor, placeholder.id);
        case Placeholder::Sort::number:
        case Placeholder::Sort::text:
            break;
    }
    return value_of_variable(state, actor, placeholder);
}

std::optional<std::string> value_of_blank(const State& state, Ref actor, std::string_view blank,
                                          Language language) {
    const auto placeholder = read_placeholder(blank);
    auto value = placeholder ? value_of_placeholder(state, actor, *placeholder) : std::nullopt;
    if (placeholder && value && !placeholder->words.empty()) {
        return std::string(word_for_number(placeholder->words, *value, language));
    }
    return value;
}

}  // namespace

std::string_view word_for_number(std::string_view words, std::string_view number,
                                 Language language) {
    const auto choices = text::split(words, '|');
    const std::string position = in_words(language, "grammar.plural_word"_msg, {{"count", number}});
    return choices[std::min(static_cast<std::size_t>(position.front() - '1'), choices.size() - 1)];
}

ShownText shown_text(const State& state, std::string_view text) {
    const std::string_view shown = state.translated(text);
    return {shown, shown.data() == text.data() ? state.world().language : state.language()};
}

// A text variable holds the author's words, which may have blanks too. Going only one level deep
// stops a variable that names itself.
bool append_placeholder(const State& state, Ref actor, std::string_view blank, Language language,
                        std::string& whole) {
    const auto value = value_of_blank(state, actor, blank, language);
    if (value && blank.starts_with("text ")) {
        const ShownText held = shown_text(state, *value);
        whole += with_blanks_filled(held.text, [&](std::string_view inner, std::string& part) {
            const auto inner_value = value_of_blank(state, actor, inner, held.language);
            if (inner_value) {
                part += inner.starts_with("text ") ? state.translated(*inner_value) : *inner_value;
            }
            return inner_value.has_value();
        });
    } else if (value) {
        whole += *value;
    }
    return value.has_value();
}

std::string filled_in(const State& state, Ref actor, const std::string& text) {
    const ShownText shown = shown_text(state, text);
    return with_blanks_filled(shown.text, [&](std::string_view blank, std::string& whole) {
        return append_placeholder(state, actor, blank, shown.language, whole);
    });
}

}  // namespace stanze::world
