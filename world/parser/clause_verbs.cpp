#include <algorithm>
#include <utility>

#include "schema/text/text.hpp"
#include "world/matching/details.hpp"
#include "world/matching/loose_reading.hpp"
#include "world/matching/verb_splits.hpp"
#include "world/model/verb_words.hpp"
#include "world/parser/clause.hpp"
#include "world/parser/plain_speech.hpp"
#include "world/parser/synonyms.hpp"
#include "world/verbs/counting.hpp"
#include "world/verbs/everyday_verbs.hpp"
#include "world/words/placeholders.hpp"

// These members of ClauseReader find a command's verb, and read the rest as that verb wants it.
namespace stanze::world {
namespace {

using enum Refusal::Reason;
using Syntax = Verb::Syntax;
using Prefers = Verb::Prefers;

// An action whose words suit its verb has at least this aptness, and a rule adds one.
constexpr int apt = 2;

bool suits_syntax(const Verb& verb, const Action& action) {
    const bool has_thing = action.thing != none;
    const bool has_target = action.target != none;
    switch (verb.syntax) {
        case Syntax::direction:
            return !action.direction.empty();
        case Syntax::thing:
            return has_thing && (!has_target || action.preposition == verb.preposition);
        case Syntax::thing_and_target:
            return has_thing && has_target;
        default:
            return has_thing || !verb.needs_a_thing();
    }
}

// Without a rule, "Rollen" by itself rolls nothing, and "tocar" touches before it rings.
bool is_far_fetched(const State& state, const Action& action, std::string_view phrase) {
    const EverydayVerb* verb = find_everyday_verb(state, action.verb);
    const EverydayVerb* usual = find_everyday_verb(state, phrase);
    return verb != nullptr &&
           ((usual != nullptr && usual != verb) ||
            (action.thing == none && verb->object == EverydayVerb::Object::needed));
}

void put_listener_last(const State& state, Action& action) {
    if (action.target != none && action.preposition == "from" &&
        state[action.thing].kind == Kind::character) {
        std::swap(action.thing, action.target);
        action.preposition = "to";
    }
}

// "be careful" and "ich möchte Sängerin werden" are no choice of a role as they stand.
bool is_no_role(const State& state, Ref actor, const std::string& verb, WordSpan rest,
                const Tongues& tongues) {
    const auto is_named = [&](const Role& role) {
        return text::has_phrase(text::plain_words(filled_in(state, actor, role.name)),
                                Words{rest.back()});
    };
    return (verb == "be" && std::ranges::none_of(state.world().roles, is_named)) ||
           (verb == verb::become && !openers_of(rest, tongues).empty());
}

}  // namespace

// One word may stand for several verbs, as "dejar" does for "drop" and "put".
int ClauseReader::aptness_of(const Action& action, std::string_view phrase) const {
    const Verb* verb = built_in_verb(state_, action.verb);
    const auto rules = state_.world().rules.matching(action.verb, action.thing, action.target);
    const bool has_rule = !rules.empty();
    if (verb == nullptr) {
        const int unruled =
            is_everyday_phrase(action.verb, in_english) && !is_far_fetched(state_, action, phrase)
                ? apt
                : static_cast<int>(action.thing != none);
        return has_rule ? apt + 1 : unruled;
    }
    // A rule may give going a thing, as for "climb the tree", and any verb a tool.
    const bool is_ruled_way =
        (verb->syntax == Syntax::direction || action.preposition == "with") &&
        std::ranges::any_of(rules, [](const Rule* rule) { return rule->on.thing != none; });
    return (is_ruled_way || suits_syntax(*verb, action) ? apt : 0) + static_cast<int>(has_rule);
}

// This keeps the best of the ways in which the words can be split into a verb and the rest.
struct ClauseReader::Contest {
    WordSpan words;
    std::vector<Action> actions;
    int aptness = -1;
    bool is_everyday = false;  // A shorter verb may still have a better claim.
    std::optional<Refusal> refusal;
};

// "get in bed" is no taking, but "climb down" is a step and "take a bow" may be about a bow.
bool ClauseReader::beats_everyday_verb(const Action& action, WordSpan words) const {
    const auto rules = state_.world().rules.matching(action.verb, action.thing, action.target);
    return !action.direction.empty() ||
           std::ranges::any_of(rules, [](const Rule* rule) { return rule->on.thing != none; }) ||
           (action.verb == verb::take && action.thing != none &&
            is_portable(state_[action.thing]) && preposition_at(words.subspan(1)).size == 0);
}

// A detail that the author has named so beats a thing that only a guess at an ending has found.
void ClauseReader::weigh_details(std::vector<Action>& actions, WordSpan rest) const {
    const Action& first = actions.front();
    const std::string_view verb = first.verb;
    if ((verb == verb::examine || verb == verb::read) && first.thing != none &&
        first.target == none && !rest.empty() && !tongues_.is_grammar(rest.back())) {
        const WordSpan name = tongues_.without_article(without_preposition(rest));
        const auto detail = fit_of(state_[first.thing], name) == Fit::no
                                ? named_detail(state_, actor_, name)
                                : std::nullopt;
        if (detail) {
            actions = {Action{.verb = first.verb, .from = detail->owner, .detail = joined(name)}};
            return;
        }
    }
    if (actions.size() == 1) {
        reconsider(state_, actor_, memory_, rest, actions.front());
    }
}

// "keine Zeit" is not the command "Zeit" with too many words.
void ClauseReader::enter_refusal(Contest& contest, const std::string& phrase,
                                 const Refusal& refusal) const {
    if (refusal.reason != extra_words || is_english() || phrase.starts_with(contest.words[0])) {
        keep_better(contest.refusal, refusal);
    }
}

bool ClauseReader::enter_split(Contest& contest, const std::string& phrase, WordSpan rest) const {
    const Language language = lexicon_->language();
    const Words verbs = verbs_meant_by(state_, phrase, language, !rest.empty());
    const bool was_everyday = contest.is_everyday;
    for (const std::string& verb : verbs) {
        Parsed parsed = read_verb(verb, rest);
        if (!parsed) {
            parsed.error().word =
                parsed.error().reason == nothing_for_all ? verb : parsed.error().word;
            enter_refusal(contest, phrase, parsed.error());
        }
        if (!parsed || parsed->empty()) {
            continue;
        }
        const int aptness =
            is_english() && verbs.size() == 1 ? apt : aptness_of(parsed->front(), phrase);
        if (was_everyday ? beats_everyday_verb(parsed->front(), contest.words)
                         : aptness > contest.aptness) {
            contest.aptness = std::max(aptness, contest.aptness);
            contest.actions = std::move(*parsed);
            weigh_details(contest.actions, rest);
            contest.is_everyday = aptness == apt && phrase.find(' ') != std::string::npos &&
                                  !is_plain_verb(state_, phrase, language);
        }
    }
    return contest.aptness >= apt && !contest.is_everyday;
}

Parsed ClauseReader::read_with_verb(WordSpan words) const {
    Contest contest{words};
    for_each_verb_split(words, *lexicon_,
                        {[this](const std::string& phrase) { return is_verb(phrase); },
                         [&](const std::string& phrase, WordSpan rest) {
                             return enter_split(contest, phrase, rest);
                         }});
    if (!contest.actions.empty()) {
        return std::move(contest.actions);
    }
    return fail(contest.refusal ? std::move(*contest.refusal) : Refusal{unknown_verb});
}

Parsed ClauseReader::read_verb(std::string name, WordSpan rest) const {
    const RuleBook& rules = state_.world().rules;
    Action action{.verb = std::move(name)};
    const Verb* verb = built_in_verb(state_, action.verb);
    const Syntax syntax = verb != nullptr ? verb->syntax : Syntax::thing;
    if (rest.empty() &&
        (syntax != Syntax::thing_and_topic || !rules.matching(action.verb).empty())) {
        const auto direction = direction_of_verb(action.verb);
        return std::vector{direction ? Action{.verb = verb::go, .direction = *direction}
                                     : std::move(action)};
    }
    const bool names_no_thing =
        verb != nullptr && !verb->needs_a_thing() && syntax != Syntax::maybe_thing;
    if (names_no_thing && rules.takes_a_thing(action.verb)) {
        Parsed parsed = read_objects(action, rest, verb->prefers);
        if (parsed && !parsed->empty() &&
            !rules.matching(action.verb, parsed->front().thing, parsed->front().target).empty()) {
            return parsed;
        }
    }
    if (syntax == Syntax::bare) {
        return refuse(extra_words, {}, action.verb);
    }
    if (syntax == Syntax::direction) {
        return read_way(std::move(action), rest);
    }
    if (syntax == Syntax::thing_and_topic) {
        return read_topic(std::move(action), rest);
    }
    return names_no_thing ? read_words(std::move(action), rest, *verb)
                          : read_things(std::move(action), rest, verb);
}

Parsed ClauseReader::read_words(Action action, WordSpan rest, const Verb& verb) const {
    if ((verb.is_speech() && verb_words_of(lexicon_->language()).is_indirect(rest[0])) ||
        is_no_role(state_, actor_, action.verb, rest, tongues_)) {
        return Parsed{};
    }
    action.text = joined(rest.subspan(preposition_at(rest).means("for") ? 1 : 0));
    return std::vector{std::move(action)};
}

Parsed ClauseReader::read_things(Action action, WordSpan rest, const Verb* verb) const {
    const RuleBook& rules = state_.world().rules;
    const Prefers prefers = verb != nullptr ? verb->prefers : Prefers::either;
    if (verb != nullptr && verb->name == verb::offer) {
        return read_offer(std::move(action), rest);
    }
    Parsed parsed = read_objects(action, rest, prefers);
    const bool is_unknown = !parsed && parsed.error().reason != ambiguous;
    if (auto other = is_unknown ? read_without_thing(action, rest) : std::nullopt) {
        return std::vector{std::move(*other)};
    }
    // "lies dem Mond aus dem Notizbuch vor"
    if (verb != nullptr && verb->name == verb::read && parsed && parsed->size() == 1) {
        put_listener_last(state_, parsed->front());
    }
    // Only English has one word for leaving a place and for leaving a thing behind.
    if (parsed && action.verb == "leave" && !is_english() &&
        rules.matching(action.verb, parsed->front().thing).empty()) {
        parsed->front().verb = "step out of";
    }
    return parsed;
}

// "search the room", "look north", "leave the hall", "sing a song"
std::optional<Action> ClauseReader::read_without_thing(const Action& action, WordSpan rest) const {
    const Verb* verb = built_in_verb(state_, action.verb);
    if (verb == nullptr || (is_for_shops(*verb) && state_.world().rules.knows(action.verb))) {
        const bool is_denied = !is_english() && is_negated(rest, tongues_);
        return !state_.world().rules.knows(action.verb) ||
                       state_.world().rules.takes_a_thing(action.verb) || is_denied
                   ? std::nullopt
                   : std::optional(action);
    }
    const WordSpan place = tongues_.without_article(without_preposition(rest));
    if (is(joined(place), WordClass::here) ||
        is_as_good(fit_of(state_[room()], place), Fit::noun)) {
        if (action.verb == "leave") {
            return read_direction(Words{"out"});
        }
        return verb->name == verb::search || verb->name == verb::examine
                   ? std::optional(Action{verb->name == verb::search ? verb::search : verb::look})
                   : std::nullopt;
    }
    const Parsed way = verb->name == verb::examine ? read_way({}, rest) : Parsed{};
    return way && way->size() == 1 && !way->front().direction.empty()
               ? std::optional(Action{.verb = verb::look, .direction = way->front().direction})
               : std::nullopt;
}

}  // namespace stanze::world
