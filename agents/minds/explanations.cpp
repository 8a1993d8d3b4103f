#include "agents/minds/explanations.hpp"

#include <algorithm>
#include <array>

#include "agents/minds/feelings.hpp"
#include "schema/lookup.hpp"
#include "schema/minds/vocabulary.hpp"

namespace stanze::agents {
namespace {

constexpr double great_skill = 75;
constexpr double fair_skill = 50;
constexpr std::size_t most_skills_told = 4;

// Each of these reasons has stock lines. The others only tip the scales, as distance does.
constexpr auto motives = std::to_array<std::string_view>(
    {"order", "alarm", "fear", "shift", "routine", "bedtime", "pastime", "taste", "invitation",
     "following", "restlessness", built_in::rest, built_in::food, built_in::company,
     built_in::duty});

bool is_motive(std::string_view why) {
    return std::ranges::count(motives, why) > 0;
}

// A need of the author's is told by one of its thoughts.
void add_need(const MindContext& mind, std::string_view id, Sayings& sayings) {
    const Need* need = find_by(mind.briefing.needs, id, &Need::id);
    if (is_motive(id)) {
        sayings.push_back({"why." + std::string(id)});
    } else if (need != nullptr && !need->thoughts.empty()) {
        sayings.push_back({.text = need->thoughts.front()});
    }
}

Saying doing(const Pursuit& pursuit) {
    return {.stock = "doing", .job = pursuit.activity != nullptr ? pursuit.activity->id : ""};
}

Sayings reasons_for(const MindContext& mind, const Candidate& current, const EntityId& asker) {
    const Pursuit& pursuit = current.pursuit;
    Candidate::Reason chief;
    for (const Candidate::Reason& reason : current.reasons) {
        if (reason.points > chief.points &&
            (is_motive(reason.why) ||
             find_by(mind.briefing.needs, reason.why, &Need::id) != nullptr)) {
            chief = reason;
        }
    }
    Sayings sayings{doing(pursuit)};
    Saying why{.stock = "why." + std::string(chief.why),
               .person = pursuit.partner.empty() ? pursuit.place : pursuit.partner};
    if (chief.why.empty()) {
        why.stock = pursuit.activity != nullptr ? "why.begun" : "why.idle";
    } else if (!is_motive(chief.why)) {
        sayings.push_back({"why.need"});
        add_need(mind, chief.why, sayings);
        return sayings;
    } else if (chief.why == "order") {
        why.person = mind.state.assignment.value_or(Assignment{}).from;
        why.stock += why.person == asker ? ".yours" : "";
    } else if (chief.why == "shift") {
        why.job = pursuit.activity != nullptr ? pursuit.activity->job : "";
        why.stock =
            why.job.empty() ? "why.patrol" : (mind.situation.shift ? "why.shift" : "why.job");
    }
    sayings.push_back(std::move(why));
    return sayings;
}

Sayings skills_of(const MindContext& mind) {
    std::vector<Measure> skills = mind.description().skills;
    std::ranges::stable_sort(skills, std::greater{}, &Measure::amount);
    skills.resize(std::min(skills.size(), most_skills_told));
    Sayings sayings;
    for (const auto& [job, skill] : skills) {
        const char* row = skill < fair_skill ? "skill.poor" : "skill.fair";
        if (sayings.empty() && skill >= fair_skill) {
            row = skill >= great_skill ? "skill.great" : "skill.best";
        }
        sayings.push_back({.stock = row, .job = job});
    }
    return sayings.empty() ? Sayings{{"skill.none"}} : sayings;
}

Sayings state_of(const MindContext& mind, Voice& voice, const EntityId& asker) {
    const PersonView* self = mind.self();
    const std::string_view mood = feelings::mood_to_show(mind, self != nullptr ? self->mood : "");
    const bool has_own = find_by(mind.description().phrases, mood, &Phrases::occasion) != nullptr;
    Sayings sayings = has_own ? voice.line_for(mood, asker) : Sayings{};
    if (sayings.empty()) {
        sayings.push_back({"feeling." + std::string(mood)});
    }
    if (const Measure* need = feelings::worst_need(mind); need != nullptr &&
                                                          need->amount >= feelings::pressing_need &&
                                                          mood != "tired" && mood != "hungry") {
        add_need(mind, need->of, sayings);
    }
    return sayings;
}

}  // namespace

Sayings explain(const MindContext& mind, Voice& voice, const Event& asked,
                const Candidate& current) {
    if (asked.words == question::why) {
        return reasons_for(mind, current, asked.actor);
    }
    if (asked.words == question::skills) {
        return skills_of(mind);
    }
    return asked.words == question::mood ? state_of(mind, voice, asked.actor)
                                         : Sayings{{"whereabouts"}, doing(current.pursuit)};
}

}  // namespace stanze::agents
