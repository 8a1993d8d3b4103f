#include "world/words/phrases.hpp"

#include <algorithm>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/model/directions.hpp"
#include "world/model/inflection.hpp"
#include "world/model/lexicon.hpp"
#include "world/model/noun.hpp"
#include "world/words/naming.hpp"
#include "world/words/shown_verbs.hpp"

namespace stanze::world {
namespace {

// An exit's own name may be "aft", "to the beach", "trap door" or "ladder", and each needs its
// own sentence.
std::string_view sort_of_way(Language language, std::string_view label) {
    const std::string small = in_lower_case(label);
    const std::string_view words = small;
    const std::string_view first = words.substr(0, words.find(' '));
    const Noun noun(label, language, all_classes);
    const std::string head = in_lower_case(noun.head());
    for (const auto& [sort, known] : language.pack().table("sorts_of_way").rows) {
        const auto fits = [&, &sort = sort](std::string_view word) {
            if (sort == "adverb" || sort == "phrase") {
                return sort == "adverb" ? word == words : word == first && first != words;
            }
            return head == word || (noun.grammar().has_compounds && head.ends_with(word));
        };
        if (std::ranges::any_of(each_word_of(known), fits)) {
            return sort;
        }
    }
    return "other";
}

void append_own_way(std::string& whole, const State& state, const std::string& label,
                    std::string_view form) {
    if (form == "kind") {
        whole += sort_of_way(state.language(), label);
        return;
    }
    const NameForm wanted = NameForm::read(form, state.language());
    if (form.empty() || !wanted.is_known) {
        whole += label;
        return;
    }
    // An exit's label may have lost its capital.
    const bool has_capitals = noun_grammar(state.language()).head == NounGrammar::Head::capitalised;
    const std::string name =
        has_capitals && label.find(' ') == std::string::npos ? text::capitalised(label) : label;
    Noun(name, state.language(), all_classes)
        .append_to(whole, wanted.article, wanted.in_case.value_or(0));
}

}  // namespace

VerbPhrase phrase_of_verb(const State& state, std::string_view verb, std::string_view words) {
    auto [phrase, language] = shown_verb(state, verb);
    if (const std::string& own = state.language().pack().table("verbs_in_deeds").first(verb);
        !own.empty()) {
        phrase = own;
    }
    add_sentence(phrase, words);
    return {std::move(phrase), language, state.language()};
}

std::string preposition_in_deed(const State& state, std::string_view verb,
                                std::string_view preposition) {
    const WordTable& own = state.language().pack().table("prepositions_in_deeds");
    for (const std::string& key :
         {std::string(verb).append(" ").append(preposition), std::string(preposition)}) {
        if (const std::string& word = own.first(key); !word.empty()) {
            return word;
        }
    }
    return shown_preposition(preposition, state.language());
}

Blank blank_for_way(const State& state, Ref room, const std::string& direction) {
    return {"direction", {}, [&state, room, &direction](std::string_view form, std::string& whole) {
                const Direction* compass = compass_of(direction, state.world().language);
                if (compass == nullptr) {
                    append_own_way(whole, state, shown_direction(state, room, direction), form);
                } else if (form == "kind") {
                    whole += "compass";
                } else {
                    whole += form == "towards" ? heading_of(*compass, state.language())
                                               : name_of(*compass, state.language());
                }
            }};
}

Blank blank_for_name(const State& state, Ref what, std::string_view blank) {
    return {blank, {}, [&state, what](std::string_view form, std::string& whole) {
                if (form.empty()) {
                    whole += listed_name(state[what]);
                } else {
                    append_mention(whole, state, {what}, form);
                }
            }};
}

}  // namespace stanze::world
