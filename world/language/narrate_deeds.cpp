#include <algorithm>
#include <utility>

#include "schema/language/pack.hpp"
#include "world/language/descriptions.hpp"
#include "world/language/narration.hpp"
#include "world/model/amount_words.hpp"
#include "world/model/names.hpp"
#include "world/verbs/verbs.hpp"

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
// clang-format on

std::string_view preposition_of(const Action& action) {
    const Verb* verb = verb_named(action.verb);
    if (verb != nullptr && !verb->preposition.empty()) {
        return verb->preposition;
    }
    return action.preposition.empty() ? std::string_view("with") : action.preposition;
}

// This words one deed for each of its readers.
class DeedWording {
public:
    DeedWording(const State& state, Ref actor, const happening::Did& did)
        : state_(state),
          did_(did),
          about_{actor, did.action.thing, did.action.target},
          verb_(wording_of_verb(did.action.verb)),
          preposition_(preposition_of(did.action)) {
        if (!did.action.direction.empty()) {
            verb_ += ' ' + did.action.direction;
        }
        if (about_.thing == none && about_.target != none) {
            verb_.append(" ").append(preposition_);
            std::swap(about_.thing, about_.target);
        }
    }

    // A verb such as "dial 1492" would give the code away.
    bool is_secret() const {
        const std::string& verb = did_.action.verb;
        return did_.is_by_rule && verb.find_first_of("0123456789") != std::string::npos &&
               !verb.starts_with("say ") && !state_.world().rules.may_show(verb);
    }

    std::string for_actor() const { return filled(text_under(&DeedKeys::for_actor), about_.actor); }

    std::string for_onlooker(Ref reader) const {
        if (did_.others != nullptr) {
            return filled(*did_.others, reader);
        }
        if (is_secret()) {
            return worded(state_, "secret_deed.others"_msg, about_);
        }
        // "Bo picks you up."
        const std::size_t space = verb_.find(' ');
        if (reader != none && reader == about_.thing && about_.target == none && !is_in_vain() &&
            space != std::string::npos &&
            is_among(verb_.substr(space + 1), "up,down,off,out,away,back,over,around")) {
            return worded(state_, "deed_with_particle.you"_msg, about_,
                          {{"verbs", english::third_person(verb_.substr(0, space))},
                           {"particle", verb_.substr(space + 1)}});
        }
        return filled(text_under(&DeedKeys::for_others), reader);
    }

private:
    bool is_in_vain() const {
        const Verb* usual = did_.in_vain ? find_verb(did_.action.verb) : nullptr;
        return usual != nullptr && usual->moves_something;
    }

    // A verb's stock sentence gives way to the general one if it names too few things or too many.
    std::string_view text_under(Key DeedKeys::* side) const {
        const bool in_vain = is_in_vain();
        const auto* row = std::ranges::find(keys_of_deeds, verb_, &DeedKeys::verb);
        if (row != std::end(keys_of_deeds) && !in_vain && about_.thing != none) {
            if (const std::string* own = own_wording(state_, row->*side, about_)) {
                return *own;
            }
            if (row->has_target == (about_.target != none)) {
                return in_english.pack().message(row->*side).source;
            }
        }
        const std::size_t things =
            (about_.thing != none ? 1U : 0U) + (about_.target != none ? 1U : 0U);
        const Key key = (in_vain ? keys_of_attempts[things] : keys_of_any_deed[things]).*side;
        const std::string* own = own_wording(state_, key, about_);
        return own != nullptr ? std::string_view(*own) : in_english.pack().message(key).source;
    }

    std::string name_for(Ref what, Ref reader) const {
        if (what == none) {
            return "nothing";
        }
        if (what == about_.actor) {
            return reader == what ? "yourself" : "themselves";
        }
        if (state_[what].counted) {
            // Only its effects know how many a rule takes.
            const Value count = what == about_.thing ? std::max<Value>(did_.action.count, 1) : 1;
            return amount_name(state_[what], count > 1 && did_.is_by_rule ? every_one : count);
        }
        return what == reader ? "you" : english::the(state_, what);
    }

    std::string filled(std::string_view text, Ref reader) const {
        return worded_as(state_, text, about_,
                         {{"thing", name_for(about_.thing, reader)},
                          {"target", name_for(about_.target, reader)},
                          {"preposition", preposition_},
                          {"verb", verb_},
                          {"verbs", english::third_person(verb_)}});
    }

    const State& state_;
    const happening::Did& did_;
    About about_;
    std::string verb_;
    std::string_view preposition_;
};

}  // namespace

void Narration::operator()(const happening::Did& did) {
    const Action& deed = did.action;
    const Verb* usual = find_verb(deed.verb);
    const DeedWording wording(state, actor, did);
    tell_others(here(),
                {.kind = usual == nullptr || did.is_by_rule ? EventKind::acted : usual->event,
                 .text = wording.for_onlooker(none),
                 .thing = id_of(deed.thing),
                 .target = id_of(deed.target),
                 .cue = wording.is_secret() ? "" : deed.verb});
    if (did.others != nullptr && did.others->empty()) {
        notifications.back().reach = Notification::Reach::personal;
    }
    except(actor, did.actor_is_told ? "" : wording.for_actor());
    for (const Ref object : {deed.thing, deed.target}) {
        if (object != none && object != actor && state.is_played(object)) {
            except(object, wording.for_onlooker(object));
        }
    }
    if (deed.verb == "turn down" && !did.is_by_rule) {
        const About about{.actor = actor, .person = deed.thing};
        notifications.back().event.text = worded(state, "decline.others"_msg, about);
        except(actor, worded(state, "decline"_msg, about));
        except(deed.thing, worded(state, "decline.you"_msg, about));
    }
    if (deed.verb == verb::open && !did.is_by_rule) {
        tell_actor(EventKind::narration, describe::contents(state, deed.thing));
    }
}

}  // namespace stanze::world
