#include "agents/minds/assignments.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/minds/beliefs.hpp"
#include "agents/minds/feelings.hpp"
#include "agents/minds/relationships.hpp"
#include "schema/minds/vocabulary.hpp"

namespace stanze::agents::assignments {
namespace {

constexpr double willing = 50;
constexpr double unwilling = 20;
constexpr double hours_of_work = 4;
constexpr double hours_of_waiting = 2;

double willingness(const MindContext& mind, const EntityId& player, const Activity* activity) {
    double will = mind.description().loyalty + (0.4 * relationships::opinion_of(mind, player)) +
                  (0.4 * mind.state.feelings.mood) - (0.2 * feelings::emotion(mind, "anger")) +
                  (8 * mind.trait(&Personality::agreeableness)) - (mind.is_asleep() ? 15 : 0);
    const Measure* need = feelings::worst_need(mind);
    if (need != nullptr && need->amount >= feelings::desperate_need && need->of != built_in::duty) {
        will += activity != nullptr && amount_of(activity->satisfies, need->of) > 0 ? 50 : -20;
    }
    if (activity != nullptr) {
        will += (12 * mind.liking_for(activity->qualities)) -
                (!activity->job.empty() && !mind.is_on_duty() ? 10 : 0);
    }
    return will;
}

Assignment assignment_for(const Event& order, const Activity* activity, const EntityId& here) {
    Assignment assignment{.kind = order.cue, .from = order.actor, .hours_left = hours_of_waiting};
    if (activity != nullptr) {
        assignment.activity = activity->id;
        assignment.hours_left = hours_of_work + activity->hours;
    } else if (order.cue == order::follow) {
        assignment.hours_left = hours_of_work;
    } else {
        assignment.room = order.cue == order::stay ? here : order.thing;
    }
    return assignment;
}

void resent(MindContext& mind, const Event& order, bool is_willing) {
    if (mind.is_asleep()) {
        feelings::feel(mind, "anger", 25);
        relationships::shift_opinion(
            mind, order.actor, order.name, -8, fmt::format("{} had {{me}} out of bed.", order.name),
            {.stock = "memory.woken", .person = order.actor, .other = mind.view.self});
    } else if (!is_willing) {
        feelings::feel(mind, "anger", 8);
        relationships::shift_opinion(mind, order.actor, order.name, -2);
    }
}

void take_task(MindContext& mind, Voice& voice, const Event& order) {
    const Activity* activity = mind.briefing.find_activity(order.words);
    const bool is_emergency = !mind.situation.calls.empty();
    const double will = is_emergency ? willing : willingness(mind, order.actor, activity);
    if (!is_emergency) {
        resent(mind, order, will >= willing);
    }
    voice.reply(order.actor, will >= willing ? "obey" : (will >= unwilling ? "grumble" : "refuse"));
    if (will >= unwilling) {
        mind.state.assignment = assignment_for(order, activity, mind.here());
        if (order.cue == order::follow) {
            beliefs::note_whereabouts(mind, order.actor, order.thing);
        }
        if (activity != nullptr) {
            beliefs::forget_doubts(mind, activity->id);
        }
    }
}

// Praise counts for less while the mind is still glad of the last.
void take_praise(MindContext& mind, Voice& voice, const Event& order) {
    const double freshness = std::max(0.0, 1 - (feelings::emotion(mind, "joy") / 45));
    feelings::feel(mind, "joy", 25 * freshness);
    relationships::shift_opinion(
        mind, order.actor, order.name, 9 * freshness,
        fmt::format("{} had a kind word for {{me}}.", order.name),
        {.stock = "memory.praise", .person = order.actor, .other = mind.view.self});
    voice.reply(order.actor, "thanks");
}

std::string_view excuse_for(const MindContext& mind, const Assignment& assignment) {
    if (assignment.begun) {
        return "done";
    }
    if (std::ranges::count(mind.view.scene.room.offers, assignment.activity, &Offer::activity) >
        0) {
        return "taken";
    }
    const bool can_get_there =
        std::ranges::any_of(mind.briefing.amenities, [&](const Amenity& amenity) {
            return std::ranges::count(amenity.activities, assignment.activity) > 0 &&
                   mind.routes.way_to(beliefs::room_of(mind, amenity)) != nullptr;
        });
    return can_get_there ? "needless" : "unable";
}

}  // namespace

void take_order(MindContext& mind, Voice& voice, const Event& order) {
    if (order.cue == order::report) {
        voice.report_to(order.actor);
    } else if (order.cue == order::praise) {
        take_praise(mind, voice, order);
    } else if (order.cue == order::dismiss) {
        mind.state.assignment.reset();
        voice.reply(order.actor, "dismissed");
    } else if (order.cue == order::roster) {
        voice.reply(order.actor, willingness(mind, order.actor, nullptr) >= unwilling + 10
                                     ? "roster"
                                     : "grumble");
    } else {
        take_task(mind, voice, order);
    }
}

void drop_if_over(MindContext& mind, Voice& voice, const std::vector<Candidate>& candidates) {
    auto& assignment = mind.state.assignment;
    if (!assignment || std::ranges::any_of(candidates, [](const Candidate& any) {
            return any.points_for("order") > 0;
        })) {
        return;
    }
    voice.reply(assignment->from, excuse_for(mind, *assignment));
    assignment.reset();
}

// Work goes on while it is there to be done, but one meal is enough.
void note_progress(MindContext& mind, const Pursuit& pursuit, bool has_finished_stint) {
    auto& assignment = mind.state.assignment;
    if (assignment && pursuit.activity != nullptr && assignment->activity == pursuit.activity->id) {
        assignment->begun = true;
        if (has_finished_stint && pursuit.activity->job.empty() &&
            (!pursuit.activity->occasional || !pursuit.activity->satisfies.empty())) {
            assignment.reset();
        }
    }
}

void fade(MindContext& mind, double hours) {
    if (auto& assignment = mind.state.assignment) {
        assignment->hours_left -= hours;
        if (assignment->hours_left <= 0) {
            assignment.reset();
        }
    }
}

}  // namespace stanze::agents::assignments
