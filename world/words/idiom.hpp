#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "world/state/state.hpp"
#include "world/words/utterance.hpp"

namespace stanze::world {

// Each of these is a row of a pack's table "talk".
// clang-format off
enum class Phrase : std::uint8_t {
    greeting, farewell, thanks, apology, concern, curiosity, yes, no, agreement,
    to_greet, to_part, to_thank, to_apologise,
    hailing, padding, everyone, asking, requesting, telling, ordering, relaying, crew,
    negation, forbidding, question_word, question, filler, speaker, hearer,
    order_filler, order_lead, order_to_room,
    vague, request, statement, enquiring, handing, pricing, that_one, option, password,
};
// clang-format on

// An Idiom knows how people talk in the languages that the player may type in.
class Idiom {
public:
    explicit Idiom(const State& state);

    const Tongues& tongues() const { return tongues_; }
    Utterance hear(std::string_view text) const { return {text, tongues_}; }

    bool is(const std::string& word, Phrase kind) const { return length_at({&word, 1}, kind) > 0; }
    // Returns how many words the longest such phrase has that these start with, which may be 0.
    std::size_t length_at(WordSpan words, Phrase kind) const;
    bool has(WordSpan words, Phrase kind) const;  // It may be anywhere among them.
    // Returns the position after any number of such phrases.
    std::size_t after(WordSpan words, std::size_t position, Phrase kind) const;
    // Says whether a courtesy, or a verb such as "ask", may start with the word. If the plain
    // word after it is given, "take the" is not taken for the start of "take care".
    bool may_open_talk(std::string_view word, std::string_view next = {}) const;
    // Returns how many words a preposition at the start has, if it can mean this English one.
    std::size_t preposition_at(WordSpan words, std::string_view meaning) const;

    bool is_question(const Utterance& said, std::size_t from = 0) const;
    bool is_negated(WordSpan words) const;
    // A word such as "the", "is" or "you" says nothing of what a sentence is about.
    bool is_slight(const std::string& word) const;

    // The first allows for number and case, and the second for the forms of a verb too.
    bool is_same_noun(const std::string& typed, const std::string& own) const;
    bool is_same_word(const std::string& typed, const std::string& own) const;
    // Says whether the words have the phrase in them, in any number and case.
    bool mentions(WordSpan words, WordSpan phrase) const;

private:
    Tongues tongues_;
};

}  // namespace stanze::world
