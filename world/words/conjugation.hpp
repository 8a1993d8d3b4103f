#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "schema/language/language.hpp"

namespace stanze::world {

struct KnownVerb;

// A VerbPhrase is a command's verb, such as "turn on" or "heb auf", ready to stand in a sentence.
// Only a verb that the pack lists is conjugated, since any other might be another language's.
class VerbPhrase {
public:
    // The phrase is in the first language, and the sentence in the second.
    VerbPhrase(std::string phrase, Language own, Language readers);
    // These words are no verb, and stay as they are.
    VerbPhrase(std::string words, Language readers)
        : phrase_(std::move(words)), language_(readers) {}

    bool is_known() const { return verb_ != nullptr; }
    const std::string& rest() const { return rest_; }  // These words follow the verb.
    std::string_view object_case() const;

    // docs/grammar.md lists the forms. An unknown verb is as written in each.
    void append_to(std::string& whole, std::string_view form) const;

private:
    bool find(std::string_view word, std::string_view others);
    void sort_words(std::string_view others, bool is_infinitive);
    std::string_view kind() const;

    std::string phrase_;
    Language language_;
    const KnownVerb* verb_ = nullptr;
    bool is_reflexive_ = false;
    std::string rest_;         // It begins with a space, and ends in the preposition.
    std::string preposition_;  // It links the verb with its object.
    std::string particle_;     // It goes to the end of the sentence.
};

}  // namespace stanze::world
