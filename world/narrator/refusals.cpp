#include <algorithm>
#include <array>

#include "schema/language/pack.hpp"
#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/model/lists.hpp"
#include "world/narrator/descriptions.hpp"
#include "world/narrator/narration.hpp"
#include "world/parser/phrasing.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/triggers.hpp"
#include "world/verbs/possible_actions.hpp"
#include "world/words/naming.hpp"
#include "world/words/phrases.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {
namespace {

Key key_of(Refusal::Reason reason) {
    using enum Refusal::Reason;
    // clang-format off
    switch (reason) {
        case empty:             return "no_command"_msg;
        case unknown_verb:      return "unknown_command"_msg;
        case unknown_noun:      return "unknown_thing"_msg;
        case unknown_room:      return "unknown_room"_msg;
        case ambiguous:         return "which_one"_msg;
        case extra_words:       return "extra_words"_msg;
        case nothing_to_repeat: return "nothing_to_repeat"_msg;
        case nothing_for_all:   return "nothing_for_all"_msg;
        case too_many_commands: return "too_many_commands"_msg;
        case too_many_names:    return "too_many_names"_msg;
        case interrupted:       return "line_interrupted"_msg;
        case needs_thing:       return "needs_thing"_msg;
        case needs_target:      return "needs_target"_msg;
        case needs_direction:   return "needs_direction"_msg;
        case needs_listener:    return "needs_listener"_msg;
        case off_stage:         return "off_stage"_msg;
        case not_here:          return "not_here"_msg;
        case too_dark:          return "too_dark"_msg;
        case no_exit:           return "no_exit"_msg;
        case barred:            return "barred"_msg;
        case guarded:           return "guarded"_msg;
        case already_there:     return "already_there"_msg;
        case cannot:            return "cannot"_msg;
        case already:           return "already_so"_msg;
        case fixed:             return "fixed"_msg;
        case already_held:      return "already_held"_msg;
        case not_held:          return "not_held"_msg;
        case held_by_another:   return "held_by_another"_msg;
        case held_by_absent:    return "held_by_absent"_msg;
        case too_heavy:         return "too_heavy"_msg;
        case too_heavy_for:     return "too_heavy_for"_msg;
        case too_bulky:         return "too_bulky"_msg;
        case holds_nothing:     return "holds_nothing"_msg;
        case closed:            return "closed"_msg;
        case locked:            return "locked"_msg;
        case no_key:            return "no_key"_msg;
        case wrong_key:         return "wrong_key"_msg;
        case burnt_out:         return "burnt_out"_msg;
        case not_worn:          return "not_worn"_msg;
        case do_not_combine:    return "do_not_combine"_msg;
        case none_held:         return "amount_held"_msg;
        case too_few_held:      return "too_few_held"_msg;
        case none_here:         return "none_here"_msg;
        case too_few_here:      return "too_few_here"_msg;
        case too_heavy_a_lot:   return "too_heavy_a_lot"_msg;
        case too_many:          return "too_many"_msg;
        case needs_number:      return "needs_number"_msg;
        case needs_partner:     return "needs_partner"_msg;
        case no_shop:           return "no_shop"_msg;
        case keeps_no_shop:     return "keeps_no_shop"_msg;
        case shop_closed:       return "shop_closed"_msg;
        case for_sale:          return "for_sale"_msg;
        case cannot_afford:     return "cannot_afford"_msg;
        case not_sold:          return "not_sold"_msg;
        case not_bought:        return "not_bought"_msg;
        case sold_out:          return "sold_out"_msg;
        case too_few_in_stock:  return "too_few_in_stock"_msg;
        case among_wares:       return "among_wares"_msg;
        case is_somebody:       return "cannot_carry_person"_msg;
        case is_nobody:         return "not_a_person"_msg;
        case is_self:           return "talk_to_self"_msg;
        case unwanted:          return "unwanted"_msg;
        case listener_absent:   return "listener_absent"_msg;
        case listener_unclear:  return "listener_unclear"_msg;
        case nobody_to_ask:     return "nobody_to_ask"_msg;
        case peaceful:          return "no_violence"_msg;
        case is_a_player:       return "talk_to_player"_msg;
        case silent:            return "nothing_to_say"_msg;
        case no_conversation:   return "no_conversation"_msg;
        case no_such_choice:    return "no_such_choice"_msg;
        case choices_changed:   return "choices_changed"_msg;
        case unclear_choice:    return "which_answer"_msg;
        case unclear_request:   return "unclear_request"_msg;
        case nobody_called:     return "nobody_called"_msg;
        case nothing_to_give:   return "nothing_to_give"_msg;
        case wrong_answer:      return "wrong_answer"_msg;
        case nothing_to_cancel: return "nothing_to_cancel"_msg;
        case no_close_up:       return "no_close_up"_msg;
        case must_decide:       return "must_decide"_msg;
        case no_such_option:    return "no_such_option"_msg;
        case in_a_cutscene:     return "in_a_cutscene"_msg;
        case skip_or_wait:      return "skip_or_wait"_msg;
        case nothing_to_skip:   return "nothing_to_skip"_msg;
        case cannot_skip:       return "cannot_skip"_msg;
        case blocked:           return "blocked"_msg;
        case will_not_trade:    return "will_not_trade"_msg;
        case no_offer:          return "no_offer"_msg;
        case several_offers:    return "several_offers"_msg;
        case offer_changed:     return "offer_changed"_msg;
        case no_such_role:      return "no_such_role"_msg;
        case has_role:          return "has_role"_msg;
        case role_taken:        return "role_taken"_msg;
        case not_for_npcs:      return "not_for_npcs"_msg;
        case not_on_offer:      return "not_on_offer"_msg;
        case no_seat:           return "no_seat"_msg;
        case needed_here:       return "needed_here"_msg;
        case takes_no_orders:   return "takes_no_orders"_msg;
        case out_of_earshot:    return "out_of_earshot"_msg;
        case no_crew:           return "no_crew"_msg;
        case unknown_order:     return "unknown_order"_msg;
        case rules_too_deep:    return "rules_too_deep"_msg;
        case rules_too_long:    return "rules_too_long"_msg;
        case nothing_happens:   return "nothing_happens"_msg;
        case nothing_to_answer: return "nothing_to_answer"_msg;
        case authored:          break;
    }
    // clang-format on
    return "nothing_happens"_msg;
}

std::size_t limit_of(Refusal::Reason reason) {
    if (reason == Refusal::Reason::too_many_commands) {
        return limits::commands_in_a_line;
    }
    return reason == Refusal::Reason::rules_too_deep ? limits::rule_depth
                                                     : limits::effects_in_a_turn;
}

// What a refusal names is its person if the stock text has one, then its thing, then its target.
About about_of(const Refusal& refusal, Key key, Ref actor) {
    std::size_t next = 0;
    const auto take = [&] { return next < refusal.about.size() ? refusal.about[next++] : none; };
    const std::string_view text = in_english.pack().message(key).source;
    About about{.actor = actor};
    if (text.find("{person") != std::string_view::npos ||
        text.find("{Person") != std::string_view::npos) {
        about.person = take();
    }
    const auto count = [&] {
        return next < refusal.amounts.size() ? std::optional(refusal.amounts[next]) : std::nullopt;
    };
    about.thing_count = count();
    about.thing = take();
    about.target_count = count();
    about.target = take();
    return about;
}

std::string advice_for(const State& state, const Refusal& refusal, const About& about) {
    using enum Refusal::Reason;
    if (refusal.reason == needs_target || refusal.reason == unclear_choice) {
        return "";
    }
    if (refusal.suggestion.empty()) {
        // An author who words the refusal decides what to advise.
        const bool is_stock = refusal.reason == unknown_verb &&
                              own_wording(state, "unknown_command"_msg, about) == nullptr;
        return is_stock ? worded(state, "try_actions"_msg, about) : "";
    }
    const Blanks blanks = {{"suggestion", refusal.suggestion}};
    return refusal.reason == unknown_verb || refusal.reason == unknown_noun
               ? worded(state, "did_you_mean"_msg, about, blanks)
               : worded(state, "try_instead"_msg, about, blanks);
}

std::string names_to_choose_from(const State& state, const Refusal& refusal,
                                 std::string_view form) {
    return state.language().pack().series(
        transformed(refusal.about, [&](Ref ref) { return name_of(state, ref, form); }),
        Conjunction::any);
}

bool names_a_verb(Refusal::Reason reason) {
    using enum Refusal::Reason;
    return std::ranges::count(std::array{extra_words, nothing_for_all, needs_thing, needs_target,
                                         nothing_to_answer, cannot, not_for_npcs},
                              reason) > 0;
}

// Returns the line for a rule that is about these things, if one is open to the actor.
std::string line_for_a_rule(const State& state, Ref actor, std::span<const Ref> things) {
    std::optional<Action> best;
    for (const Ref thing : things) {
        for (const Rule* rule : state.world().rules.about(thing)) {
            Action action{rule->on.verbs.front(), thing, rule->on.target};
            const bool is_better =
                action.target == none ? !best : std::ranges::count(things, action.target) > 0;
            if (is_better && action.verb != verb::examine && is_live(state, actor, *rule) &&
                may_hold(state, actor, rule->conditions) && !is_secret(state, actor, action)) {
                best = std::move(action);
            }
        }
    }
    return best ? command_text(state, actor, *best) : "";
}

// The verb is a real one, though the world has no use for it.
std::string word_idle_deed(const State& state, Ref actor, std::span<const Ref> things) {
    if (things.empty() || things.front() == actor) {
        return worded(state, "idle_deed"_msg, {actor});
    }
    const About about{actor, things.front()};
    const bool is_person = state[things.front()].kind == Kind::character;
    std::string text =
        worded(state, is_person ? "to_person"_msg : "idle_deed_with_thing"_msg, about);
    if (const std::string line = line_for_a_rule(state, actor, things); !line.empty()) {
        add_sentence(text, worded(state, "try_instead"_msg, about, {{"suggestion", line}}));
    }
    return text;
}

std::string word_refusal(const State& state, Ref actor, const Refusal& refusal) {
    if (refusal.reason == Refusal::Reason::unknown_verb && !refusal.about.empty() &&
        refusal.suggestion.empty() &&
        own_wording(state, "unknown_command"_msg, {actor}) == nullptr) {
        return word_idle_deed(state, actor, std::span(refusal.about).subspan(1));
    }
    using Form = std::string_view;
    constexpr std::size_t longest_echo = 80;
    const bool has_one_answer =
        refusal.reason == Refusal::Reason::unclear_choice && !refusal.word.empty();
    const Key key = has_one_answer ? "this_answer"_msg : key_of(refusal.reason);
    About about = about_of(refusal, key, actor);
    const std::string_view word = text::head(refusal.word, longest_echo);
    const VerbPhrase verb = names_a_verb(refusal.reason)
                                ? phrase_of_verb(state, word)
                                : VerbPhrase(std::string(word), state.language());
    about.object_case = verb.object_case();
    const auto in_state = [&](Form form, std::string& whole) {
        whole += form == "id" ? std::string(word)
                              : stock_worded(state, "listing.state"_msg, about, {{"state", word}});
    };
    const auto exits = [&](Form /*form*/, std::string& whole) {
        whole += state.world().is_room(about.thing) ? describe::exits(state, about.thing) : "";
    };
    const auto preposition = [&](Form /*form*/, std::string& whole) {
        whole += preposition_in_deed(state, word, refusal.suggestion);
    };
    const auto purse = [&](Form form, std::string& whole) {
        append_mention(whole, state, {refusal.about.back(), refusal.amounts.back()}, form);
    };
    const auto list = [&](Form form, std::string& whole) {
        whole += names_to_choose_from(state, refusal, form);
    };
    std::string text =
        worded(state, key, about,
               {{"word", word},
                {"verb", {}, [&](Form form, std::string& whole) { verb.append_to(whole, form); }},
                {"state", {}, std::cref(in_state)},
                {"role", word},
                {"list", {}, std::cref(list)},
                {"exits", {}, std::cref(exits)},
                {"preposition", {}, std::cref(preposition)},
                {"purse", {}, std::cref(purse)},
                {"limit", std::to_string(limit_of(refusal.reason))}});
    add_sentence(text, advice_for(state, refusal, about));
    add_line(text, refusal.reason == Refusal::Reason::unclear_choice ? refusal.suggestion : "");
    return text;
}

}  // namespace

void Narration::operator()(const Refusal& refusal) {
    const bool is_authored = refusal.reason == Refusal::Reason::authored;
    tell_actor(EventKind::refusal,
               is_authored ? authored(refusal.word) : word_refusal(state, actor, refusal));
}

}  // namespace stanze::world
