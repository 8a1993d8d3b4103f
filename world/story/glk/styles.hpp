#pragma once

#include <array>
#include <optional>

#include "world/story/base/serializer.hpp"
#include "world/story/glk/output.hpp"

namespace stanze::story::glk {

// This says how each of Glk's eleven styles looks. It takes only the hints that any front-end can
// follow: weight, slant, fixed width and reverse.
class Styles {
public:
    Styles();

    Look look_of(Word style) const { return looks_.at(style < looks_.size() ? style : 0); }

    // With no value, the hint is cleared.
    void hint(Word style, Word hint, std::optional<Word> value);
    std::optional<Word> measure(Word style, Word hint) const;

    friend void transfer(Serializer& serializer, Styles& styles) {
        for (Look& look : styles.looks_) {
            serializer(look);
        }
    }

private:
    std::array<Look, 11> looks_;
};

}  // namespace stanze::story::glk
