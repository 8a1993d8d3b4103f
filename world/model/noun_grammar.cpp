#include "world/model/noun_grammar.hpp"

#include <algorithm>
#include <bit>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

constexpr auto class_names = std::to_array<std::string_view>({"m", "f", "n", "mp", "fp", "np"});

NounClasses classes_named(std::string_view names) {
    unsigned classes = 0;
    for (const std::string_view name : text::split(names, ' ')) {
        const auto* found = std::ranges::find(class_names, name);
        classes |= 1U << static_cast<unsigned>(found - class_names.begin());
    }
    return static_cast<NounClasses>(classes & all_classes);
}

// A row has one word for all, one for each number, three and a plural, or one for each class.
ByClass by_class(std::span<const std::string> row) {
    ByClass words;
    for (std::size_t index = 0; index < words.size() && !row.empty(); ++index) {
        words.at(index) =
            row[std::min(row.size() == 2 ? index / gender_count : index, row.size() - 1)];
    }
    return words;
}

BySpelling<NounClasses> words_by_class(const WordTable& table) {
    BySpelling<NounClasses> all;
    for (const auto& [names, words] : table.rows) {
        for (const std::string_view word : each_word_of(words)) {
            all[std::string(word)] |= classes_named(names);
        }
    }
    return all;
}

std::vector<std::string> words_in_row(std::span<const std::string> row) {
    const auto words = each_word_of(row);
    return {words.begin(), words.end()};
}

NounGrammar::Case read_case(const Pack& pack, const std::string& name) {
    NounGrammar::Case read{name};
    const auto row = [&](std::string_view table, std::string_view article) {
        const auto own = pack.table(table)[std::string(article) + ' ' + name];
        return by_class(own.empty() ? pack.table(table)[article] : own);
    };
    for (std::size_t index = 0; index < article_names.size(); ++index) {
        read.articles.at(index) = row("articles", article_names.at(index));
        read.adjective_endings.at(index) = row("adjective_endings", article_names.at(index));
    }
    const auto rules = [&](std::string_view sort) {
        return EndingRules(pack.table("noun_endings")[name + ' ' + std::string(sort)]);
    };
    for (std::size_t gender = 0; gender < gender_count; ++gender) {
        read.singular_endings.at(gender) = rules(class_names.at(gender));
    }
    read.plural_endings = rules("plural");
    read.weak_endings = rules("weak");
    read.name_endings = rules("name");
    read.marker = pack.table("case_markers").first(name);
    read.marker_of_people = pack.table("case_markers").first(name + " person");
    return read;
}

}  // namespace

NounGrammar::NounGrammar(Language language) {
    const Pack& pack = language.pack();
    const WordTable& settings = pack.table("names");
    const auto has = [&](std::string_view trait) {
        return std::ranges::count(settings["traits"], trait) > 0;
    };
    if (settings.first("head") == "first") {
        head = Head::first;
    } else if (settings.first("head") == "capitalised") {
        head = Head::capitalised;
    }
    has_compounds = has("compounds");
    lists_drop_articles = has("lists drop articles");
    adjectives_take_plurals = has("adjectives take plurals");
    known_nouns_are_common = has("known nouns are common");
    articles_agree = has("articles agree");
    read_cases(pack);
    read_nouns(pack);
    for (const auto& [word, traits] : pack.table("written_articles").rows) {
        written_articles[word] = {
            std::ranges::count(traits, "indefinite") > 0 ? Article::indefinite : Article::definite,
            classes_named(text::join(traits, " "))};
    }
    for (const auto& row : pack.table("contractions").rows) {
        contractions[row.key] = text::join(row.words, " ");
    }
    for (const auto& [name, words] : pack.table("agreeing_words").rows) {
        agreeing_words[name] = by_class(words);
    }
    for (const auto& row : pack.table("changed_articles").rows) {
        changed_articles_[row.key] = text::join(row.words, " ");
    }
    const WordTable& changes = pack.table("articles_change_before");
    words_that_change_articles = spellings_of(changes["words"]);
    starts_that_change_articles_ = words_in_row(changes["starts"]);
    starts_that_keep_articles_ = words_in_row(changes["but not"]);
    gender_endings = words_by_class(pack.table("gender_endings"));
    titles = words_by_class(pack.table("titles"));
    titles_with_article = words_by_class(pack.table("titles_with_article"));
    links = spellings_of(settings["links"]);
    determiners = spellings_of(settings["determiners"]);
    before_nouns = spellings_of(settings["before nouns"]);
    unchanging = spellings_of(settings["unchanging"]);
    mass_nouns = spellings_of(settings["mass nouns"]);
    weak_endings = words_in_row(settings["weak endings"]);
}

void NounGrammar::read_cases(const Pack& pack) {
    for (const std::string& name : pack.table("names")["cases"]) {
        for (const std::string_view word : each_word_of(pack.table("cases_after")[name])) {
            prepositions.emplace(word, cases.size());
        }
        cases.push_back(read_case(pack, name));
    }
    if (cases.empty()) {
        cases.push_back(read_case(pack, "nominative"));
    }
    for (const auto& row : pack.table("adjective_endings").rows) {
        std::ranges::copy(row.words, std::back_inserter(adjective_endings_));
    }
    std::ranges::sort(adjective_endings_, [](const std::string& one, const std::string& other) {
        return std::pair(one.size(), one) > std::pair(other.size(), other);
    });
    adjective_endings_.erase(std::ranges::unique(adjective_endings_).begin(),
                             adjective_endings_.end());
}

// An entry is "word" or "word/plural". Its plural is an entry too, so that it is known as one.
void NounGrammar::read_nouns(const Pack& pack) {
    for (std::size_t gender = 0; gender < gender_count; ++gender) {
        const auto own = pack.table("plurals")[class_names.at(gender)];
        plurals.at(gender) = EndingRules(own.empty() ? pack.table("plurals")["any"] : own);
    }
    for (const auto& [names, words] : pack.table("nouns").rows) {
        const NounClasses classes = classes_named(names);
        const bool is_weak = names.ends_with("weak");
        const auto gender = static_cast<std::size_t>(std::countr_zero(classes));
        for (const std::string_view entry : each_word_of(words)) {
            const auto parts = text::split(entry, '/');
            KnownNoun& noun = nouns[std::string(parts.front())];
            noun.classes |= classes;
            noun.is_weak = noun.is_weak || is_weak;
            if (gender < gender_count) {
                noun.plural = parts.size() > 1
                                  ? std::string(parts.back())
                                  : (is_weak ? cases.back().weak_endings : plurals.at(gender))
                                        .applied_to(entry);
                nouns[noun.plural].classes |= static_cast<NounClasses>(classes << gender_count);
            }
        }
    }
}

std::optional<std::size_t> NounGrammar::case_named(std::string_view name) const {
    const auto found = std::ranges::find(cases, name, &Case::name);
    return found == cases.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - cases.begin()));
}

NounGrammar::Match NounGrammar::noun_in(std::string_view word) const {
    constexpr std::size_t shortest_part = 3;
    if (const KnownNoun* noun = entry_for(nouns, word)) {
        return {noun, word.size()};
    }
    for (std::size_t start = shortest_part - 1;
         has_compounds && start + shortest_part <= word.size(); ++start) {
        if (const KnownNoun* noun = entry_for(nouns, word.substr(start))) {
            return {noun, word.size() - start};
        }
    }
    return {};
}

NounClasses NounGrammar::classes_by_ending(std::string_view word) const {
    constexpr std::size_t longest_ending = 8;
    for (std::size_t length = std::min(word.size(), longest_ending); length > 0; --length) {
        if (const auto* classes = entry_for(gender_endings, word.substr(word.size() - length))) {
            return *classes;
        }
    }
    return 0;
}

std::size_t NounGrammar::adjective_ending_of(std::string_view word) const {
    const auto ending = std::ranges::find_if(adjective_endings_, [&](const std::string& any) {
        return word.size() > any.size() + 1 && word.ends_with(any);
    });
    return ending == adjective_endings_.end() || unchanging.contains(in_lower_case(word))
               ? 0
               : ending->size();
}

std::string_view NounGrammar::article_before(std::string_view article,
                                             std::string_view word) const {
    const std::string* changed = entry_for(changed_articles_, article);
    if (changed == nullptr) {
        return article;
    }
    const std::string small = in_lower_case(word);
    const auto longest = [&](const std::vector<std::string>& starts) {
        std::size_t length = 0;
        for (const std::string& start : starts) {
            length = small.starts_with(start) ? std::max(length, start.size()) : length;
        }
        return length;
    };
    return words_that_change_articles.contains(small) ||
                   longest(starts_that_change_articles_) > longest(starts_that_keep_articles_)
               ? *changed
               : article;
}

const NounGrammar& noun_grammar(Language language) {
    return per_language<NounGrammar>(language);
}

}  // namespace stanze::world
