#include "world/language/phrasing.hpp"

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/language/parser.hpp"
#include "world/language/tags.hpp"
#include "world/rules/dialogue.hpp"

namespace stanze::world {

std::string Phrasebook::words_for(Ref what, Verb::Prefers prefers, Style style) const {
    if (style == Style::tagged || (style == Style::plain && state_.is_player(what))) {
        return tag_of(state_, what);
    }
    const std::string words = nouns_.words_for(what, prefers);
    return style == Style::plain && words != tag_of(state_, what)
               ? "the " + joined(noun_phrase(words))
               : words;
}

std::string Phrasebook::phrase(const Action& action, Style style) const {
    const Verb* verb = find_verb(action.verb);
    std::string text = wording_of_verb(action.verb);
    if (action.thing != none) {
        text += ' ' + words_for(action.thing,
                                verb != nullptr ? verb->prefers : Verb::Prefers::either, style);
    }
    if (action.target != none) {
        std::string_view preposition =
            verb != nullptr && !verb->preposition.empty() ? verb->preposition : "with";
        if (action.verb == verb::put) {
            preposition = state_[action.target].surface ? "on" : "in";
        } else if (action.verb == verb::offer && state_.is_player(action.target)) {
            preposition = "to";
        }
        text += fmt::format(" {} {}", preposition,
                            words_for(action.target, Verb::Prefers::either, style));
    }
    if (const std::string rest = action.text + action.direction; !rest.empty()) {
        text += action.verb == verb::ask ? " about " : " ";
        text += style == Style::as_written ? rest : '"' + joined(text::plain_words(rest)) + '"';
    }
    return text;
}

bool Phrasebook::means(const std::string& line, const Action& action) const {
    nouns_.begin_command();
    const auto [actions, rest] = read_first_command(state_, actor_, forgotten_, line, &nouns_);
    if (!actions || actions->size() != 1 || !rest.empty()) {
        return false;
    }
    // A topic may also name a thing, and the other way round.
    const Action& read = actions->front();
    return read.verb == action.verb && read.thing == action.thing &&
           read.direction == action.direction &&
           (action.text.empty() ? read.target == action.target
                                : noun_phrase(read.text) == noun_phrase(action.text));
}

std::optional<std::string> Phrasebook::line_for(const Action& action) const {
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
