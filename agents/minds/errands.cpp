#include "agents/minds/errands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/minds/beliefs.hpp"
#include "agents/minds/feelings.hpp"
#include "schema/minds/vocabulary.hpp"

namespace stanze::agents::errands {
namespace {

constexpr double willing = 50;
constexpr double unwilling = 20;
constexpr double hours_of_work = 4;
constexpr double hours_of_waiting = 2;

double willingness(const Psyche& psyche, const EntityId& player, const Activity* activity) {
    double will = psyche.mind().loyalty + (0.4 * acquaintance::opinion_of(psyche, player)) +
                  (0.4 * psyche.state.feelings.mood) - (0.2 * feelings::emotion(psyche, "anger")) +
                  (8 * psyche.trait(&Personality::agreeableness)) - (psyche.is_asleep() ? 15 : 0);
    const Measure* need = feelings::worst_need(psyche);
    if (need != nullptr && need->amount >= feelings::desperate_need && need->of != usual::duty) {
        will += activity != nullptr && amount_of(activity->satisfies, need->of) > 0 ? 50 : -20;
    }
    if (activity != nullptr) {
        will += (12 * psyche.liking_for(activity->qualities)) -
                (!activity->job.empty() && !psyche.is_on_duty() ? 10 : 0);
    }
    return will;
}

Assignment errand_for(const Event& order, const Activity* activity, const EntityId& here) {
    Assignment errand{.kind = order.cue, .from = order.actor, .hours_left = hours_of_waiting};
    if (activity != nullptr) {
        errand.activity = activity->id;
        errand.hours_left = hours_of_work + activity->hours;
    } else if (order.cue == order::follow) {
        errand.hours_left = hours_of_work;
    } else {
        errand.room = order.cue == order::stay ? here : order.thing;
    }
    return errand;
}

void resent(Psyche& psyche, const Event& order, bool is_willing) {
    if (psyche.is_asleep()) {
        feelings::feel(psyche, "anger", 25);
        acquaintance::judge(psyche, order.actor, order.name, -8,
                            fmt::format("{} had {{me}} out of bed.", order.name));
    } else if (!is_willing) {
        feelings::feel(psyche, "anger", 8);
        acquaintance::judge(psyche, order.actor, order.name, -2);
    }
}

void take_task(Psyche& psyche, Voice& voice, const Event& order) {
    const Activity* activity = psyche.briefing.find_activity(order.words);
    const bool is_emergency = !psyche.situation.calls.empty();
    const double will = is_emergency ? willing : willingness(psyche, order.actor, activity);
    if (!is_emergency) {
        resent(psyche, order, will >= willing);
    }
    voice.reply(order.actor, will >= willing ? "obey" : (will >= unwilling ? "grumble" : "refuse"),
                order.name);
    if (will >= unwilling) {
        psyche.state.errand = errand_for(order, activity, psyche.here());
        if (order.cue == order::follow) {
            beliefs::note_whereabouts(psyche, order.actor, order.thing);
        }
        if (activity != nullptr) {
            beliefs::hope_for(psyche, activity->id);
        }
    }
}

// Praise wears thin.
void take_praise(Psyche& psyche, Voice& voice, const Event& order) {
    const double freshness = std::max(0.0, 1 - (feelings::emotion(psyche, "joy") / 45));
    feelings::feel(psyche, "joy", 25 * freshness);
    acquaintance::judge(psyche, order.actor, order.name, 9 * freshness,
                        fmt::format("{} had a kind word for {{me}}.", order.name));
    voice.reply(order.actor, "thanks", order.name);
}

std::string_view excuse_for(const Psyche& psyche, const Assignment& errand) {
    if (errand.begun) {
        return "done";
    }
    if (std::ranges::count(psyche.view.scene.room.offers, errand.activity, &Offer::activity) > 0) {
        return "taken";
    }
    const bool can_get_there =
        std::ranges::any_of(psyche.briefing.amenities, [&](const Amenity& amenity) {
            return std::ranges::count(amenity.activities, errand.activity) > 0 &&
                   psyche.atlas.way_to(beliefs::room_of(psyche, amenity)) != nullptr;
        });
    return can_get_there ? "needless" : "unable";
}

}  // namespace

void take_order(Psyche& psyche, Voice& voice, const Event& order) {
    if (order.cue == order::report) {
        voice.report_to(order.actor);
    } else if (order.cue == order::praise) {
        take_praise(psyche, voice, order);
    } else if (order.cue == order::dismiss) {
        psyche.state.errand.reset();
        voice.reply(order.actor, "dismissed", order.name);
    } else if (order.cue == order::roster) {
        voice.reply(
            order.actor,
            willingness(psyche, order.actor, nullptr) >= unwilling + 10 ? "roster" : "grumble",
            order.name);
    } else {
        take_task(psyche, voice, order);
    }
}

void drop_if_over(Psyche& psyche, Voice& voice, const std::vector<Candidate>& candidates) {
    auto& errand = psyche.state.errand;
    if (!errand || std::ranges::any_of(candidates, [](const Candidate& any) {
            return any.points_for("order") > 0;
        })) {
        return;
    }
    voice.reply(errand->from, excuse_for(psyche, *errand));
    errand.reset();
}

// Work goes on while it is there to be done, but one meal is enough.
void note_progress(Psyche& psyche, const Pursuit& pursuit, bool has_finished_stint) {
    auto& errand = psyche.state.errand;
    if (errand && pursuit.activity != nullptr && errand->activity == pursuit.activity->id) {
        errand->begun = true;
        if (has_finished_stint && pursuit.activity->job.empty() &&
            (!pursuit.activity->occasional || !pursuit.activity->satisfies.empty())) {
            errand.reset();
        }
    }
}

void fade(Psyche& psyche, double hours) {
    if (auto& errand = psyche.state.errand) {
        errand->hours_left -= hours;
        if (errand->hours_left <= 0) {
            errand.reset();
        }
    }
}

}  // namespace stanze::agents::errands
