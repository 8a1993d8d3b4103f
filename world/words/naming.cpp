#include "world/words/naming.hpp"

#include <algorithm>
#include <array>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/model/inflection.hpp"
#include "world/model/noun.hpp"

namespace stanze::world {
namespace {

using As = Referent::As;

constexpr auto stand_in_names = std::to_array<std::string_view>(
    {"other", "you", "yourself", "themselves", "somebody", "nothing"});
constexpr auto traits_of_names =
    std::to_array<std::string_view>({"gender", "number", "who", "count"});

// Returns the word that the text ends in, if a space follows it.
std::string_view last_word_of(std::string_view text) {
    if (!text.ends_with(' ')) {
        return {};
    }
    text.remove_suffix(1);
    return text.substr(text.find_last_of(" \n(\"") + 1);
}

std::optional<std::size_t> case_after(const NounGrammar& grammar, std::string_view text) {
    const std::size_t* in_case =
        grammar.prepositions.empty()
            ? nullptr
            : entry_for(grammar.prepositions, in_lower_case(last_word_of(text)));
    return in_case == nullptr ? std::nullopt : std::optional(*in_case);
}

// Joins the word before this position with the one after it, as "de el" becomes "del".
void contract_at(std::string& whole, std::size_t position, const NounGrammar& grammar) {
    const std::string_view before = last_word_of(std::string_view(whole).substr(0, position));
    if (before.empty()) {
        return;
    }
    const std::size_t start = position - before.size() - 1;
    const std::size_t end = std::min(whole.find(' ', position), whole.size());
    const std::string pair = in_lower_case(before) + ' ' + whole.substr(position, end - position);
    if (const std::string* one = entry_for(grammar.contractions, pair)) {
        whole.replace(start, end - start,
                      text::starts_in_lower_case(before) ? *one : text::capitalised(*one));
    }
}

// It is a counted thing's kind and amount, and for anything else the entity alone.
struct Counting {
    const Entity& entity;
    std::optional<Value> count;
};

Counting counting_of(const State& state, const Referent& referent) {
    const Entity& entity = state[referent.what];
    if (!entity.counted) {
        return {entity, std::nullopt};
    }
    const Value in_pile = state.count_in(referent.what);
    return {state[state.kind_of(referent.what)],
            referent.count || in_pile <= 1 ? referent.count : in_pile};
}

std::size_t class_of(const State& state, const Referent& referent) {
    if (referent.what == none || state.is_player(referent.what)) {
        return 0;
    }
    const auto [entity, count] = counting_of(state, referent);
    const std::size_t own = Noun(entity).likeliest_class();
    return count ? (own % gender_count) + (*count == 1 ? 0 : gender_count) : own;
}

bool append_agreeing(std::string& whole, const State& state, const Referent& referent,
                     std::string_view form) {
    constexpr std::string_view genders = "mfn";
    if (form == "gender") {
        whole += genders[class_of(state, referent) % gender_count];
    } else if (form == "number") {
        whole += class_of(state, referent) < gender_count ? "singular" : "plural";
    } else if (form == "who") {
        const bool is_person =
            referent.as == As::itself && state[referent.what].kind == Kind::character;
        whole += is_person ? "person" : stand_in_names.at(index_of(referent.as));
    } else if (form == "count") {
        whole += std::to_string(referent.count.value_or(1));
    } else if (const ByClass* words =
                   entry_for(noun_grammar(state.language()).agreeing_words, form)) {
        whole += words->at(class_of(state, referent));
    } else {
        return false;
    }
    return true;
}

void append_stand_in(std::string& whole, const State& state, As as, std::size_t in_case) {
    const Pack& pack = state.language().pack();
    const auto words = pack.table("stand_ins")[stand_in_names.at(index_of(as))];
    const std::size_t start = whole.size();
    whole += words[std::min(in_case, words.size() - 1)];
    contract_at(whole, start, noun_grammar(state.language()));
}

// No article or ending of the reader's language suits it.
void append_foreign(std::string& whole, const Counting& counting) {
    const auto& [entity, count] = counting;
    if (count && *count < several) {
        whole += std::to_string(*count) + ' ';
    }
    if (count == 1) {
        whole += Noun(entity).without_article();
    } else {
        whole += count ? entity.counted->plural : entity.name;
    }
}

void append_named(std::string& whole, const State& state, const Referent& referent, Article article,
                  std::size_t in_case) {
    const Counting counting = counting_of(state, referent);
    const auto& [entity, count] = counting;
    if (entity.language != state.language() || state.is_player(referent.what)) {
        append_foreign(whole, counting);
        return;
    }
    const std::size_t start = whole.size();
    if (count) {
        whole += name_of_amount(entity, *count, in_case);
    } else {
        append_inflected(whole, entity, article, in_case);
    }
    if (const NounGrammar& grammar = noun_grammar(entity.language); !grammar.contractions.empty()) {
        contract_at(whole, start, grammar);
    }
}

}  // namespace

void append_mention(std::string& whole, const State& state, const Referent& referent,
                    std::string_view form) {
    if (!form.empty() && append_agreeing(whole, state, referent, form)) {
        return;
    }
    Referent named = referent;
    if (form.starts_with("plural")) {
        named.count = several;
    }
    const NounGrammar& grammar = noun_grammar(state.language());
    const auto governed = case_after(grammar, whole);
    NameForm wanted = NameForm::read(form, state.language());
    const bool is_pronoun = referent.as != As::itself && referent.what != none;
    const bool is_object = governed ? form == "object" && !referent.object_case.empty()
                                    : form == "object" || is_pronoun;
    if (!wanted.in_case && is_object) {
        wanted.in_case =
            grammar.case_named(referent.object_case.empty() ? "accusative" : referent.object_case);
    }
    std::size_t in_case = wanted.in_case.value_or(governed.value_or(0));
    const NounGrammar::Case& forms = grammar.cases.at(in_case);
    const bool is_person = referent.what == none ? referent.as == As::somebody
                                                 : state[referent.what].kind == Kind::character;
    if (const std::string& marker =
            is_person && forms.marker.empty() ? forms.marker_of_people : forms.marker;
        !marker.empty()) {
        whole.append(governed ? "" : marker + ' ');
        in_case = case_after(grammar, whole).value_or(in_case);
    }
    if (referent.as == As::itself) {
        append_named(whole, state, named, wanted.article, in_case);
    } else {
        append_stand_in(whole, state, referent.as, in_case);
    }
}

std::string name_of(const State& state, Ref what, std::string_view form) {
    std::string name;
    append_mention(name, state, {.what = what, .as = what == none ? As::nothing : As::itself},
                   form);
    return name;
}

bool is_form_of_a_name(std::string_view form) {
    if (form.starts_with("plural_")) {
        form.remove_prefix(form.find('_') + 1);
    }
    return form == "plural" || form == "object" || std::ranges::count(traits_of_names, form) > 0 ||
           std::ranges::any_of(Language::all(), [&](Language language) {
               return NameForm::read(form, language).is_known ||
                      noun_grammar(language).agreeing_words.contains(form);
           });
}

}  // namespace stanze::world
