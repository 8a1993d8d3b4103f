#include "world/words/placeholders.hpp"

#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

std::optional<std::string> value_of_blank(const State& state, Ref actor, std::string_view blank) {
    const bool is_number = blank.starts_with("number ");
    const auto name =
        is_number || blank.starts_with("text ")
            ? state.world().symbols.find(std::string(blank.substr(blank.find(' ') + 1)))
            : std::nullopt;
    if (!name) {
        return std::nullopt;
    }
    const Value value = state.peek(
        state.world().puzzle_slot(is_number ? Aspect::number : Aspect::text, *name).of(actor));
    return is_number ? std::to_string(value)
                     : state.world().symbols.name(static_cast<Symbol>(value));
}

}  // namespace

std::string with_variables(const State& state, Ref actor, const std::string& text) {
    std::string whole;
    std::size_t copied = 0;
    for (auto open = text.find('{'); open != std::string::npos;) {
        const auto end = text.find_first_of("{}", open + 1);
        const auto value =
            end != std::string::npos && text[end] == '}'
                ? value_of_blank(state, actor,
                                 std::string_view(text).substr(open + 1, end - open - 1))
                : std::nullopt;
        if (value) {
            whole.append(text, copied, open - copied).append(*value);
            copied = end + 1;
        }
        open = text.find('{', open + 1);
    }
    return whole.append(text, copied);
}

// The name comes last, since a player chose it.
std::string filled_in(const State& state, Ref actor, const std::string& text) {
    return text::filled(with_variables(state, actor, text), "{name}",
                        actor == none ? "somebody" : state[actor].name);
}

}  // namespace stanze::world
