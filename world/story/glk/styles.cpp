#include "world/story/glk/styles.hpp"

namespace stanze::story::glk {
namespace {

enum class Hint : Word { weight = 4, oblique = 5, proportional = 6, reverse = 9 };

Look look_for(Word hint) {
    switch (static_cast<Hint>(hint)) {
        case Hint::weight:
            return looks::bold;
        case Hint::oblique:
            return looks::italic;
        case Hint::proportional:
            return looks::fixed;
        case Hint::reverse:
            return looks::reverse;
    }
    return 0;
}

}  // namespace

Styles::Styles()
    : looks_{/*normal*/ 0,
             /*emphasized*/ looks::italic,
             /*preformatted*/ looks::fixed,
             /*header*/ looks::bold,
             /*subheader*/ looks::bold,
             /*alert*/ looks::bold | looks::italic,
             /*note*/ looks::italic,
             /*block quote*/ 0,
             /*input*/ looks::bold,
             /*the author's own two*/ 0,
             0} {}

void Styles::hint(Word style, Word hint, std::optional<Word> value) {
    if (style >= looks_.size()) {
        return;
    }
    const Look bit = look_for(hint);
    const bool is_on =
        value ? (*value == 1) != (bit == looks::fixed) : (Styles().look_of(style) & bit) != 0;
    Look& look = looks_.at(style);
    look = static_cast<Look>(is_on ? look | bit : look & ~bit);
}

std::optional<Word> Styles::measure(Word style, Word hint) const {
    const Look bit = look_for(hint);
    if (bit == 0) {
        return std::nullopt;
    }
    return ((look_of(style) & bit) != 0) != (bit == looks::fixed) ? 1 : 0;
}

}  // namespace stanze::story::glk
