#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/language/language.hpp"
#include "world/model/endings.hpp"

namespace stanze::world {

// A name is in one of six classes, which packs call m, f, n, mp, fp and np: three genders in the
// singular, and then in the plural. A set of them has a bit for each.
using NounClasses = std::uint8_t;
inline constexpr std::size_t gender_count = 3;
inline constexpr NounClasses singular_classes = 0b000111;
inline constexpr NounClasses plural_classes = 0b111000;
inline constexpr NounClasses all_classes = singular_classes | plural_classes;

// It holds a word for each class.
using ByClass = std::array<std::string, 2 * gender_count>;

enum class Article : std::uint8_t { definite, indefinite, bare, negative, some };
inline constexpr auto article_names =
    std::to_array<std::string_view>({"definite", "indefinite", "bare", "negative", "some"});

// A NounGrammar is what a pack's tables say of names, arranged for looking up.
// docs/grammar.md describes the tables.
struct NounGrammar {
    explicit NounGrammar(Language language);

    enum class Head : std::uint8_t { first, last, capitalised };

    struct Case {
        std::string name;
        std::array<ByClass, article_names.size()> articles;
        std::array<ByClass, article_names.size()> adjective_endings;
        std::array<EndingRules, gender_count> singular_endings;
        EndingRules plural_endings;
        EndingRules weak_endings;
        EndingRules name_endings;
        std::string marker;  // These stand before the name, as the Spanish "a" does.
        std::string marker_of_people;
    };
    struct WrittenArticle {
        Article article = Article::definite;
        NounClasses classes = 0;
    };
    struct KnownNoun {
        NounClasses classes = 0;
        bool is_weak = false;
        std::string plural;  // It is empty if the rules give it.
    };
    struct Match {
        const KnownNoun* noun = nullptr;
        std::size_t length = 0;  // So many bytes at the end of the word are that noun.
    };

    std::optional<std::size_t> case_named(std::string_view name) const;
    // Both take a word in lower case. The first finds a compound by its last part.
    Match noun_in(std::string_view word) const;
    NounClasses classes_by_ending(std::string_view word) const;
    // Returns how many bytes at the end of the word are an adjective's ending.
    std::size_t adjective_ending_of(std::string_view word) const;
    // Returns the article as it is before this word, as "an" is before "egg".
    std::string_view article_before(std::string_view article, std::string_view word) const;

    Head head = Head::last;
    bool has_compounds = false;
    bool lists_drop_articles = false;
    bool adjectives_take_plurals = false;
    bool known_nouns_are_common = false;
    bool articles_agree = false;
    std::vector<Case> cases;  // There is at least one, and the first is the usual one.
    BySpelling<WrittenArticle> written_articles;
    BySpelling<KnownNoun> nouns;
    BySpelling<NounClasses> gender_endings;
    BySpelling<NounClasses> titles;
    BySpelling<NounClasses> titles_with_article;
    BySpelling<std::size_t> prepositions;  // Each takes this case.
    BySpelling<std::string> contractions;
    BySpelling<ByClass> agreeing_words;
    std::array<EndingRules, gender_count> plurals;
    Spellings links;
    Spellings determiners;
    Spellings before_nouns;
    Spellings unchanging;
    Spellings mass_nouns;
    Spellings words_that_change_articles;
    std::vector<std::string> weak_endings;

private:
    void read_cases(const Pack& pack);
    void read_nouns(const Pack& pack);

    std::vector<std::string> adjective_endings_;  // The longest come first.
    BySpelling<std::string> changed_articles_;
    std::vector<std::string> starts_that_change_articles_;
    std::vector<std::string> starts_that_keep_articles_;
};

const NounGrammar& noun_grammar(Language language);

}  // namespace stanze::world
