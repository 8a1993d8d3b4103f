#include "world/parser/phrasing.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "world/matching/tags.hpp"
#include "world/model/blanks.hpp"
#include "world/model/directions.hpp"
#include "world/model/noun.hpp"
#include "world/model/verb_words.hpp"
#include "world/parser/parser.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/dialogue.hpp"
#include "world/verbs/orders.hpp"
#include "world/words/answers.hpp"
#include "world/words/naming.hpp"
#include "world/words/phrases.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/shown_verbs.hpp"

namespace stanze::world {
namespace {

// These are a pack's patterns for the lines that the game offers.
struct LinePatterns {
    // A verb has a pattern for no thing, for one and for two. One that it lacks is the usual one.
    explicit LinePatterns(Language language) : shapes(language.pack().table("offered_lines")) {
        for (const auto& [verb, patterns] : language.pack().table("offered_verbs").rows) {
            by_verb.emplace(verb, patterns);
        }
    }

    const std::string* own_for(std::string_view verb, std::size_t things) const {
        const auto own = by_verb.find(verb);
        return own != by_verb.end() && things < own->second.size() ? &own->second[things] : nullptr;
    }

    // A verb that a translator has named anew has no use for the pack's own patterns.
    const std::string& for_action(const Action& action, bool is_renamed) const {
        const bool has_thing = action.thing != none;
        if (action.target != none && !has_thing) {
            return shapes.first("target");
        }
        const std::size_t things = action.target != none ? 2 : static_cast<std::size_t>(has_thing);
        const std::string* own = is_renamed ? nullptr : own_for(action.verb, things);
        return own != nullptr ? *own : shapes.first(std::array{"bare", "thing", "two"}.at(things));
    }

    const WordTable& shapes;
    WordMap<std::span<const std::string>> by_verb;
};

// A verb that comes last leaves its preposition in front of the thing: "auf den Baum klettern".
struct VerbParts {
    std::string link;
    std::string verb;
};

VerbParts parts_of(const ShownVerb& shown) {
    const std::size_t gap = shown.words.rfind(' ');
    const VerbWords& grammar = verb_words_of(shown.language);
    if (gap == std::string::npos || !grammar.may_come_last()) {
        return {"", shown.words};
    }
    VerbParts parts{"", shown.words};
    if (const std::string last = shown.words.substr(gap + 1);
        is_preposition(plain_phrase(last), shown.language)) {
        parts = {last + ' ', shown.words.substr(0, gap)};
    }
    if (const std::string self = grammar.reflexive_of("");
        !self.empty() && parts.verb.starts_with(self)) {
        parts = {self + parts.link, parts.verb.substr(self.size())};
    }
    return parts;
}

std::string line_for_step(const State& state, Ref room, const std::string& direction) {
    const WordTable& shapes = per_language<LinePatterns>(state.language()).shapes;
    const auto& exits = state[room].exits;
    const auto exit = std::ranges::find(exits, direction, &Exit::direction);
    const Direction* compass = exit != exits.end() ? exit->compass : find_direction(direction);
    if (compass != nullptr) {
        return text::filled(shapes.first("compass"), "{way}",
                            heading_of(*compass, state.language()));
    }
    const Blank way = blank_for_way(state, room, direction);
    std::string sort;
    way.by_form("kind", sort);
    const std::string& pattern = shapes.first(shapes[sort].empty() ? "exit" : sort);
    return with_blanks_filled(pattern, [&](std::string_view blank, std::string& line) {
        const std::size_t gap = blank.find('_');
        way.by_form(gap == std::string_view::npos ? "" : blank.substr(gap + 1), line);
        return true;
    });
}

// "todas las monedas de oro", "alle goldenen Münzen"
std::string all_of_a_kind(const Entity& kind, const std::string& plural, Language language) {
    const auto patterns = language.pack().table("offered_lines")["all_of"];
    const std::size_t gender = Noun(kind).likeliest_class() % gender_count;
    std::string definite;
    Noun(plural, language, static_cast<NounClasses>(1U << (gender + gender_count)))
        .append_to(definite, Article::definite, 0);
    const std::string& pattern = patterns[std::min(gender, patterns.size() - 1)];
    return text::filled(text::filled(pattern, "{things}", definite), "{nouns}",
                        definite.substr(definite.find(' ') + 1));
}

}  // namespace

void Phrasebook::append_counted(std::string& line, Lot lot, std::string_view form,
                                Style style) const {
    const Ref what = state_.kind_of(lot.thing);
    const Entity& entity = state_[what];
    const Language language = style == Style::english ? in_english : state_.language();
    const std::string& name = lot.count == 1 ? entity.name : entity.counted->plural;
    const bool is_declined = style == Style::as_written && language != in_english;
    if (is_declined && lot.count < several) {
        append_mention(line, state_, {what, lot.count}, form);
    } else if (is_declined && entity.language == language) {
        line += all_of_a_kind(entity, name, language);
    } else {
        const std::string& all = language.pack().table("offered_lines").first("all");
        const bool is_tagged = style == Style::tagged || style == Style::english;
        line += (lot.count >= several ? all : std::to_string(lot.count)) + ' ' +
                (is_tagged ? tag_of(state_, what) : name);
    }
}

void Phrasebook::append_name(std::string& line, Lot lot, Verb::Prefers prefers,
                             std::string_view form, Style style) const {
    const Ref what = state_.kind_of(lot.thing);
    const Entity& entity = state_[what];
    const Language language = style == Style::english ? in_english : state_.language();
    const bool is_tagged = style == Style::tagged || style == Style::english;
    if (entity.counted && lot.count > 0) {
        append_counted(line, lot, form, style);
        return;
    }
    if (is_tagged || (style == Style::plain && state_.is_player(what))) {
        line += tag_of(state_, what);
        return;
    }
    const std::string words = nouns_.words_for(what, prefers);
    if (language == in_english) {
        const bool has_article = style == Style::plain && words != tag_of(state_, what);
        line += has_article ? lexicon_of(language).shown(WordClass::article) + ' ' +
                                  joined(noun_phrase(words))
                            : words;
    } else if (style == Style::as_written && words == entity.name) {
        append_mention(line, state_, {.what = what}, form);
    } else {
        line += words;
    }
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

std::string Phrasebook::with_objects(const Action& action, Style style,
                                     const std::string& answer) const {
    const Language language = style == Style::english ? in_english : state_.language();
    const ShownVerb shown = style == Style::english
                                ? ShownVerb{wording_of_verb(action.verb), in_english}
                                : shown_verb(state_, action.verb);
    // A verb in another language has to come first, and has no pattern of its own.
    const auto& patterns =
        per_language<LinePatterns>(shown.language == language ? language : in_english);
    const bool is_renamed = state_.translation() != nullptr &&
                            state_.translation()->written_verbs.contains(action.verb);
    const std::string& pattern =
        answer.empty() ? patterns.for_action(action, is_renamed) : patterns.shapes.first("answer");
    const bool is_bare = action.thing == none && action.target == none;
    const VerbParts parts =
        is_bare || shown.language != language ? VerbParts{"", shown.words} : parts_of(shown);
    const Verb* verb = find_verb(action.verb);
    const Verb::Prefers prefers = verb != nullptr ? verb->prefers : Verb::Prefers::either;
    const std::string_view object_case =
        language == in_english ? ""
                               : VerbPhrase(shown.words, shown.language, language).object_case();
    return with_blanks_filled(pattern, [&](std::string_view blank, std::string& line) {
        const std::string_view name = blank.substr(0, blank.find('_'));
        const std::string_view form = blank.substr(std::min(blank.size(), name.size() + 1));
        if (name == "thing") {
            const bool has_case = form == "object" && !object_case.empty();
            append_name(line, {action.thing, action.count}, prefers, has_case ? object_case : form,
                        style);
        } else if (name == "target") {
            append_name(line, {action.target, action.wanted_count}, Verb::Prefers::either, form,
                        style);
        } else if (name == "preposition") {
            line += shown_preposition(preposition_for(action), language);
        } else if (name == "answer") {
            line += answer;
        } else {
            line += name == "link" ? parts.link : parts.verb;
        }
        return true;
    });
}

std::string Phrasebook::phrase(const Action& action, Style style) const {
    const Language language = style == Style::english ? in_english : state_.language();
    const WordTable& shapes = per_language<LinePatterns>(language).shapes;
    const bool is_written = style == Style::as_written;
    if (action.verb == verb::go && !action.direction.empty() && is_written) {
        return line_for_step(state_, state_.place_of(actor_), action.direction);
    }
    // "dial 1492 on safe" reads best, but "dial safe 1492" is less easily mistaken.
    const std::string answer = action.verb == verb::say ? "" : action.answer.value_or("");
    const bool is_answer_first =
        is_written && action.thing != none && action.target == none && !answer.empty();
    std::string line = with_objects(action, style, is_answer_first ? answer : "");
    if (action.verb == verb::offer && state_.is_pile(action.target)) {
        line += ' ' + shown_preposition("with", language) + ' ';
        append_name(line, {state_.carrier_of(action.target)}, Verb::Prefers::person, "", style);
    }
    if (const std::string rest = filled_in(state_, actor_, action.text) + action.direction;
        !rest.empty()) {
        const std::string words = is_written ? rest : '"' + joined(text::plain_words(rest)) + '"';
        line +=
            ' ' + (action.verb == verb::ask ? text::filled(shapes.first("topic"), "{text}", words)
                                            : words);
    }
    if (!answer.empty() && !is_answer_first) {
        line += is_written ? ' ' + answer : " \"" + answer + '"';
    }
    return line;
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
    if (state_.language() == in_english && action.target != none && !read.preposition.empty() &&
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
                : noun_phrase(read.text, state_.language()) ==
                      noun_phrase(filled_in(state_, actor_, action.text), state_.language()));
}

std::optional<std::string> Phrasebook::line_for(const Action& action) const {
    if (action.choice != Symbol::empty && find_option(state_.world(), action.choice) != nullptr) {
        const auto options = options_listed_for(state_, actor_);
        const auto option = std::ranges::find(options, action.choice, &Decision::Option::id);
        return option == options.end()
                   ? std::nullopt
                   : std::optional(fmt::format("{} {}", offered_verb(state_, verb::choose),
                                               option - options.begin() + 1));
    }
    if (action.verb == verb::say && (action.answer || !action.text.empty())) {
        return offered_verb(state_, verb::say) + ' ' +
               (action.text.empty() ? action.answer.value_or("") : action.text);
    }
    if (action.choice != Symbol::empty) {
        return fmt::format("{} {}", offered_verb(state_, verb::choose),
                           number_listed_for(state_, actor_, action.choice));
    }
    if (action.verb == order_verb && action.thing != none && action.text.empty() &&
        means(order_command(state_, action.thing), action)) {
        return order_command(state_, action.thing);
    }
    for (const Style style : {Style::as_written, Style::plain, Style::tagged, Style::english}) {
        if (std::string line = phrase(action, style); means(line, action)) {
            return line;
        }
    }
    return std::nullopt;
}

std::string offered_verb(const State& state, std::string_view verb) {
    const std::string* own = per_language<LinePatterns>(state.language()).own_for(verb, 0);
    return own != nullptr ? *own : shown_verb(state, verb).words;
}

std::string command_text(const State& state, Ref actor, const Action& action) {
    return Phrasebook(state, actor).line_for(action).value_or("");
}

}  // namespace stanze::world
