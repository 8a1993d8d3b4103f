#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "world/model/names.hpp"

namespace stanze::world {

// A Sentence is a line as plain words, in which "," and "." stand for punctuation that separates.
struct Sentence {
    // This says what to make of a word that has punctuation in it, such as "3.5" or "n.e".
    enum class Piece : std::uint8_t { several, word, tag };
    using Judge = std::function<Piece(std::string_view piece, bool starts_command)>;

    explicit Sentence(std::string_view line, const Judge& judge = {},
                      const Tongues& tongues = Tongues{});

    // Returns the line as it was typed, from the word at this position on.
    std::string_view from(std::size_t position) const;

    // A stop ends a command. A link is a stop, a comma or "and".
    bool is_stop(std::size_t position) const;
    bool is_link(std::size_t position) const;
    std::size_t after_links(std::size_t position) const;

    // These links are part of a name, so its words stay and its punctuation goes.
    void join(std::size_t first, std::size_t last);

    std::string_view typed;
    Words words;
    std::vector<std::size_t> offsets;
    enum class Role : std::uint8_t { word, link, stop };
    std::vector<Role> roles;  // A word in quotes or in a name is no link.
};

bool has_punctuation(std::string_view text);

// These look from a position on. A position that they do not find is the sentence's end.
std::size_t next_where(const Sentence& sentence, std::size_t position,
                       bool (Sentence::*holds)(std::size_t) const);
std::size_t next_full_stop(const Sentence& sentence, std::size_t first);
WordSpan up_to_link(const Sentence& sentence, std::size_t first);

}  // namespace stanze::world
