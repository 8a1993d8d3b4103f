#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "schema/language/language.hpp"
#include "schema/text/word_map.hpp"

namespace stanze::world {

// Returns a word or phrase of a pack as typed words are compared: without case or accents.
std::string plain_phrase(std::string_view written);

// Each of these but the first is a row of a pack's table "small_words".
// clang-format off
enum class WordClass : std::uint8_t {
    preposition, article, a, of, also, then, all, every, except, more, one, title, page,
    self, it, them, person, masculine, feminine, neuter,
    here, back, leave, outside, stairs, particle, please, filler,
    answering, reply, typing, trying, mass,
};
// clang-format on

// A Lexicon holds the small words of one language. It takes and gives plain words, and a phrase is
// its words with spaces between them.
class Lexicon {
public:
    // A preposition may have several words, and may stand for several English ones.
    struct Preposition {
        std::size_t size = 0;  // It is 0 if there is none.
        std::span<const std::string> ids;

        bool means(std::string_view id) const;
    };

    explicit Lexicon(Language language);

    Language language() const { return language_; }
    bool is(std::string_view phrase, WordClass kind) const;
    // The parser gives such a word a meaning of its own, as it does "the", "it", "then" and "with".
    bool is_grammar(std::string_view word) const;
    // Returns the first word of the class, with its accents, for a line that the game offers.
    const std::string& shown(WordClass kind) const;

    // Finds the longest that the words start with.
    Preposition preposition_at(std::span<const std::string> words) const;
    // Returns "de" for "del", and any other word as it is.
    std::string uncontracted(const std::string& word) const;

    // These give 0 and -1 for other words.
    std::size_t ordinal_of(std::string_view word) const;
    std::int64_t number_of(std::string_view word) const;
    std::int64_t factor_of(std::string_view word) const;  // "dozen" is 12, and other words are 0.

    // Returns what the word would be the plural of, by each regular pattern that fits.
    std::vector<std::string> singulars_of(std::string_view word) const;
    // Says whether the two differ only by an ending of case or number.
    bool is_form_of(std::string_view typed, std::string_view own) const;
    // Returns the word with "oe" and its like read as the letters that they stand in for.
    std::string respelt(std::string word) const;
    // Says whether a compound is a kind of its last part, as a Taschenlampe is a Lampe.
    bool has_compounds() const { return has_compounds_; }
    bool puts_nouns_first() const { return puts_nouns_first_; }  // Its adjectives follow them.

private:
    struct Entry {
        std::uint64_t classes = 0;
        std::vector<std::string> prepositions;
        bool starts_preposition = false;
        std::string uncontracted;
        std::size_t ordinal = 0;
        std::int64_t number = -1;
        std::int64_t factor = 0;
    };
    using Change = std::pair<std::string, std::string>;

    const Entry& entry(std::string_view phrase) const;
    void read_prepositions();
    void read_numbers();

    Language language_;
    WordMap<Entry> entries_;
    std::vector<std::string> ordinal_endings_;
    std::vector<std::string> noun_endings_;
    std::vector<Change> plural_endings_;
    std::vector<Change> respellings_;
    bool has_compounds_ = false;
    bool puts_nouns_first_ = false;
};

const Lexicon& lexicon_of(Language language);

// Tongues are the languages that a player may type in: their own, the world's and English.
class Tongues {
public:
    explicit Tongues(Language own = in_english, Language of_world = in_english);

    std::span<const Lexicon* const> all() const { return std::span(lexicons_).first(count_); }
    const Lexicon& own() const { return *lexicons_[0]; }

    bool is(std::string_view phrase, WordClass kind) const;
    bool is_grammar(std::string_view word) const;
    std::size_t ordinal_of(std::string_view word) const;
    std::vector<std::string> singulars_of(std::string_view word) const;
    std::span<const std::string> without_article(std::span<const std::string> words) const;

private:
    std::array<const Lexicon*, 3> lexicons_{};
    std::size_t count_ = 0;
};

// Takes an English preposition, as an action has it, and returns the language's word for it.
std::string shown_preposition(std::string_view id, Language language);

}  // namespace stanze::world
