#include <algorithm>
#include <optional>
#include <utility>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/narrator/descriptions.hpp"
#include "world/narrator/narration.hpp"
#include "world/verbs/verbs.hpp"
#include "world/words/phrases.hpp"

namespace stanze::world {
namespace {

struct DeedKeys {
    std::string_view verb;
    Key for_actor;
    Key for_others;
    bool has_target = false;
};

// clang-format off
constexpr DeedKeys keys_of_deeds[] = {
    {"take", "take"_msg, "take.others"_msg},
    {"drop", "drop"_msg, "drop.others"_msg},
    {"put", "put"_msg, "put.others"_msg, true},
    {"open", "open"_msg, "open.others"_msg},
    {"close", "close"_msg, "close.others"_msg},
    {"lock", "lock"_msg, "lock.others"_msg, true},
    {"unlock", "unlock"_msg, "unlock.others"_msg, true},
    {"light", "light"_msg, "light.others"_msg},
    {"extinguish", "extinguish"_msg, "extinguish.others"_msg},
    {"eat", "eat"_msg, "eat.others"_msg},
    {"eat some of", "eat_some"_msg, "eat_some.others"_msg},
    {"drink", "drink"_msg, "drink.others"_msg},
    {"drink some of", "drink_some"_msg, "drink_some.others"_msg},
    {"put on", "wear"_msg, "wear.others"_msg},
    {"take off", "take_off"_msg, "take_off.others"_msg},
    {"combine", "combine"_msg, "combine.others"_msg, true},
    {"give", "give"_msg, "give.others"_msg, true},
    {"attack", "attack"_msg, "attack.others"_msg},
    {"talk", "talk"_msg, "talk.others"_msg},
    {"talk to", "talk"_msg, "talk.others"_msg},
    {"step in", "step_in"_msg, "step_in.others"_msg},
    {"step out of", "step_out"_msg, "step_out.others"_msg},
};

// These are for any verb, by how many things the deed names.
constexpr DeedKeys keys_of_any_deed[] = {
    {"", "deed"_msg, "deed.others"_msg},
    {"", "deed_with_thing"_msg, "deed_with_thing.others"_msg},
    {"", "deed_with_two"_msg, "deed_with_two.others"_msg},
};
constexpr DeedKeys keys_of_attempts[] = {
    {"", "attempt"_msg, "attempt.others"_msg},
    {"", "attempt_with_thing"_msg, "attempt_with_thing.others"_msg},
    {"", "attempt_with_two"_msg, "attempt_with_two.others"_msg},
};
// These quote a verb that the pack cannot conjugate.
constexpr DeedKeys keys_of_quoted_deeds[] = {
    {"", "quoted_deed"_msg, "quoted_deed.others"_msg},
    {"", "quoted_deed_with_thing"_msg, "quoted_deed_with_thing.others"_msg},
    {"", "quoted_deed_with_two"_msg, "quoted_deed_with_two.others"_msg},
};
// clang-format on

std::string_view preposition_of(const Action& action) {
    const Verb* verb = verb_named(action.verb);
    if (verb != nullptr && !verb->preposition.empty()) {
        return verb->preposition;
    }
    return action.preposition.empty() ? std::string_view("with") : action.preposition;
}

// This words one deed for each of its readers. Most deeds have a sentence of their own, and never
// need their verb looked up.
class DeedWording {
public:
    DeedWording(const State& state, Ref actor, const happening::Did& did)
        : state_(state),
          did_(did),
          about_{.actor = actor,
                 .thing = did.action.thing,
                 .target = did.action.target,
                 .is_deed = true} {
        // Only its effects know how many a rule takes.
        const Value count = std::max<Value>(did.action.count, 1);
        about_.thing_count = count > 1 && did.is_by_rule ? every_one : count;
        about_.target_count = 1;
        if (about_.thing == none) {
            std::swap(about_.thing, about_.target);
        }
        // A verb such as "dial 1492" would give the code away.
        const std::string& verb = did.action.verb;
        is_secret_ = did.is_by_rule && verb.find_first_of("0123456789") != std::string::npos &&
                     !verb.starts_with("say ") && !state.world().rules.may_show(verb);
        const Verb* usual = did.in_vain ? find_verb(verb) : nullptr;
        is_in_vain_ = usual != nullptr && usual->moves_something;
    }

    bool is_secret() const { return is_secret_; }

    std::string for_actor() {
        about_.reader = about_.actor;
        return told_by(&DeedKeys::for_actor);
    }

    std::string for_onlooker(Ref reader) {
        about_.reader = reader;
        if (did_.others != nullptr) {
            return filled(did_.others, {});
        }
        if (is_secret_) {
            return worded(state_, "secret_deed.others"_msg, about_);
        }
        // "Bo picks you up."
        if (reader != none && reader == about_.thing && about_.target == none && !is_in_vain_) {
            const std::string particle(text::trimmed(verb().rest()));
            if (std::ranges::count(
                    state_.language().pack().table("conjugation")["follow a pronoun"], particle) >
                0) {
                std::string third;
                verb().append_to(third, "third");
                return worded(state_, "deed_with_particle.you"_msg, about_,
                              {{"verbs", third}, {"particle", particle}});
            }
        }
        return told_by(&DeedKeys::for_others);
    }

private:
    std::string preposition() const {
        return preposition_in_deed(state_, did_.action.verb, preposition_of(did_.action));
    }

    const VerbPhrase& verb() {
        if (verb_) {
            return *verb_;
        }
        const Action& action = did_.action;
        std::string words;
        if (!action.direction.empty()) {
            blank_for_way(state_, state_.room_of(about_.actor), action.direction)
                .by_form("towards", words);
        }
        if (action.thing == none && action.target != none) {
            add_sentence(words, preposition());
        }
        const VerbPhrase& phrase = verb_.emplace(phrase_of_verb(state_, action.verb, words));
        about_.object_case = phrase.object_case();
        return phrase;
    }

    // A verb's stock sentence gives way to the general one if it names too few things or too many,
    // or if a rule has it done to a player, which only the general one is worded for.
    std::string told_by(Key DeedKeys::* side) {
        const Action& action = did_.action;
        const auto* row = std::ranges::find(keys_of_deeds, action.verb, &DeedKeys::verb);
        if (row != std::end(keys_of_deeds) && !is_in_vain_ && action.thing != none &&
            action.direction.empty()) {
            const std::string* own = own_wording(state_, row->*side, about_);
            if (own != nullptr || (row->has_target == (about_.target != none) &&
                                   !(did_.is_by_rule && state_.is_player(about_.thing)))) {
                return filled(own, row->*side);
            }
        }
        const std::size_t things =
            (about_.thing != none ? 1U : 0U) + (about_.target != none ? 1U : 0U);
        Key key = (is_in_vain_ ? keys_of_attempts[things] : keys_of_any_deed[things]).*side;
        const std::string* own = own_wording(state_, key, about_);
        if (!verb().is_known() && (own == nullptr || own->find("{verb") != std::string::npos)) {
            key = keys_of_quoted_deeds[things].*side;
            own = own_wording(state_, key, about_);
        }
        return filled(own, key);
    }

    std::string filled(const std::string* own, Key key) {
        const Blanks blanks = {
            {"verb",
             {},
             [this](std::string_view form, std::string& whole) { verb().append_to(whole, form); }},
            {"verbs",
             {},
             [this](std::string_view /*form*/, std::string& whole) {
                 for (const std::string_view form : {"third", "rest", "particle"}) {
                     verb().append_to(whole, form);
                 }
             }},
            {"preposition", {}, [this](std::string_view /*form*/, std::string& whole) {
                 whole += preposition();
             }}};
        return own != nullptr ? worded_as(state_, *own, about_, blanks)
                              : stock_worded(state_, key, about_, blanks);
    }

    const State& state_;
    const happening::Did& did_;
    About about_;
    bool is_secret_ = false;
    bool is_in_vain_ = false;
    std::optional<VerbPhrase> verb_;
};

}  // namespace

void Narration::operator()(const happening::Did& did) {
    const Action& deed = did.action;
    const Verb* usual = find_verb(deed.verb);
    DeedWording wording(state, actor, did);
    const bool declines = !did.is_by_rule && deed.verb == "turn down";
    const About declining{.actor = actor, .person = deed.thing};
    tell_others(here(),
                {.kind = usual == nullptr || did.is_by_rule ? EventKind::acted : usual->event,
                 .text = declines ? worded(state, "decline.others"_msg, declining)
                                  : wording.for_onlooker(none),
                 .thing = id_of(deed.thing),
                 .target = id_of(deed.target),
                 .cue = wording.is_secret() ? "" : deed.verb});
    if (declines) {
        except(actor, worded(state, "decline"_msg, declining));
        except(deed.thing, worded(state, "decline.you"_msg, declining));
        return;
    }
    if (did.others != nullptr && did.others->empty()) {
        notifications.back().reach = Notification::Reach::personal;
    }
    if (!did.actor_is_told) {
        except(actor, wording.for_actor());
    }
    for (const Ref object : {deed.thing, deed.target}) {
        if (object != none && object != actor && state.is_played(object)) {
            except(object, wording.for_onlooker(object));
        }
    }
    if (deed.verb == verb::open && !did.is_by_rule) {
        tell_actor(EventKind::narration, describe::contents(state, deed.thing));
    }
}

}  // namespace stanze::world
