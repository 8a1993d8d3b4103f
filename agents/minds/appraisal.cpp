#include "agents/minds/appraisal.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/minds/acquaintance.hpp"
#include "agents/minds/beliefs.hpp"
#include "agents/minds/feelings.hpp"
#include "schema/minds/vocabulary.hpp"

namespace stanze::agents {
namespace {

using acquaintance::judge;
using feelings::feel;

std::string name_of(const Psyche& psyche, const EntityId& who) {
    const PersonView* person = psyche.view.scene.find_person(who);
    return who == psyche.view.self ? "{me}" : (person != nullptr ? person->name : "somebody");
}

void take_fright(Psyche& psyche, double amount, const EntityId& room) {
    feel(psyche, "fear", amount);
    if (!room.empty()) {
        psyche.state.beliefs.danger = room;
    }
}

// A player's deed names its victim as the thing, and a foe's blow as the target.
void appraise_blow(Psyche& psyche, const Event& event) {
    const EntityId& victim = event.thing.empty() ? event.target : event.thing;
    if (event.actor == psyche.view.self) {
        return;
    }
    const bool is_own = victim == psyche.view.self;
    const double sympathy = is_own ? 1 : 0.4 + (acquaintance::opinion_of(psyche, victim) / 200);
    const std::string attacker = name_of(psyche, event.actor);
    take_fright(psyche, is_own ? 70 : 40, psyche.here());
    feel(psyche, "anger", std::max(0.0, 45 * sympathy));
    judge(psyche, event.actor, attacker, -45 * sympathy,
          fmt::format("{} attacked {}.", attacker, name_of(psyche, victim)));
}

void appraise_gift(Psyche& psyche, const Event& event) {
    const auto gift = std::ranges::find(psyche.view.inventory, event.thing, &ThingView::id);
    if (event.target == psyche.view.self && gift != psyche.view.inventory.end()) {
        const std::string giver = name_of(psyche, event.actor);
        feel(psyche, "joy", 40);
        judge(psyche, event.actor, giver, 25,
              fmt::format("{} gave {{me}} a present: {}.", giver, gift->name));
    }
}

void appraise_stir(Psyche& psyche, const Event& event) {
    if (event.cue == "fear") {
        take_fright(psyche, event.amount, event.target);
    } else {
        feel(psyche, event.cue, event.amount);
    }
    judge(psyche, event.actor, event.name, event.amount * (event.cue == "joy" ? 0.4 : -0.4),
          event.words);
}

void appraise_noise(Psyche& psyche, const Event& event) {
    if (!event.actor.empty()) {
        beliefs::note_whereabouts(psyche, event.actor, event.target);
    } else if (event.cue == "attack" || event.cue == "fear") {
        take_fright(psyche, event.cue == "attack" ? 25 : event.amount / 2.0, event.target);
    } else {
        feel(psyche, event.cue, event.amount / 3.0);
    }
}

void see_off(Psyche& psyche, const Event& event) {
    const auto& exits = psyche.view.scene.room.exits;
    if (const auto exit = std::ranges::find(exits, event.direction, &ExitView::direction);
        exit != exits.end()) {
        beliefs::note_whereabouts(psyche, event.actor, exit->to);
    }
}

// Moods are catching, and not every two people get on.
void appraise_time_together(Psyche& psyche, const PersonView& other) {
    const bool was_sour = other.mood == "cross" || other.mood == "glum";
    const double luck = psyche.between(-1, 1) + (0.5 * psyche.trait(&Personality::agreeableness)) +
                        (acquaintance::opinion_of(psyche, other.id) / 150);
    const double pleasure =
        0.6 + luck + (other.mood == "cheerful" ? 0.3 : 0) - (was_sour ? 0.6 : 0);
    if (pleasure < -0.3) {
        feel(psyche, "anger", 22);
        judge(psyche, other.id, other.name, -9,
              fmt::format("{} picked a quarrel with {{me}}.", other.name));
    } else {
        feel(psyche, "joy", 9 * std::max(pleasure, 0.0));
        judge(psyche, other.id, other.name, 3 * pleasure);
    }
}

}  // namespace

bool appraise(Psyche& psyche, const Event& event) {
    if (event.kind == EventKind::departed) {
        see_off(psyche, event);
    } else if (event.kind == EventKind::overheard) {
        appraise_noise(psyche, event);
    } else if (event.kind == EventKind::called) {
        beliefs::hope_for(psyche, event.cue);
    } else if (event.kind == EventKind::confided) {
        acquaintance::hear(
            psyche, event.actor,
            {{event.thing, event.name, static_cast<double>(event.amount)}, event.words});
    } else if (event.kind == EventKind::stirred) {
        appraise_stir(psyche, event);
        return true;
    } else if (event.kind == EventKind::acted && event.cue == "attack") {
        appraise_blow(psyche, event);
        return true;
    } else if (event.kind == EventKind::acted && event.cue == "give") {
        appraise_gift(psyche, event);
        return true;
    }
    return false;
}

void appraise_company(Psyche& psyche) {
    constexpr double dread = 60;
    for (const PersonView& person : psyche.view.scene.people) {
        if (std::ranges::count(psyche.mind().fears, person.id) > 0) {
            double& fear = amount_in(psyche.state.feelings.emotions, "fear");
            fear = std::max(fear, dread);
            psyche.state.beliefs.danger = psyche.here();
        }
    }
}

bool appraise_stint(Psyche& psyche, const Pursuit& pursuit) {
    if (const PersonView* other = psyche.view.scene.find_person(pursuit.partner)) {
        appraise_time_together(psyche, *other);
    }
    const Amenity* amenity = psyche.briefing.find_amenity(pursuit.place);
    if (amenity == nullptr || pursuit.activity->satisfies.empty()) {
        return false;
    }
    const double letdown = beliefs::learn_worth(psyche, *amenity);
    feel(psyche, letdown > 0 ? "sorrow" : "joy", 35 * std::abs(letdown));
    return letdown > 0.2;
}

}  // namespace stanze::agents
