#include "world/verbs/everyday.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "schema/text/text.hpp"
#include "world/model/names.hpp"
#include "world/rules/attention.hpp"
#include "world/verbs/implicit_actions.hpp"
#include "world/verbs/offering.hpp"
#include "world/verbs/possible_actions.hpp"
#include "world/verbs/related_rules.hpp"
#include "world/verbs/verbs.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;
using EverydayManner = EverydayVerb::Manner;
using happening::Answered;

// Returns the stock text of a refusal that says no more than that the verb has no use here.
std::optional<Key> key_of_blank_refusal(const State& state, const Refusal& refusal) {
    switch (refusal.reason) {
        case unknown_verb:
        case needs_thing:
        case needs_target:
            return Key{};
        case nothing_happens:
            return "nothing_happens"_msg;
        case cannot:
            return "cannot"_msg;
        case peaceful:
            return "no_violence"_msg;
        case do_not_combine:
            return "do_not_combine"_msg;
        case no_shop:
            return state.shopkeepers().empty() ? std::optional("no_shop"_msg) : std::nullopt;
        default:
            return std::nullopt;
    }
}

// A text selects by this word.
std::string_view sort_of_object(const Turn& turn, const Action& action, const EverydayVerb& verb) {
    const State& state = turn.state();
    const Ref thing = action.thing;
    if (thing == none) {
        const Words words = text::plain_words(action.detail);
        const bool is_no_place = verb.manner == EverydayManner::posture && !words.empty() &&
                                 !has_noun_of_sort(state, words, "floor") &&
                                 (verb.name == "jump" || !has_noun_of_sort(state, words, "seat"));
        return is_no_place ? "place" : "none";
    }
    if (thing == turn.actor()) {
        return "none";
    }
    if (state[thing].kind == Kind::character) {
        return "person";
    }
    if (verb.manner == EverydayManner::posture && verb.name != "jump" &&
        is_of_sort(state, thing, "seat")) {
        return "seat";
    }
    if (verb.name == "empty" && state[thing].takes_things()) {
        return "holder";
    }
    if (state[thing].fixed) {
        return "fixed";
    }
    return state.is_within(thing, turn.actor()) ? "held" : "loose";
}

// The air has its own texts, so that an author's words for it do not answer for a thing.
Key text_of(const State& state, const Action& action, const EverydayVerb& verb) {
    const bool is_around =
        action.thing == none &&
        (action.detail.empty() ||
         has_noun_of_sort(state, text::plain_words(action.detail), "surroundings"));
    if (is_around && verb.name == "smell") {
        return "smell_around"_msg;
    }
    return is_around && verb.name == "listen" ? "listen_around"_msg : verb.text;
}

// Returns the text that several verbs share for such an object, if there is one.
std::optional<Key> shared_text(const Turn& turn, const Action& action, const EverydayVerb& verb) {
    const State& state = turn.state();
    const bool is_fond = verb.manner == EverydayManner::fond;
    const bool is_rough = verb.manner == EverydayManner::handling || verb.name == "knock";
    if (action.thing == none) {
        return is_fond || verb.manner == EverydayManner::handling ? std::optional("to_detail"_msg)
                                                                  : std::nullopt;
    }
    if (action.thing == turn.actor()) {
        return is_fond || is_rough ? std::optional("to_self"_msg) : std::nullopt;
    }
    if (state[action.thing].kind != Kind::character) {
        return verb.name == "shake hands" ? std::optional("not_a_person"_msg) : std::nullopt;
    }
    const bool is_hostile = barring_hostility.holds(state.peek({Aspect::hostility, action.thing}));
    const bool is_too_close = is_among(verb.name, "taste,touch,climb,enter,look in,look under");
    return is_rough || is_too_close || (is_fond && is_hostile) ? std::optional("to_person"_msg)
                                                               : std::nullopt;
}

Answered stock_answer(const Turn& turn, const Action& action, const EverydayVerb& verb) {
    Answered answer{.text = text_of(turn.state(), action, verb),
                    .verb = verb.name,
                    .what = sort_of_object(turn, action, verb),
                    .thing = action.thing,
                    .target = action.target};
    if (const auto shared = shared_text(turn, action, verb)) {
        const bool has_own =
            action.thing != none && action.thing != turn.actor() &&
            own_wording(turn.state(), verb.text, {turn.actor(), action.thing}) != nullptr;
        answer.text = has_own ? verb.text : *shared;
        answer.is_refusal = true;
        return answer;
    }
    answer.is_refusal =
        verb.manner == EverydayManner::handling || verb.manner == EverydayManner::idle ||
        (verb.manner == EverydayManner::posture && answer.what != "none" && answer.what != "seat");
    if (!answer.is_refusal) {
        answer.for_others = verb.for_others;
        answer.for_person = verb.for_person;
    }
    return answer;
}

// It opens nothing, since the player has not asked to look inside.
bool is_worth_searching(const Turn& turn, Ref place) {
    const State& state = turn.state();
    const auto is_hidden = [&](Ref thing) { return state.is(Aspect::hidden, thing); };
    return is_taken_by_rule(turn, {verb::search, place}) ||
           (state.is(Aspect::open, place) && std::ranges::any_of(state.maybe_at(place), is_hidden));
}

// Some everyday verbs come down to a built-in one, for some things.
std::optional<Action> built_in_action(const Turn& turn, const Action& action,
                                      const EverydayVerb& verb) {
    const State& state = turn.state();
    if (action.thing == none || !state.is_player(turn.actor())) {
        return std::nullopt;
    }
    const bool looks = verb.name.starts_with("look ");
    if ((looks || verb.name == "move") && is_worth_searching(turn, action.thing)) {
        return Action{verb::search, action.thing};
    }
    const About about{turn.actor(), action.thing};
    if (!looks || own_wording(state, verb.text, about) != nullptr ||
        related_action(turn, action, verb.family)) {
        return std::nullopt;
    }
    if (verb.name == "look through") {
        return Action{verb::examine, action.thing};
    }
    const bool has_own_text = own_wording(state, "find_nothing"_msg, about) != nullptr;
    return verb.name == "look in" || (has_own_text && state.is(Aspect::open, action.thing))
               ? std::optional(Action{verb::search, action.thing})
               : std::nullopt;
}

// Returns nothing if no rule has taken the action after all.
std::optional<Tried> by_rule_in_other_words(Turn& turn, const Action& action,
                                            const EverydayVerb& verb) {
    const auto reworded = turn.state().is_player(turn.actor())
                              ? in_words_of_a_rule(turn, action, verb)
                              : std::nullopt;
    if (!reworded) {
        return std::nullopt;
    }
    Tried tried = with_first_steps(turn, *reworded);
    if (!tried && key_of_blank_refusal(turn.state(), tried.error())) {
        return std::nullopt;
    }
    return tried;
}

Key text_about_detail(const Action& action) {
    const Verb* verb = find_verb(action.verb);
    const std::string_view name = verb != nullptr ? verb->name : "";
    if (name == verb::search) {
        return "find_nothing"_msg;
    }
    if (name == verb::talk || name == verb::ask || (name == verb::give && action.thing != none)) {
        return "talk_to_detail"_msg;
    }
    if (name == verb::attack) {
        return "no_violence"_msg;
    }
    if (name == verb::put && action.thing != none) {
        return "holds_nothing"_msg;
    }
    return name == verb::take ? "take_detail"_msg : "to_detail"_msg;
}

}  // namespace

Tried give_answer(const Turn& turn, Answered answer, std::optional<Action> instead) {
    if (instead) {
        answer.instead = std::make_shared<const Action>(std::move(*instead));
    }
    turn.note(answer);
    return answer.is_refusal ? refuse(authored) : Tried{};
}

Tried answer_everyday(Turn& turn, const Action& action, Tried refused) {
    const State& state = turn.state();
    const auto blank = key_of_blank_refusal(state, refused.error());
    const EverydayVerb* verb = blank ? find_everyday_verb(state, action.verb) : nullptr;
    if (!blank || verb == nullptr) {
        return refused;
    }
    if (auto tried = by_rule_in_other_words(turn, action, *verb)) {
        return std::move(*tried);
    }
    if (action.thing == none &&
        (verb->object == EverydayVerb::Object::needed ||
         (action.text.empty() && has_rule_for_something_here(turn, action.verb)))) {
        return refuse(needs_thing, {}, action.verb);
    }
    if (verb->name == "show" || verb->name == "feed") {
        return verb->name == "show" ? show_thing(turn, action, *verb) : feed(turn, action, *verb);
    }
    if (const auto built_in = built_in_action(turn, action, *verb)) {
        return with_first_steps(turn, *built_in);
    }
    // An author who has worded the refusal has given an answer already.
    const About about{turn.actor(), action.thing, action.target};
    if (*blank != Key{} && own_wording(state, *blank, about) != nullptr &&
        own_wording(state, verb->text, about) == nullptr && !is_answered_apart(action.verb)) {
        return refused;
    }
    const Answered answer = stock_answer(turn, action, *verb);
    const bool is_any_good = answer.is_refusal && (refused.error().reason == nothing_happens ||
                                                   refused.error().reason == cannot);
    Tried tried = give_answer(turn, answer, action_to_suggest(turn, action, *verb, is_any_good));
    return verb->name == "sleep" ? with_first_steps(turn, {.verb = "wait", .text = action.text})
                                 : tried;
}

Tried answer_about_detail(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Verb* built_in = find_verb(action.verb);
    const EverydayVerb* verb = find_everyday_verb(state, action.verb);
    const bool looks = (verb != nullptr && is_among(verb->name, "look through,look in")) ||
                       (built_in != nullptr && is_among(built_in->name, "look,examine,read"));
    if (looks) {
        turn.note(happening::ExaminedDetail{action.from, action.detail});
        return {};
    }
    if (Tried free = check_not_held(state, turn.actor()); !free) {
        return free;
    }
    if (verb == nullptr || is_among(verb->name, "show,feed")) {
        const Action alone{action.verb, action.thing};
        const bool has_use = action.thing != none && is_taken_by_rule(turn, alone) &&
                             !is_secret(state, turn.actor(), alone);
        return give_answer(turn, {.text = text_about_detail(action), .is_refusal = true},
                           has_use ? std::optional(alone) : std::nullopt);
    }
    // A rule for any thing at all is good for a smell or a song, but not for handling.
    if (verb->manner != EverydayManner::handling && action.thing == none) {
        if (auto tried = by_rule_in_other_words(turn, {action.verb}, *verb)) {
            return std::move(*tried);
        }
    }
    const auto reworded =
        action.thing != none ? in_words_of_a_rule(turn, action, *verb) : std::nullopt;
    return give_answer(turn, stock_answer(turn, action, *verb),
                       reworded ? reworded : action_to_suggest(turn, action, *verb, false));
}

std::optional<Action> in_place_of_search(const Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref place = action.thing;
    if (place == none || !state.is_player(turn.actor()) || state[place].openable ||
        !turn.world().rules.matching(verb::search, place).empty() ||
        is_worth_searching(turn, place)) {
        return std::nullopt;
    }
    auto related = related_action(turn, action, EverydayVerb::Family::looking);
    const EverydayVerb* verb = related ? find_everyday_verb(state, related->verb) : nullptr;
    return verb != nullptr && verb->name != "dig" ? related : std::nullopt;
}

}  // namespace stanze::world
