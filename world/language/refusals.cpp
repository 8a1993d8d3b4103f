#include <fmt/core.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/language/descriptions.hpp"
#include "world/language/narration.hpp"
#include "world/model/lists.hpp"
#include "world/words/english.hpp"

namespace stanze::world {
namespace {

// {it} and {It} are the first that the refusal is about, and {other} the second.
std::string_view pattern_of(Refusal::Reason reason) {
    using enum Refusal::Reason;
    // clang-format off
    switch (reason) {
        case empty:             return R"(Type a command, or "help" for a list.)";
        case unknown_verb:      return R"(I don't know the command "{word}".)";
        case unknown_noun:      return R"(You see no "{word}" here.)";
        case unknown_room:      return R"(You know no way to "{word}". {exits})";
        case ambiguous:         return "Which do you mean: {choices}?";
        case extra_words:       return R"(Type "{word}" by itself.)";
        case nothing_to_repeat: return "There is no command to repeat.";
        case nothing_for_all:   return "There is nothing to {word}.";
        case too_many_commands: return "The rest was not done: the limit is {limit} commands in a line.";
        case too_many_names:    return "That names too much at once. Name fewer things.";
        case interrupted:       return "The rest was not done, since you are somewhere else now.";
        case needs_thing:       return "What do you want to {word}?";
        case needs_target:      return "What do you want to {word} {it} {preposition}?";
        case needs_direction:   return "Which way do you want to go?";
        case needs_listener:    return "Whom do you want to whisper to? Write @NAME TEXT.";
        case off_stage:         return "You are not in any room.";
        case not_here:          return "You don't see that here.";
        case too_dark:          return "It is too dark to find anything.";
        case no_exit:           return "You can't go that way. {exits}";
        case barred:            return "You can't go that way just now.";
        case guarded:           return "{It} bars the way.";
        case already_there:     return "You are there already.";
        case cannot:            return "You can't {word} {it}.";
        case already:           return "{It} is already {word}.";
        case fixed:             return "You can't move {it}.";
        case already_held:      return "You already have {it}.";
        case not_held:          return "You aren't carrying {it}.";
        case held_by_another:   return "{It} has {other}.";
        case held_by_absent:    return "{It} is away, with {other}.";
        case too_heavy:         return "{It} is too heavy for you, with all that you carry.";
        case too_heavy_for:     return "{It} could not carry {other} as well.";
        case too_bulky:         return "{It} won't fit.";
        case holds_nothing:     return "You can't put things there.";
        case closed:            return "{It} is closed.";
        case locked:            return "{It} is locked.";
        case no_key:            return "You have no key that fits {it}.";
        case wrong_key:         return "{It} doesn't fit.";
        case burnt_out:         return "{It} has burnt out.";
        case not_worn:          return "You aren't wearing {it}.";
        case do_not_combine:    return "{It} and {other} don't go together.";
        case is_somebody:       return "{It} would rather not be carried.";
        case is_nobody:         return "{It} is not a person.";
        case is_self:           return "You mutter to yourself.";
        case unwanted:          return "{It} doesn't want {other}.";
        case listener_absent:   return R"(Nobody called "{word}" is here, so nothing was whispered.)";
        case listener_unclear:  return R"("{word}" means something else in this world, so nothing was whispered. For the player, write @@{it} TEXT.)";
        case nobody_to_ask:     return "There is no character here to talk to.";
        case peaceful:          return "Violence would not help here.";
        case is_a_player:       return "Just speak: say TEXT, or @NAME TEXT to whisper.";
        case silent:            return "{It} has nothing to say.";
        case no_conversation:   return R"(You aren't talking to anybody. Try "talk to NAME".)";
        case no_such_choice:    return "Answer with one of the numbers on offer.";
        case choices_changed:   return "The answers on offer have changed, so you have said nothing.";
        case will_not_trade:    return "Name something that another player carries: offer MINE for THEIRS.";
        case no_offer:          return "No offer stands.";
        case several_offers:    return R"(Whose offer do you mean: that of {choices}? Add the name, as in "accept @{it}".)";
        case offer_changed:     return "That is not the offer that you were first shown, so nothing was traded.";
        case no_such_role:      return R"(There is no role "{word}". Type "roles" for a list.)";
        case has_role:          return "You have your role already: {word}.";
        case role_taken:        return R"(Somebody is the {word} already. Type "roles" for the others.)";
        case not_for_npcs:      return "An NPC cannot {word}: that is for players.";
        case not_on_offer:      return "That cannot be done here now.";
        case no_seat:           return "There is no room at {it}.";
        case needed_here:       return "You cannot leave, since players may need you here.";
        case takes_no_orders:   return "{It} doesn't take orders from you.";
        case out_of_earshot:    return "{It} is not within earshot.";
        case no_crew:           return "Nobody within earshot takes orders from you.";
        case unknown_order:     return R"({It} doesn't know how to "{word}".)";
        case rules_too_deep:    return "Nothing happened, since rules set off rules past the limit of {limit} deep.";
        case rules_too_long:    return "Nothing happened, since rules ran past the limit of {limit} effects.";
        case nothing_happens:   return "Nothing happens.";
        case authored:          break;
    }
    // clang-format on
    return "";
}

std::size_t limit_of(Refusal::Reason reason) {
    if (reason == Refusal::Reason::too_many_commands) {
        return limits::commands_in_a_line;
    }
    return reason == Refusal::Reason::rules_too_deep ? limits::rule_depth
                                                     : limits::effects_in_a_turn;
}

std::string advice_for(const Refusal& refusal) {
    using enum Refusal::Reason;
    if (refusal.reason == needs_target) {
        return "";
    }
    if (refusal.suggestion.empty()) {
        return refusal.reason == unknown_verb ? R"( Type "actions" to see what you can do.)" : "";
    }
    return refusal.reason == unknown_verb || refusal.reason == unknown_noun
               ? fmt::format(R"( Did you mean "{}"?)", refusal.suggestion)
               : fmt::format(R"( You could try "{}".)", refusal.suggestion);
}

std::string word_refusal(const State& state, const Refusal& refusal) {
    using fmt::arg;
    constexpr std::size_t longest_echo = 80;
    auto names = transformed(refusal.about, [&](Ref ref) { return english::the(state, ref); });
    const Ref first = refusal.about.empty() ? none : refusal.about.front();
    const std::string choices = english::series(names, "or");
    names.resize(2);
    return fmt::format(
               fmt::runtime(pattern_of(refusal.reason)), arg("it", names[0]),
               arg("other", names[1]),
               arg("It", first == none ? "" : english::subject(state, first)),
               arg("exits", state.world().is_room(first) ? describe::exits(state, first) : ""),
               arg("word", text::head(refusal.word, longest_echo)), arg("choices", choices),
               arg("preposition", refusal.suggestion), arg("limit", limit_of(refusal.reason))) +
           advice_for(refusal);
}

}  // namespace

void Narration::operator()(const Refusal& refusal) {
    const bool is_authored = refusal.reason == Refusal::Reason::authored;
    tell_actor(EventKind::refusal,
               is_authored ? authored(refusal.word) : word_refusal(state, refusal));
}

}  // namespace stanze::world
