#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/language/descriptions.hpp"
#include "world/language/narration.hpp"
#include "world/model/amount_words.hpp"
#include "world/model/lists.hpp"
#include "world/words/english.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {
namespace {

Stock key_of(Refusal::Reason reason) {
    using enum Refusal::Reason;
    // clang-format off
    switch (reason) {
        case empty:             return "no_command";
        case unknown_verb:      return "unknown_command";
        case unknown_noun:      return "unknown_thing";
        case unknown_room:      return "unknown_room";
        case ambiguous:         return "which_one";
        case extra_words:       return "extra_words";
        case nothing_to_repeat: return "nothing_to_repeat";
        case nothing_for_all:   return "nothing_for_all";
        case too_many_commands: return "too_many_commands";
        case too_many_names:    return "too_many_names";
        case interrupted:       return "line_interrupted";
        case needs_thing:       return "needs_thing";
        case needs_target:      return "needs_target";
        case needs_direction:   return "needs_direction";
        case needs_listener:    return "needs_listener";
        case off_stage:         return "off_stage";
        case not_here:          return "not_here";
        case too_dark:          return "too_dark";
        case no_exit:           return "no_exit";
        case barred:            return "barred";
        case guarded:           return "guarded";
        case already_there:     return "already_there";
        case cannot:            return "cannot";
        case already:           return "already_so";
        case fixed:             return "fixed";
        case already_held:      return "already_held";
        case not_held:          return "not_held";
        case held_by_another:   return "held_by_another";
        case held_by_absent:    return "held_by_absent";
        case too_heavy:         return "too_heavy";
        case too_heavy_for:     return "too_heavy_for";
        case too_bulky:         return "too_bulky";
        case holds_nothing:     return "holds_nothing";
        case closed:            return "closed";
        case locked:            return "locked";
        case no_key:            return "no_key";
        case wrong_key:         return "wrong_key";
        case burnt_out:         return "burnt_out";
        case not_worn:          return "not_worn";
        case do_not_combine:    return "do_not_combine";
        case none_held:         return "amount_held";
        case too_few_held:      return "too_few_held";
        case none_here:         return "none_here";
        case too_few_here:      return "too_few_here";
        case too_heavy_a_lot:   return "too_heavy_a_lot";
        case too_many:          return "too_many";
        case needs_number:      return "needs_number";
        case needs_partner:     return "needs_partner";
        case no_shop:           return "no_shop";
        case keeps_no_shop:     return "keeps_no_shop";
        case shop_closed:       return "shop_closed";
        case for_sale:          return "for_sale";
        case cannot_afford:     return "cannot_afford";
        case not_sold:          return "not_sold";
        case not_bought:        return "not_bought";
        case sold_out:          return "sold_out";
        case too_few_in_stock:  return "too_few_in_stock";
        case among_wares:       return "among_wares";
        case is_somebody:       return "cannot_carry_person";
        case is_nobody:         return "not_a_person";
        case is_self:           return "talk_to_self";
        case unwanted:          return "unwanted";
        case listener_absent:   return "listener_absent";
        case listener_unclear:  return "listener_unclear";
        case nobody_to_ask:     return "nobody_to_ask";
        case peaceful:          return "no_violence";
        case is_a_player:       return "talk_to_player";
        case silent:            return "nothing_to_say";
        case no_conversation:   return "no_conversation";
        case no_such_choice:    return "no_such_choice";
        case choices_changed:   return "choices_changed";
        case wrong_answer:      return "wrong_answer";
        case nothing_to_cancel: return "nothing_to_cancel";
        case no_close_up:       return "no_close_up";
        case must_decide:       return "must_decide";
        case no_such_option:    return "no_such_option";
        case in_a_cutscene:     return "in_a_cutscene";
        case skip_or_wait:      return "skip_or_wait";
        case nothing_to_skip:   return "nothing_to_skip";
        case cannot_skip:       return "cannot_skip";
        case blocked:           return "blocked";
        case will_not_trade:    return "will_not_trade";
        case no_offer:          return "no_offer";
        case several_offers:    return "several_offers";
        case offer_changed:     return "offer_changed";
        case no_such_role:      return "no_such_role";
        case has_role:          return "has_role";
        case role_taken:        return "role_taken";
        case not_for_npcs:      return "not_for_npcs";
        case not_on_offer:      return "not_on_offer";
        case no_seat:           return "no_seat";
        case needed_here:       return "needed_here";
        case takes_no_orders:   return "takes_no_orders";
        case out_of_earshot:    return "out_of_earshot";
        case no_crew:           return "no_crew";
        case unknown_order:     return "unknown_order";
        case rules_too_deep:    return "rules_too_deep";
        case rules_too_long:    return "rules_too_long";
        case nothing_happens:   return "nothing_happens";
        case nothing_to_answer: return "nothing_to_answer";
        case authored:          break;
    }
    // clang-format on
    return "nothing_happens";
}

std::size_t limit_of(Refusal::Reason reason) {
    if (reason == Refusal::Reason::too_many_commands) {
        return limits::commands_in_a_line;
    }
    return reason == Refusal::Reason::rules_too_deep ? limits::rule_depth
                                                     : limits::effects_in_a_turn;
}

// What a refusal names is its person if the stock text has one, then its thing, then its target.
About about_of(const Refusal& refusal, Stock key, Ref actor) {
    std::size_t next = 0;
    const auto take = [&] { return next < refusal.about.size() ? refusal.about[next++] : none; };
    const std::string_view text = key.row().text;
    About about{.actor = actor};
    if (text.find("{person}") != std::string_view::npos ||
        text.find("{Person}") != std::string_view::npos) {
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
    if (refusal.reason == needs_target) {
        return "";
    }
    if (refusal.suggestion.empty()) {
        // An author who words the refusal decides what to advise.
        const bool is_stock = refusal.reason == unknown_verb &&
                              own_wording(state, "unknown_command", about) == nullptr;
        return is_stock ? worded(state, "try_actions", about) : "";
    }
    const Blanks blanks = {{"suggestion", refusal.suggestion}};
    return refusal.reason == unknown_verb || refusal.reason == unknown_noun
               ? worded(state, "did_you_mean", about, blanks)
               : worded(state, "try_instead", about, blanks);
}

std::string word_refusal(const State& state, Ref actor, const Refusal& refusal) {
    constexpr std::size_t longest_echo = 80;
    const Stock key = key_of(refusal.reason);
    const About about = about_of(refusal, key, actor);
    const auto names =
        transformed(refusal.about, [&](Ref ref) { return english::the(state, ref); });
    const std::string_view word = text::head(refusal.word, longest_echo);
    std::string text = worded(
        state, key, about,
        {{"word", word},
         {"verb", word},
         {"state", word},
         {"role", word},
         {"list", english::series(names, "or")},
         {"exits", state.world().is_room(about.thing) ? describe::exits(state, about.thing) : ""},
         {"preposition", refusal.suggestion},
         {"purse", refusal.reason == Refusal::Reason::cannot_afford
                       ? amount_name(state[refusal.about.back()], refusal.amounts.back())
                       : ""},
         {"limit", std::to_string(limit_of(refusal.reason))}});
    add_sentence(text, advice_for(state, refusal, about));
    return text;
}

}  // namespace

void Narration::operator()(const Refusal& refusal) {
    const bool is_authored = refusal.reason == Refusal::Reason::authored;
    tell_actor(EventKind::refusal,
               is_authored ? authored(refusal.word) : word_refusal(state, actor, refusal));
}

}  // namespace stanze::world
