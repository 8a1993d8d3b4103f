#include "world/model/inflection.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/model/goods.hpp"
#include "world/model/noun.hpp"

namespace stanze::world {
namespace {

const std::string* given_form(const Entity& entity, Article article, std::size_t in_case) {
    for (const auto& [key, words] : *entity.forms) {
        const NameForm form = NameForm::read(key, entity.language);
        if (form.is_known && form.article == article && form.in_case.value_or(0) == in_case) {
            return &words;
        }
    }
    return nullptr;
}

std::string by_rule(const Noun& noun, Article article, std::size_t in_case) {
    std::string words;
    noun.append_to(words, article, in_case);
    return words;
}

}  // namespace

Agreement agreement_of(const Entity& entity) {
    if (entity.id.is_player()) {
        return {};
    }
    const Noun noun(entity);
    const std::size_t likeliest = noun.likeliest_class();
    const bool is_open = static_cast<std::size_t>(std::popcount(noun.classes())) == gender_count;
    const bool needs_one = entity.kind != Kind::character && noun.grammar().articles_agree;
    return {is_open && !needs_one ? Gender::unknown
                                  : static_cast<Gender>(1 + (likeliest % gender_count)),
            likeliest >= gender_count};
}

std::string listed_name(const Entity& entity) {
    if (!noun_grammar(entity.language).lists_drop_articles || entity.counted ||
        entity.id.is_player()) {
        return entity.name;
    }
    std::string name;
    if (entity.forms || text::starts_in_lower_case(entity.name)) {
        append_inflected(name, entity, Article::bare, 0);
    } else {
        name = entity.name;
    }
    return entity.kind == Kind::room ? text::capitalised(std::move(name)) : name;
}

std::string plural_name(std::string_view name, Language language, Gender gender) {
    const std::string_view first = name.substr(0, name.find(' '));
    const std::string small = in_lower_case(first);
    const bool has_article = noun_grammar(language).written_articles.contains(small);
    const std::string phrase =
        has_article ? small + std::string(name.substr(first.size())) : std::string(name);
    return Noun(phrase, language, classes_of(gender) & singular_classes).plural();
}

std::string name_of_amount(const Entity& thing, Value count, std::size_t in_case) {
    const NounGrammar& grammar = noun_grammar(thing.language);
    std::string words;
    if (count == 1) {
        const Noun noun(thing);
        const bool is_mass = grammar.mass_nouns.contains(in_lower_case(noun.without_article()));
        words = is_mass ? "1 " : "";
        append_inflected(words, thing, is_mass ? Article::bare : Article::indefinite, in_case);
        return words;
    }
    Article article = count == every_one ? Article::some : Article::bare;
    if (count == 0 &&
        !grammar.cases.front().articles.at(index_of(Article::negative)).back().empty()) {
        article = Article::negative;
    } else if (count < several) {
        words = std::to_string(count) + ' ';
    }
    const std::size_t gender = Noun(thing).likeliest_class() % gender_count;
    Noun(thing.counted->plural, thing.language,
         static_cast<NounClasses>(1U << (gender + gender_count)))
        .append_to(words, article, in_case);
    return words;
}

std::vector<std::string> forms_of_name(const Entity& entity) {
    std::vector<std::string> forms;
    for (std::size_t in_case = 0; in_case < noun_grammar(entity.language).cases.size(); ++in_case) {
        for (const Article article : {Article::bare, Article::definite}) {
            std::string phrase;
            append_inflected(phrase, entity, article, in_case);
            std::string bare;
            append_inflected(bare, entity, Article::bare, in_case);
            const bool has_article =
                std::ranges::count(phrase, ' ') > std::ranges::count(bare, ' ');
            phrase.erase(0, has_article ? phrase.find(' ') + 1 : 0);
            if (std::ranges::count(forms, phrase) == 0) {
                forms.push_back(std::move(phrase));
            }
        }
    }
    return forms;
}

NameForm NameForm::read(std::string_view written, Language language) {
    NameForm form;
    while (!written.empty()) {
        const std::string_view part = written.substr(0, written.find('_'));
        written.remove_prefix(std::min(part.size() + 1, written.size()));
        const auto names = std::span(article_names).first(index_of(Article::bare) + 1);
        if (const auto named = std::ranges::find(names, part); named != names.end()) {
            form.article = static_cast<Article>(named - names.begin());
        } else if (const auto in_case = noun_grammar(language).case_named(part)) {
            form.in_case = in_case;
        } else {
            form.is_known = false;
        }
    }
    return form;
}

void append_inflected(std::string& whole, const Entity& entity, Article article,
                      std::size_t in_case) {
    const Noun noun(entity);
    const std::string* given = entity.forms ? given_form(entity, article, in_case) : nullptr;
    // The first case stands for each that the rules would make the same.
    if (entity.forms && given == nullptr &&
        by_rule(noun, article, in_case) == by_rule(noun, article, 0)) {
        given = given_form(entity, article, 0);
    }
    if (given != nullptr) {
        whole += *given;
    } else {
        noun.append_to(whole, article, in_case);
    }
}

std::string fault_of_form(Language language, std::string_view key, std::string_view value) {
    if (key == "number") {
        return value == "singular" || value == "plural"
                   ? ""
                   : R"(A name's "number" is "singular" or "plural".)";
    }
    if (key == "article") {
        return value == "none" || value == "definite"
                   ? ""
                   : R"(A name's "article" is "none" or "definite".)";
    }
    if (!key.empty() && NameForm::read(key, language).is_known) {
        return text::trimmed(value).empty() ? fmt::format(R"(The form "{}" has no words.)", key)
                                            : "";
    }
    std::string cases;
    for (const NounGrammar::Case& known : noun_grammar(language).cases) {
        cases += fmt::format(R"("{}", )", known.name);
    }
    return fmt::format(R"(A name in the language "{}" has no form "{}". It can have {})"
                       R"("indefinite", "bare", "number" and "article".)",
                       language.code(), text::head(key, 40), cases);
}

}  // namespace stanze::world
