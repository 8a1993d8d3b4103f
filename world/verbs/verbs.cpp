#include "world/verbs/verbs.hpp"

#include <algorithm>

#include "schema/language/pack.hpp"
#include "world/input.hpp"
#include "world/model/verb_words.hpp"
#include "world/verbs/families.hpp"

namespace stanze::world {
namespace {

std::vector<Verb> all_rows() {
    using namespace families;
    std::vector<Verb> all;
    for (const auto family :
         {exploring, carrying, things, people, trading, shopping, responding, information}) {
        all.insert(all.end(), family.begin(), family.end());
    }
    return all;
}

struct Meaning {
    const Verb* verb = nullptr;
    bool is_exact = false;
};

Meaning meaning_of(std::string_view phrase) {
    static const auto meanings = [] {
        WordMap<Meaning> all;
        for (const auto& [words, meant] : verb_words_of(in_english).all()) {
            const auto row = std::ranges::find(verbs(), meant.front().verb, &Verb::name);
            if (row != verbs().end()) {
                all[words] = {&*row, meant.front().is_exact};
            }
        }
        for (const Verb& verb : verbs()) {
            all[std::string(verb.name)] = {&verb, true};
        }
        return all;
    }();
    const auto found = meanings.find(phrase);
    return found == meanings.end() ? Meaning{} : found->second;
}

}  // namespace

std::span<const Verb> verbs() {
    static const std::vector<Verb> table = all_rows();
    return table;
}

const Verb* find_verb(std::string_view phrase) {
    return meaning_of(phrase).verb;
}

const Verb* verb_named(std::string_view name) {
    const Verb* verb = find_verb(name);
    return verb != nullptr && verb->name == name ? verb : nullptr;
}

bool has_pages(std::string_view verb) {
    const Verb* known = find_verb(verb);
    return known != nullptr && known->has_pages;
}

std::string wording_of_verb(const std::string& verb) {
    const std::string& shown = in_english.pack().table("verbs").first(verb);
    return shown.empty() ? verb : shown;
}

bool is_word_for_repeating(std::string_view word) {
    return common_word(word, in_english) == "again";
}

std::string canonical_verb(std::string_view phrase, bool with_thing) {
    const auto [verb, is_exact] = meaning_of(phrase);
    if (!is_exact) {
        return std::string(phrase);
    }
    return std::string(verb->name == verb::look && with_thing ? verb::examine : verb->name);
}

std::string filed_verb(std::string_view phrase, bool with_thing, Language language) {
    const auto meanings = verb_words_of(language).meanings_of(phrase);
    if (language == in_english || meanings.empty()) {
        const std::size_t gap = phrase.find(' ');
        const bool is_password = gap != std::string_view::npos &&
                                 common_word(phrase.substr(0, gap), language) == verb::say;
        return is_password ? std::string(verb::say).append(phrase.substr(gap))
                           : canonical_verb(phrase, with_thing);
    }
    return meanings.front().is_exact ? canonical_verb(meanings.front().verb, with_thing)
                                     : std::string(phrase);
}

}  // namespace stanze::world
