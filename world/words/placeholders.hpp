#pragma once

#include <string>
#include <string_view>

#include "world/state/state.hpp"

namespace stanze::world {

// Returns an author's text with "{name}", "{number V}", "{text V}", "{timer T}", "{count THING}"
// and "{plural V|a|b}" filled in for this player, who may be none. A blank that names nothing
// stays.
std::string filled_in(const State& state, Ref actor, const std::string& text);

// It is an author's text as the reader has it, which is in the world's language if not translated.
struct ShownText {
    std::string_view text;
    Language language;
};
ShownText shown_text(const State& state, std::string_view text);

// Appends the value of one such blank in a text of this language, and returns whether it is one.
bool append_placeholder(const State& state, Ref actor, std::string_view blank, Language language,
                        std::string& whole);
inline bool append_placeholder(const State& state, Ref actor, std::string_view blank,
                               std::string& whole) {
    return append_placeholder(state, actor, blank, state.language(), whole);
}

// Returns the word of "league|leagues" that goes with the number.
std::string_view word_for_number(std::string_view words, std::string_view number,
                                 Language language);

}  // namespace stanze::world
