#pragma once

#include <array>
#include <optional>
#include <vector>

#include "world/story/base/serializer.hpp"
#include "world/story/glk/output.hpp"

namespace stanze::story::glk {

void transfer(Serializer& serializer, Colours& colours);
void transfer(Serializer& serializer, Format& format);

// This says how each of Glk's eleven styles appears. It takes all hints but those for indentation.
class Styles {
public:
    Styles();

    Look look_of(Word style) const { return looks_.at(style < looks_.size() ? style : 0); }
    Format format_of(Word style) const;

    // With no value, the hint is cleared.
    void hint(Word style, Word hint, std::optional<Word> value);
    std::optional<Word> measure(Word style, Word hint) const;

    friend void transfer(Serializer& serializer, Styles& styles) {
        for (Look& look : styles.looks_) {
            serializer(look);
        }
        if (serializer.format >= 3) {
            serializer(styles.formats_);
        }
    }

private:
    Format hinted(Word style) const { return style < formats_.size() ? formats_[style] : Format{}; }

    std::array<Look, 11> looks_;
    std::vector<Format> formats_;  // They end with the last style that a hint has changed.
};

}  // namespace stanze::story::glk
