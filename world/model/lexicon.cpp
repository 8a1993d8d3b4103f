#include "world/model/lexicon.hpp"

#include <algorithm>
#include <charconv>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

// clang-format off
constexpr auto names_of_classes = std::to_array<std::string_view>({
    "", "article", "a", "of", "and", "then", "all", "every", "except", "more", "one", "title", "page",
    "self", "it", "them", "person", "masculine", "feminine", "neuter",
    "here", "back", "leave", "outside", "stairs", "particle", "please", "filler",
    "answering", "reply", "typing", "trying", "mass"});
// clang-format on
static_assert(names_of_classes.size() == static_cast<std::size_t>(WordClass::mass) + 1);

constexpr std::size_t most_words_in_a_preposition = 3;

template <class... Kinds>
constexpr std::uint64_t bits_for(Kinds... kinds) {
    return ((std::uint64_t{1} << static_cast<unsigned>(kinds)) | ...);
}

std::int64_t number_in_key(const std::string& key) {
    std::int64_t number = 0;
    std::from_chars(key.data(), key.data() + key.size(), number);
    return number;
}

std::vector<std::pair<std::string, std::string>> changes_in(const WordTable& table) {
    std::vector<std::pair<std::string, std::string>> changes;
    for (const auto& [from, words] : table.rows) {
        for (const std::string& to : words) {
            changes.emplace_back(from, to);
        }
    }
    return changes;
}

}  // namespace

std::string plain_phrase(std::string_view written) {
    return text::join(text::plain_words(written), " ");
}

bool Lexicon::Preposition::means(std::string_view id) const {
    return std::ranges::count(ids, id) > 0;
}

Lexicon::Lexicon(Language language) : language_(language) {
    const Pack& pack = language.pack();
    for (std::size_t kind = 1; kind < names_of_classes.size(); ++kind) {
        for (const std::string& word : pack.table("small_words")[names_of_classes.at(kind)]) {
            entries_[plain_phrase(word)].classes |= bits_for(kind);
        }
    }
    read_prepositions();
    read_numbers();
    const WordTable& typed = pack.table("typed_nouns");
    noun_endings_.assign(typed["endings"].begin(), typed["endings"].end());
    ordinal_endings_.assign(typed["ordinal_endings"].begin(), typed["ordinal_endings"].end());
    has_compounds_ = typed.first("compounds") == "yes";
    puts_nouns_first_ = typed.first("come_first") == "yes";
    plural_endings_ = changes_in(pack.table("typed_plurals"));
    respellings_ = changes_in(pack.table("typed_letters"));
}

void Lexicon::read_prepositions() {
    const Pack& pack = language_.pack();
    for (const auto& [id, words] : pack.table("prepositions").rows) {
        for (const std::string& word : words) {
            const std::string phrase = plain_phrase(word);
            entries_[phrase].classes |= bits_for(WordClass::preposition);
            entries_[phrase].prepositions.push_back(id);
            if (const std::size_t gap = phrase.find(' '); gap != std::string::npos) {
                entries_[phrase.substr(0, gap)].starts_preposition = true;
            }
        }
    }
    for (const auto& [word, preposition] : changes_in(pack.table("typed_contractions"))) {
        const Entry whole = entry(plain_phrase(preposition));
        Entry& contraction = entries_[plain_phrase(word)];
        contraction.classes |= whole.classes & bits_for(WordClass::preposition, WordClass::of);
        contraction.prepositions = whole.prepositions;
        contraction.starts_preposition = whole.starts_preposition;
        contraction.uncontracted = plain_phrase(preposition);
    }
}

void Lexicon::read_numbers() {
    const Pack& pack = language_.pack();
    for (const auto& [key, word] : changes_in(pack.table("ordinals"))) {
        entries_[plain_phrase(word)].ordinal = static_cast<std::size_t>(number_in_key(key));
    }
    for (const auto& [key, word] : changes_in(pack.table("numbers"))) {
        entries_[plain_phrase(word)].number = number_in_key(key);
    }
    for (const auto& [key, word] : changes_in(pack.table("factors"))) {
        entries_[plain_phrase(word)].factor = number_in_key(key);
    }
}

const Lexicon::Entry& Lexicon::entry(std::string_view phrase) const {
    static const Entry nothing;
    const auto found = entries_.find(phrase);
    return found == entries_.end() ? nothing : found->second;
}

bool Lexicon::is(std::string_view phrase, WordClass kind) const {
    return (entry(phrase).classes & bits_for(kind)) != 0;
}

bool Lexicon::is_grammar(std::string_view word) const {
    using enum WordClass;
    constexpr std::uint64_t grammar =
        bits_for(preposition, article, of, also, then, all, every, except, self, it, them, person,
                 masculine, feminine, neuter, here, back, please);
    return (entry(word).classes & grammar) != 0 || ordinal_of(word) > 0 ||
           (is(word, outside) && is(word, particle) && !is(word, leave));
}

const std::string& Lexicon::shown(WordClass kind) const {
    return language_.pack()
        .table("small_words")
        .first(names_of_classes.at(static_cast<std::size_t>(kind)));
}

Lexicon::Preposition Lexicon::preposition_at(std::span<const std::string> words) const {
    if (words.empty()) {
        return {};
    }
    const Entry& first = entry(words[0]);
    Preposition longest{first.prepositions.empty() ? 0U : 1U, first.prepositions};
    if (!first.starts_preposition) {
        return longest;
    }
    std::string phrase = uncontracted(words[0]);
    for (std::size_t size = 2; size <= std::min(words.size(), most_words_in_a_preposition);
         ++size) {
        phrase.append(" ").append(uncontracted(words[size - 1]));
        if (const Entry& longer = entry(phrase); !longer.prepositions.empty()) {
            longest = {size, longer.prepositions};
        }
    }
    return longest;
}

std::string Lexicon::uncontracted(const std::string& word) const {
    const std::string& whole = entry(word).uncontracted;
    return whole.empty() ? word : whole;
}

std::size_t Lexicon::ordinal_of(std::string_view word) const {
    std::size_t number = 0;
    const std::string_view ending(std::from_chars(word.begin(), word.end(), number).ptr,
                                  word.end());
    if (ending.size() == word.size()) {
        return entry(word).ordinal;
    }
    return std::ranges::count(ordinal_endings_, ending) > 0 ? number : 0;
}

std::int64_t Lexicon::number_of(std::string_view word) const {
    return entry(word).number;
}

std::int64_t Lexicon::factor_of(std::string_view word) const {
    return entry(word).factor;
}

std::vector<std::string> Lexicon::singulars_of(std::string_view word) const {
    std::vector<std::string> singulars;
    for (const auto& [plural, singular] : plural_endings_) {
        if (word.size() > plural.size() && word.ends_with(plural)) {
            singulars.emplace_back(word.substr(0, word.size() - plural.size())).append(singular);
        }
    }
    return singulars;
}

bool Lexicon::is_form_of(std::string_view typed, std::string_view own) const {
    constexpr std::size_t shortest_stem = 3;
    const auto is_ending = [&](std::string_view rest) {
        return rest.empty() || std::ranges::count(noun_endings_, rest) > 0;
    };
    auto stem = static_cast<std::size_t>(std::ranges::mismatch(typed, own).in1 - typed.begin());
    for (; stem >= shortest_stem; --stem) {
        if (is_ending(typed.substr(stem)) && is_ending(own.substr(stem))) {
            return true;
        }
    }
    return false;
}

std::string Lexicon::respelt(std::string word) const {
    for (const auto& [letters, letter] : respellings_) {
        word = text::filled(std::move(word), letters, letter);
    }
    return word;
}

const Lexicon& lexicon_of(Language language) {
    static const Lexicon english(in_english);
    return language == in_english ? english : per_language<Lexicon>(language);
}

Tongues::Tongues(Language own, Language of_world) {
    for (const Language language : {own, of_world, in_english}) {
        if (std::ranges::count(all(), language, &Lexicon::language) == 0) {
            lexicons_.at(count_++) = &lexicon_of(language);
        }
    }
}

bool Tongues::is(std::string_view phrase, WordClass kind) const {
    return std::ranges::any_of(all(), [&](const Lexicon* any) { return any->is(phrase, kind); });
}

bool Tongues::is_grammar(std::string_view word) const {
    return std::ranges::any_of(all(), [&](const Lexicon* any) { return any->is_grammar(word); });
}

std::size_t Tongues::ordinal_of(std::string_view word) const {
    for (const Lexicon* lexicon : all()) {
        if (const std::size_t number = lexicon->ordinal_of(word); number > 0) {
            return number;
        }
    }
    return 0;
}

std::vector<std::string> Tongues::singulars_of(std::string_view word) const {
    std::vector<std::string> singulars;
    for (const Lexicon* lexicon : all()) {
        for (std::string& singular : lexicon->singulars_of(word)) {
            if (std::ranges::count(singulars, singular) == 0) {
                singulars.push_back(std::move(singular));
            }
        }
    }
    return singulars;
}

std::span<const std::string> Tongues::without_article(std::span<const std::string> words) const {
    return words.subspan(words.size() > 1 && is(words[0], WordClass::article) ? 1 : 0);
}

std::string shown_preposition(std::string_view id, Language language) {
    if (language == in_english) {
        return std::string(id);
    }
    const auto english = lexicon_of(in_english).preposition_at(text::plain_words(id));
    return english.ids.empty() ? std::string(id)
                               : language.pack().table("prepositions").first(english.ids.front());
}

}  // namespace stanze::world
