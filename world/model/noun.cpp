#include "world/model/noun.hpp"

#include <algorithm>
#include <bit>

#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

bool has_a_capital(std::string_view word) {
    const std::string_view first =
        word.substr(0, word.empty() ? 0 : text::first_character(word).second);
    return first != in_lower_case(first);
}

// The noun of "walking-stick" is "stick".
std::string_view after_hyphens(std::string_view word) {
    const std::size_t hyphen = word.rfind('-');
    return hyphen == std::string_view::npos || hyphen + 1 == word.size() ? word
                                                                         : word.substr(hyphen + 1);
}

// What is known first counts for more than what would contradict it.
void narrow(NounClasses& classes, NounClasses evidence) {
    if ((classes & evidence) != 0) {
        classes &= evidence;
    }
}

}  // namespace

NounClasses classes_of(Gender gender) {
    constexpr unsigned in_both_numbers = 0b001001;
    return gender == Gender::unknown
               ? all_classes
               : static_cast<NounClasses>(in_both_numbers << (static_cast<unsigned>(gender) - 1));
}

Noun::Noun(std::string_view name, Language language, NounClasses classes)
    : grammar_(noun_grammar(language)), body_(name), given_(classes), is_common_(true) {
    if (const std::size_t gap = name.find(' '); gap != std::string_view::npos) {
        written_ = entry_for(grammar_.written_articles, name.substr(0, gap));
        body_.remove_prefix(written_ != nullptr ? gap + 1 : 0);
    }
}

Noun::Noun(std::string_view name, Language language, Kind kind)
    : Noun(name, language, all_classes) {
    kind_ = kind;
    is_common_.reset();
}

Noun::Noun(const Entity& entity) : Noun(entity.name, entity.language, classes_of(entity.gender)) {
    kind_ = entity.kind;
    if (!entity.counted) {
        is_common_.reset();
    }
    if (!entity.forms) {
        return;
    }
    if (const auto number = entity.forms->find("number"); number != entity.forms->end()) {
        given_ &= number->second == "plural" ? plural_classes : singular_classes;
    }
    if (const auto article = entity.forms->find("article"); article != entity.forms->end()) {
        is_common_ = article->second != "none";
        if (article->second == "none") {
            body_ = entity.name;
        }
    }
}

// This is "pot" of "pot of glue".
std::string_view Noun::before_link() const {
    std::string_view name = body_.substr(0, body_.find(" ("));
    if (grammar_.head != NounGrammar::Head::capitalised) {
        name = name.substr(0, name.find(", "));
    }
    for (std::size_t gap = name.find(' '); gap != std::string_view::npos;) {
        const std::size_t next = name.find(' ', gap + 1);
        if (next != std::string_view::npos &&
            grammar_.links.contains(name.substr(gap + 1, next - gap - 1))) {
            return name.substr(0, gap);
        }
        gap = next;
    }
    return name;
}

bool Noun::is_adjective(std::string_view word) const {
    return grammar_.adjective_ending_of(word) > 0 &&
           (!has_a_capital(word) ||
            (!grammar_.nouns.contains(in_lower_case(word)) && !grammar_.titles.contains(word)));
}

std::string_view Noun::head() const {
    if (!head_.empty()) {
        return head_;
    }
    std::string_view rest = before_link();
    for (std::size_t gap = rest.find(' '); gap != std::string_view::npos; gap = rest.find(' ')) {
        const std::string_view word = rest.substr(0, gap);
        const bool is_head = grammar_.head == NounGrammar::Head::first
                                 ? !grammar_.before_nouns.contains(in_lower_case(word))
                                 : grammar_.head == NounGrammar::Head::capitalised &&
                                       has_a_capital(word) && !is_adjective(word) &&
                                       !grammar_.unchanging.contains(in_lower_case(word));
        rest = is_head ? word : rest.substr(gap + 1);
    }
    return head_ = rest;
}

// Where all nouns have capitals, "Omas Brille" is still a name.
bool Noun::begins_with_an_owner() const {
    const std::string_view first = first_word();
    const std::string_view rest = body_.substr(std::min(first.size() + 1, body_.size()));
    const EndingRules& endings = grammar_.cases.back().name_endings;
    return !rest.empty() && has_a_capital(first) && !is_adjective(first) &&
           !grammar_.nouns.contains(in_lower_case(first)) && before_link().size() > first.size() &&
           endings.applied_to(first.substr(0, first.size() - 1)) == first;
}

// "Wirt" and "Alter Fischer" are, but "Peter Fischer", "Kapitän Reyes" and "Viktor" are names.
bool Noun::is_a_common_person() const {
    constexpr std::size_t shortest_last_part = 5;
    const std::string first = in_lower_case(first_word());
    const std::string_view stem =
        std::string_view(first).substr(0, first.size() - grammar_.adjective_ending_of(first));
    if (!body_.ends_with(head()) || (body_ != head() && !grammar_.before_nouns.contains(stem))) {
        return false;
    }
    const std::string word = in_lower_case(after_hyphens(head()));
    return grammar_.noun_in(word).length >= std::min(word.size(), shortest_last_part);
}

bool Noun::is_common() const {
    if (is_common_ || written_ != nullptr) {
        return is_common_.value_or(true);
    }
    const std::string_view first = first_word();
    if (grammar_.determiners.contains(first) || grammar_.titles.contains(first)) {
        return false;
    }
    if (text::starts_in_lower_case(body_) || grammar_.titles_with_article.contains(first)) {
        return true;
    }
    if (!grammar_.known_nouns_are_common || !has_a_capital(body_)) {
        return false;
    }
    const bool all_have_capitals = grammar_.head == NounGrammar::Head::capitalised;
    if (kind_ == Kind::character) {
        return all_have_capitals && is_a_common_person();
    }
    if (all_have_capitals && begins_with_an_owner()) {
        return false;
    }
    if (all_have_capitals && (kind_ == Kind::thing || classes_by_head() != 0)) {
        return true;
    }
    return given_ != all_classes || grammar_.nouns.contains(in_lower_case(after_hyphens(head())));
}

NounClasses Noun::classes_by_adjective() const {
    const std::string_view before =
        text::trimmed(body_.substr(0, static_cast<std::size_t>(head().data() - body_.data())));
    const std::string_view word = before.substr(before.rfind(' ') + 1);
    const std::size_t length = grammar_.adjective_ending_of(word);
    const ByClass& endings = grammar_.cases.front().adjective_endings.at(
        index_of(written_ != nullptr ? written_->article : Article::bare));
    unsigned classes = 0;
    for (std::size_t index = 0; index < endings.size() && length > 0; ++index) {
        classes |= word.substr(word.size() - length) == endings.at(index) ? 1U << index : 0;
    }
    return static_cast<NounClasses>(classes);
}

// Of a short known noun and a longer telling ending, the ending is the better guide.
NounClasses Noun::classes_by_head() const {
    const std::string word = in_lower_case(after_hyphens(head()));
    const auto [noun, length] = grammar_.noun_in(word);
    const bool has_longer_ending =
        length < word.size() &&
        grammar_.gender_endings.contains(std::string_view(word).substr(word.size() - length - 1));
    return noun != nullptr && !has_longer_ending ? noun->classes : grammar_.classes_by_ending(word);
}

NounClasses Noun::classes() const {
    if (classes_ != 0) {
        return classes_;
    }
    classes_ = given_;
    for (const auto* titles : {&grammar_.titles, &grammar_.titles_with_article}) {
        if (const NounClasses* titled = entry_for(*titles, first_word())) {
            narrow(classes_, *titled);
        }
    }
    if (written_ != nullptr &&
        !grammar_.words_that_change_articles.contains(in_lower_case(first_word()))) {
        narrow(classes_, written_->classes);
    }
    if (is_common()) {
        narrow(classes_, classes_by_adjective());
        narrow(classes_, classes_by_head());
    }
    narrow(classes_, singular_classes);
    return classes_;
}

std::size_t Noun::likeliest_class() const {
    return static_cast<std::size_t>(std::countr_zero(classes()));
}

bool Noun::is_weak() const {
    const std::string word = in_lower_case(after_hyphens(head()));
    if (const auto* noun = grammar_.noun_in(word).noun;
        noun != nullptr && (noun->classes & 1U) != 0) {
        return noun->is_weak;
    }
    return kind_ == Kind::character &&
           std::ranges::any_of(grammar_.weak_endings,
                               [&](const std::string& ending) { return word.ends_with(ending); });
}

// A word whose ending is not the one that it should have as written is no adjective.
void Noun::append_adjectives(std::string& whole, const std::string& ending) const {
    const std::string& as_written =
        grammar_.cases.front()
            .adjective_endings.at(index_of(written_ != nullptr ? written_->article : Article::bare))
            .at(likeliest_class());
    std::string_view rest = body_.substr(0, static_cast<std::size_t>(head().data() - body_.data()));
    while (!rest.empty()) {
        const std::string_view spaced = rest.substr(0, rest.find(' ') + 1);
        const std::string_view word = spaced.substr(0, spaced.find_last_not_of(", ") + 1);
        const std::size_t length = grammar_.adjective_ending_of(word);
        const bool agrees =
            length > 0 && (word.substr(word.size() - length) == as_written || !has_a_capital(word));
        whole.append(word.substr(0, word.size() - (agrees ? length : 0)))
            .append(agrees ? ending : "")
            .append(spaced.substr(word.size()));
        rest.remove_prefix(spaced.size());
    }
}

void Noun::append_declined(std::string& whole, Article article,
                           const NounGrammar::Case& forms) const {
    const std::size_t own = likeliest_class();
    append_adjectives(whole, forms.adjective_endings.at(index_of(article)).at(own));
    const EndingRules* endings =
        own < gender_count ? &forms.singular_endings.at(own) : &forms.plural_endings;
    if (own == 0 && !forms.weak_endings.empty() && is_weak()) {
        endings = &forms.weak_endings;
    }
    whole += endings->applied_to(head());
    whole += body_.substr(static_cast<std::size_t>(head().data() - body_.data()) + head().size());
}

// Only a title declines, as in "Herrn Okafor".
void Noun::append_proper(std::string& whole, const NounGrammar::Case& forms) const {
    std::string_view rest = body_;
    if (!forms.weak_endings.empty() && grammar_.titles.contains(first_word())) {
        const auto* title = entry_for(grammar_.nouns, in_lower_case(first_word()));
        if (title != nullptr && title->is_weak) {
            whole += forms.weak_endings.applied_to(first_word());
            rest.remove_prefix(first_word().size());
        }
    }
    if (forms.name_endings.empty() || rest.empty()) {
        whole += rest;
    } else {
        whole += forms.name_endings.applied_to(rest);
    }
}

void Noun::append_to(std::string& whole, Article article, std::size_t in_case) const {
    const NounGrammar::Case& forms = grammar_.cases.at(in_case);
    if (!is_common()) {
        append_proper(whole, forms);
        return;
    }
    const std::size_t own =
        grammar_.articles_agree || article != Article::definite ? likeliest_class() : 0;
    const std::string& word = forms.articles.at(index_of(article)).at(own);
    if (!word.empty()) {
        whole.append(grammar_.article_before(word, first_word())).append(" ");
    }
    if (!forms.adjective_endings.front().front().empty()) {
        append_declined(whole, article, forms);
    } else if (!word.empty() && grammar_.titles_with_article.contains(first_word())) {
        whole
            .append(first_word().ends_with('.') ? std::string(first_word())
                                                : in_lower_case(first_word()))
            .append(body_.substr(first_word().size()));
    } else {
        whole += body_;
    }
}

std::string Noun::plural_of_word(std::string_view word) const {
    const std::string small = in_lower_case(after_hyphens(word));
    const auto [noun, length] = grammar_.noun_in(small);
    if (noun != nullptr && !noun->plural.empty()) {
        return with_ending(word, std::string_view(small).substr(small.size() - length),
                           noun->plural);
    }
    if (noun != nullptr || grammar_.mass_nouns.contains(small) ||
        grammar_.unchanging.contains(small) || word.empty()) {
        return std::string(word);
    }
    return grammar_.plurals.at(likeliest_class() % gender_count).applied_to(word);
}

std::string Noun::plural() const {
    std::string whole;
    std::string_view changing = head();
    if (grammar_.adjectives_take_plurals) {
        changing = before_link();
        for (const std::string_view word : text::split(changing, ' ')) {
            const bool is_a_name = !whole.empty() && has_a_capital(word);
            whole.append(whole.empty() ? "" : " ")
                .append(is_a_name ? std::string(word) : plural_of_word(word));
        }
    } else {
        append_adjectives(
            whole, grammar_.cases.front().adjective_endings.at(index_of(Article::bare)).back());
        whole += plural_of_word(changing);
    }
    return whole.append(
        body_.substr(static_cast<std::size_t>(changing.data() - body_.data()) + changing.size()));
}

}  // namespace stanze::world
