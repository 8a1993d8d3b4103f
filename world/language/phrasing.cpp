#include "world/language/phrasing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/language/parser.hpp"
#include "world/language/tags.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/dialogue.hpp"
#include "world/words/answers.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {

std::string Phrasebook::words_for(Lot lot, Verb::Prefers prefers, Style style) const {
    const Ref what = state_.kind_of(lot.thing);
    if (state_[what].counted && lot.count > 0) {
        const std::string number = lot.count >= several ? "all" : std::to_string(lot.count);
        const std::string& name = lot.count == 1 ? state_[what].name : state_[what].counted->plural;
        return number + ' ' + (style == Style::tagged ? tag_of(state_, what) : name);
    }
    if (style == Style::tagged || (style == Style::plain && state_.is_player(what))) {
        return tag_of(state_, what);
    }
    const std::string words = nouns_.words_for(what, prefers);
    return style == Style::plain && words != tag_of(state_, what)
               ? "the " + joined(noun_phrase(words))
               : words;
}

std::string_view Phrasebook::preposition_for(const Action& action) const {
    if (!state_.shopkeepers().empty() && (action.verb == verb::buy || action.verb == verb::sell)) {
        return action.verb == verb::buy ? "from" : "to";
    }
    if (action.verb == verb::put) {
        return state_[action.target].surface ? "on" : "in";
    }
    if (action.verb == verb::offer && state_.is_player(action.target)) {
        return "to";
    }
    const Verb* verb = find_verb(action.verb);
    return verb != nullptr && !verb->preposition.empty() ? verb->preposition : "with";
}

std::string Phrasebook::phrase(const Action& action, Style style) const {
    const Verb* verb = find_verb(action.verb);
    std::string text = wording_of_verb(action.verb);
    // "dial 1492 on safe" reads best, but "dial safe 1492" is less easily mistaken.
    const std::string answer =
        !action.answer || action.verb == verb::say
            ? ""
            : (style == Style::as_written ? ' ' + *action.answer : " \"" + *action.answer + '"');
    const bool is_answer_first =
        style == Style::as_written && action.thing != none && !answer.empty();
    text += is_answer_first ? answer + " on" : "";
    if (action.thing != none) {
        text += ' ' + words_for({action.thing, action.count},
                                verb != nullptr ? verb->prefers : Verb::Prefers::either, style);
    }
    if (action.target != none) {
        text += fmt::format(
            " {} {}", preposition_for(action),
            words_for({action.target, action.wanted_count}, Verb::Prefers::either, style));
    }
    if (action.verb == verb::offer && state_.is_pile(action.target)) {
        const Ref partner = state_.carrier_of(action.target);
        text += " with " + words_for({partner}, Verb::Prefers::person, style);
    }
    if (const std::string rest = filled_in(state_, actor_, action.text) + action.direction;
        !rest.empty()) {
        text += action.verb == verb::ask ? " about " : " ";
        text += style == Style::as_written ? rest : '"' + joined(text::plain_words(rest)) + '"';
    }
    return is_answer_first ? text : text + answer;
}

bool Phrasebook::means(const std::string& line, const Action& action) const {
    nouns_.begin_command();
    const auto [actions, rest] = read_first_command(state_, actor_, forgotten_, line, &nouns_);
    if (!actions || actions->size() != 1 || !rest.empty()) {
        return false;
    }
    // A topic may also name a thing, and the other way round.
    const Action& read = actions->front();
    // A name may have a preposition in it, and the narrator would repeat the wrong one.
    if (action.target != none && !read.preposition.empty() &&
        read.preposition != preposition_for(action)) {
        return false;
    }
    if (read.answer.has_value() != action.answer.has_value() ||
        (read.answer && action.answer &&
         plain_answer(*read.answer) != plain_answer(*action.answer))) {
        return false;
    }
    return read.verb == action.verb && read.thing == state_.kind_of(action.thing) &&
           std::max<Value>(read.count, 1) == std::max<Value>(action.count, 1) &&
           read.direction == action.direction &&
           (action.text.empty()
                ? read.target == state_.kind_of(action.target)
                : noun_phrase(read.text) == noun_phrase(filled_in(state_, actor_, action.text)));
}

std::optional<std::string> Phrasebook::line_for(const Action& action) const {
    if (action.choice != Symbol::empty && find_option(state_.world(), action.choice) != nullptr) {
        const auto options = options_listed_for(state_, actor_);
        const auto option = std::ranges::find(options, action.choice, &Decision::Option::id);
        return option == options.end()
                   ? std::nullopt
                   : std::optional(fmt::format("choose {}", option - options.begin() + 1));
    }
    if (action.verb == verb::say && (action.answer || !action.text.empty())) {
        return "say " + (action.text.empty() ? action.answer.value_or("") : action.text);
    }
    if (action.choice != Symbol::empty) {
        return fmt::format("choose {}", number_listed_for(state_, actor_, action.choice));
    }
    for (const Style style : {Style::as_written, Style::plain, Style::tagged}) {
        if (std::string line = phrase(action, style); means(line, action)) {
            return line;
        }
    }
    return std::nullopt;
}

std::string command_text(const State& state, Ref actor, const Action& action) {
    return Phrasebook(state, actor).line_for(action).value_or("");
}

}  // namespace stanze::world
