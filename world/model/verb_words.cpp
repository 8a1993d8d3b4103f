#include "world/model/verb_words.hpp"

#include <algorithm>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_clitics = 2;
constexpr std::size_t longest_verb_bytes = 40;

std::vector<std::string> plain_phrases(std::span<const std::string> written) {
    std::vector<std::string> plain;
    std::ranges::transform(written, std::back_inserter(plain), plain_phrase);
    return plain;
}

void add_new(std::vector<std::string>& words, std::string word) {
    if (std::ranges::count(words, word) == 0) {
        words.push_back(std::move(word));
    }
}

}  // namespace

VerbWords::VerbWords(Language language) {
    const Pack& pack = language.pack();
    for (const bool is_exact : {true, false}) {
        for (const auto& [verb, words] : pack.table(is_exact ? "verbs" : "near_verbs").rows) {
            for (const std::string& word : words) {
                meanings_[plain_phrase(word)].push_back({verb, is_exact});
            }
        }
    }
    for (const auto& [infinitive, forms] : pack.table("typed_irregular_verbs").rows) {
        for (const std::string& form : forms) {
            irregular_[plain_phrase(form)].push_back(plain_phrase(infinitive));
        }
    }
    for (const auto& [particle, spellings] : pack.table("typed_particles").rows) {
        particles_[plain_phrase(particle)] = plain_phrases(spellings);
    }
    for (const auto& [table, changes] : {std::pair("typed_verb_endings", &endings_),
                                         std::pair("typed_verb_stems", &stem_changes_)}) {
        for (const auto& [typed, words] : pack.table(table).rows) {
            for (const std::string& word : words) {
                changes->emplace_back(typed, word);
            }
        }
    }
    const WordTable& grammar = pack.table("typed_verbs");
    clitics_ = plain_phrases(grammar["clitics"]);
    reflexives_ = plain_phrases(grammar["reflexive_pronouns"]);
    indirects_ = plain_phrases(grammar["indirect_pronouns"]);
    reflexive_ = grammar.first("reflexive");
    infinitive_mark_ = grammar.first("infinitive_mark");
    may_come_last_ = grammar.first("may_come_last") == "yes";
    joins_particles_ = grammar.first("joins_particles") == "yes";
}

std::span<const VerbWords::Meaning> VerbWords::meanings_of(std::string_view phrase) const {
    const auto found = meanings_.find(phrase);
    return found == meanings_.end() ? std::span<const Meaning>{} : found->second;
}

void VerbWords::add_infinitives(const std::string& word, std::vector<std::string>& found) const {
    add_new(found, word);
    if (const auto known = irregular_.find(word); known != irregular_.end()) {
        for (const std::string& infinitive : known->second) {
            add_new(found, infinitive);
        }
    }
    std::vector<std::string> changed;
    for (const auto& [typed, ending] : endings_) {
        if (word.size() < typed.size() + 2 || !word.ends_with(typed)) {
            continue;
        }
        const std::string stem = word.substr(0, word.size() - typed.size());
        add_new(found, stem + ending);
        for (const auto& [vowel, usual] : stem_changes_) {
            if (const std::size_t at = stem.rfind(vowel); at != std::string::npos) {
                changed.push_back(std::string(stem).replace(at, vowel.size(), usual) + ending);
            }
        }
    }
    for (std::string& infinitive : changed) {
        add_new(found, std::move(infinitive));
    }
}

void VerbWords::add_forms(const std::string& word, const std::vector<std::string>& pronouns,
                          std::vector<Form>& forms) const {
    std::vector<std::string> infinitives;
    add_infinitives(word, infinitives);
    for (std::string& infinitive : infinitives) {
        forms.push_back({std::move(infinitive), pronouns});
    }
    for (const std::string& clitic : clitics_) {
        if (pronouns.size() < most_clitics && word.size() > clitic.size() + 1 &&
            word.ends_with(clitic) &&
            (pronouns.empty() || is_indirect(clitic) || is_reflexive(clitic))) {
            std::vector<std::string> more{clitic};
            more.insert(more.end(), pronouns.begin(), pronouns.end());
            add_forms(word.substr(0, word.size() - clitic.size()), more, forms);
        }
    }
}

std::vector<VerbWords::Form> VerbWords::forms_of(const std::string& word) const {
    if (!is_inflected() || word.size() > longest_verb_bytes) {
        return {{word, {}}};
    }
    std::vector<Form> forms;
    add_forms(word, {}, forms);
    return forms;
}

std::vector<std::string> VerbWords::spellings_of(const std::string& particle) const {
    const auto found = particles_.find(particle);
    return found == particles_.end() ? std::vector{particle} : found->second;
}

std::string VerbWords::reflexive_of(const std::string& infinitive) const {
    return text::filled(reflexive_, "*", infinitive);
}

bool VerbWords::is_reflexive(std::string_view pronoun) const {
    return std::ranges::count(reflexives_, pronoun) > 0;
}

bool VerbWords::is_indirect(std::string_view pronoun) const {
    return std::ranges::count(indirects_, pronoun) > 0;
}

bool VerbWords::is_clitic(std::string_view pronoun) const {
    return std::ranges::count(clitics_, pronoun) > 0;
}

const VerbWords& verb_words_of(Language language) {
    return per_language<VerbWords>(language);
}

std::string verb_as_shown(std::string_view written, Language language) {
    std::u32string letters = text::decode(text::single_line(written));
    std::erase_if(letters, [](char32_t mark) {
        return std::u32string_view(U"¡!¿?").find(mark) != std::u32string_view::npos;
    });
    std::string shown = text::encode(letters);
    shown.erase(shown.find_last_not_of(". ") + 1);
    const std::string first = shown.substr(0, shown.find(' '));
    if (first.empty() || (first != shown && verb_words_of(language).may_come_last())) {
        return shown;
    }
    // Folding more than the capital would turn "ß" into "ss".
    const std::size_t capital = text::first_character(first).second;
    const std::size_t size =
        text::starts_in_lower_case(first.substr(capital)) ? capital : first.size();
    return text::starts_in_lower_case(first)
               ? shown
               : text::folded(first.substr(0, size)) + shown.substr(size);
}

}  // namespace stanze::world
