#include "agents/minds/appraisal.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/minds/beliefs.hpp"
#include "agents/minds/feelings.hpp"
#include "agents/minds/relationships.hpp"
#include "schema/lookup.hpp"

namespace stanze::agents {
namespace {

using feelings::feel;
using relationships::shift_opinion;

std::string name_of(const MindContext& mind, const EntityId& who) {
    const PersonView* person = mind.view.scene.find_person(who);
    return who == mind.view.self ? "{me}" : (person != nullptr ? person->name : "somebody");
}

void take_fright(MindContext& mind, double amount, const EntityId& room) {
    feel(mind, "fear", amount);
    if (!room.empty()) {
        mind.state.beliefs.danger = room;
    }
}

// A player's deed names its victim as the thing, and a foe's blow as the target.
void appraise_blow(MindContext& mind, const Event& event) {
    const EntityId& victim = event.thing.empty() ? event.target : event.thing;
    if (event.actor == mind.view.self) {
        return;
    }
    const bool is_own = victim == mind.view.self;
    const double sympathy = is_own ? 1 : 0.4 + (relationships::opinion_of(mind, victim) / 200);
    const std::string attacker = name_of(mind, event.actor);
    take_fright(mind, is_own ? 70 : 40, mind.here());
    feel(mind, "anger", std::max(0.0, 45 * sympathy));
    shift_opinion(mind, event.actor, attacker, -45 * sympathy,
                  fmt::format("{} attacked {}.", attacker, name_of(mind, victim)),
                  {.stock = "memory.attack", .person = event.actor, .other = victim});
}

void appraise_gift(MindContext& mind, const Event& event) {
    const auto gift = std::ranges::find(mind.view.inventory, event.thing, &ThingView::id);
    if (event.target == mind.view.self && gift != mind.view.inventory.end()) {
        const std::string giver = name_of(mind, event.actor);
        feel(mind, "joy", 40);
        shift_opinion(mind, event.actor, giver, 25,
                      fmt::format("{} gave {{me}} a present: {}.", giver, gift->name),
                      {.stock = "memory.gift",
                       .person = event.actor,
                       .other = mind.view.self,
                       .thing = event.thing});
    }
}

void appraise_stir(MindContext& mind, const Event& event) {
    if (event.cue == "fear") {
        take_fright(mind, event.amount, event.target);
    } else {
        feel(mind, event.cue, event.amount);
    }
    Saying saying;
    if (event.saying) {
        saying = *event.saying;
        saying.other = mind.view.self;
    }
    shift_opinion(mind, event.actor, event.name, event.amount * (event.cue == "joy" ? 0.4 : -0.4),
                  event.words, saying);
}

void appraise_noise(MindContext& mind, const Event& event) {
    if (!event.actor.empty()) {
        beliefs::note_whereabouts(mind, event.actor, event.target);
    } else if (event.cue == "attack" || event.cue == "fear") {
        take_fright(mind, event.cue == "attack" ? 25 : event.amount / 2.0, event.target);
    } else {
        feel(mind, event.cue, event.amount / 3.0);
    }
}

void note_departure(MindContext& mind, const Event& event) {
    if (const ExitView* exit =
            find_by(mind.view.scene.room.exits, event.direction, &ExitView::direction)) {
        beliefs::note_whereabouts(mind, event.actor, exit->to);
    }
}

// Moods are catching, and not every two people get on.
void appraise_time_together(MindContext& mind, const PersonView& other) {
    const bool was_sour = other.mood == "cross" || other.mood == "glum";
    const double luck = mind.between(-1, 1) + (0.5 * mind.trait(&Personality::agreeableness)) +
                        (relationships::opinion_of(mind, other.id) / 150);
    const double pleasure =
        0.6 + luck + (other.mood == "cheerful" ? 0.3 : 0) - (was_sour ? 0.6 : 0);
    if (pleasure < -0.3) {
        feel(mind, "anger", 22);
        shift_opinion(mind, other.id, other.name, -9,
                      fmt::format("{} picked a quarrel with {{me}}.", other.name),
                      {.stock = "memory.quarrel", .person = other.id, .other = mind.view.self});
    } else {
        feel(mind, "joy", 9 * std::max(pleasure, 0.0));
        shift_opinion(mind, other.id, other.name, 3 * pleasure);
    }
}

}  // namespace

bool appraise(MindContext& mind, const Event& event) {
    if (event.kind == EventKind::departed) {
        note_departure(mind, event);
    } else if (event.kind == EventKind::overheard) {
        appraise_noise(mind, event);
    } else if (event.kind == EventKind::called) {
        beliefs::forget_doubts(mind, event.cue);
    } else if (event.kind == EventKind::confided) {
        relationships::hear(mind, event.actor,
                            {{event.thing, event.name, static_cast<double>(event.amount)},
                             event.words,
                             event.saying ? *event.saying : Saying{}});
    } else if (event.kind == EventKind::stirred) {
        appraise_stir(mind, event);
        return true;
    } else if (event.kind == EventKind::acted && event.cue == "attack") {
        appraise_blow(mind, event);
        return true;
    } else if (event.kind == EventKind::acted && event.cue == "give") {
        appraise_gift(mind, event);
        return true;
    }
    return false;
}

void appraise_company(MindContext& mind) {
    constexpr double dread = 60;
    for (const PersonView& person : mind.view.scene.people) {
        if (std::ranges::count(mind.description().fears, person.id) > 0) {
            double& fear = amount_in(mind.state.feelings.emotions, "fear");
            fear = std::max(fear, dread);
            mind.state.beliefs.danger = mind.here();
        }
    }
}

bool appraise_stint(MindContext& mind, const Pursuit& pursuit) {
    if (const PersonView* other = mind.view.scene.find_person(pursuit.partner)) {
        appraise_time_together(mind, *other);
    }
    const Amenity* amenity = mind.briefing.find_amenity(pursuit.place);
    if (amenity == nullptr || pursuit.activity->satisfies.empty()) {
        return false;
    }
    const double letdown = beliefs::learn_worth(mind, *amenity);
    feel(mind, letdown > 0 ? "sorrow" : "joy", 35 * std::abs(letdown));
    return letdown > 0.2;
}

}  // namespace stanze::agents
