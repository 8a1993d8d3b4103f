#include "agents/minds/feelings.hpp"

#include <algorithm>
#include <array>

#include "schema/lookup.hpp"
#include "schema/minds/vocabulary.hpp"

namespace stanze::agents::feelings {
namespace {

struct Emotion {
    std::string_view name;
    double half_life;
    double on_mood;
};

constexpr auto emotion_table = std::to_array<Emotion>(
    {{"joy", 2, 0.7}, {"sorrow", 3, -0.7}, {"fear", 0.6, -0.3}, {"anger", 1.5, -0.5}});
constexpr double mood_half_life = 1.5;
constexpr double boredom_half_life = 6;
constexpr double duty_met_in_an_hour = 40;

// Returns how fast the need grows, as a share of its usual pace.
double pace_of(const MindContext& mind, const Need& need, const TimeSpent& spent) {
    const Measure* own = find_by(mind.description().appetites, need.id, &Measure::of);
    const bool sleeps = spent.activity != nullptr && spent.activity->asleep;
    const double pace = (own != nullptr ? own->amount / 100 : 1) * (sleeps ? 0.35 : 1);
    if (need.id == built_in::company) {
        return pace * (1 + (0.7 * mind.trait(&Personality::extraversion))) *
               (mind.view.scene.people.size() > 1 ? 0.6 : 1);
    }
    return need.id == built_in::duty
               ? pace * (1 + (0.7 * mind.trait(&Personality::conscientiousness)))
               : pace;
}

double change_in_an_hour(const MindContext& mind, const Need& need, const TimeSpent& spent) {
    const double promised =
        spent.activity != nullptr
            ? amount_of(spent.activity->satisfies, need.id) / spent.activity->hours
            : 0;
    if (promised > 0) {
        const Amenity* amenity = mind.briefing.find_amenity(spent.place);
        return -promised * (amenity != nullptr ? amenity->delivers / 100.0 : 1);
    }
    if (need.id == built_in::duty && (spent.is_work || !mind.is_on_duty())) {
        return -duty_met_in_an_hour;
    }
    return (100 / need.hours * pace_of(mind, need, spent)) - promised;
}

// Returns where the mood would come to rest if nothing changed.
double outlook(const MindContext& mind) {
    double outlook =
        8 * (mind.trait(&Personality::extraversion) - mind.trait(&Personality::neuroticism));
    for (const Emotion& any : emotion_table) {
        outlook += any.on_mood * emotion(mind, any.name);
    }
    for (const auto& [need, level] : mind.state.feelings.needs) {
        outlook -= std::max(0.0, level - 55) * (need == built_in::duty ? 0.15 : 0.45);
    }
    return std::clamp(outlook, -100.0, 100.0);
}

}  // namespace

void fit_needs_to_world(MindContext& mind) {
    std::vector<Measure> needs;
    for (const Need& need : mind.briefing.needs) {
        const Measure* known = find_by(mind.state.feelings.needs, need.id, &Measure::of);
        needs.push_back({need.id, known != nullptr ? known->amount : mind.between(5, 45)});
    }
    mind.state.feelings.needs = std::move(needs);
}

void pass_time(MindContext& mind, const TimeSpent& spent) {
    Feelings& feelings = mind.state.feelings;
    for (const Need& need : mind.briefing.needs) {
        double& level = amount_in(feelings.needs, need.id);
        level =
            std::clamp(level + (spent.hours * change_in_an_hour(mind, need, spent)), 0.0, 100.0);
    }
    for (Measure& felt : feelings.emotions) {
        const auto* known = std::ranges::find(emotion_table, felt.of, &Emotion::name);
        felt.amount =
            known != emotion_table.end() ? faded(felt.amount, spent.hours, known->half_life) : 0;
    }
    for (Measure& boredom : feelings.boredom) {
        boredom.amount = faded(boredom.amount, spent.hours, boredom_half_life);
    }
    std::erase_if(feelings.boredom, [](const Measure& boredom) { return boredom.amount < 0.01; });
    if (spent.activity != nullptr && !spent.activity->asleep) {
        const double liking = mind.liking_for(*spent.activity, spent.place);
        double boredom = 1;
        if (!spent.is_work) {
            boredom = amount_in(feelings.boredom, spent.activity->id) += spent.hours;
        }
        feel(mind, liking > 0 ? "joy" : "sorrow",
             (liking > 0 ? 16 : -8) * liking * spent.hours / (1 + boredom));
    }
    const double rest = outlook(mind);
    feelings.mood = rest + faded(feelings.mood - rest, spent.hours, mood_half_life);
}

void feel(MindContext& mind, std::string_view emotion, double amount) {
    const double nerves = mind.trait(&Personality::neuroticism);
    double share = 1 + (0.6 * nerves);
    if (emotion == "joy") {
        share = 1 + (0.4 * mind.trait(&Personality::extraversion));
    } else if (emotion == "anger") {
        share = 1 + (0.3 * nerves) - (0.5 * mind.trait(&Personality::agreeableness));
    }
    double& level = amount_in(mind.state.feelings.emotions, emotion);
    level += std::min(amount * share, 100.0) * (1 - (level / 100));
}

void relieve(MindContext& mind, std::string_view need, double amount) {
    if (Measure* found = find_by(mind.state.feelings.needs, need, &Measure::of)) {
        found->amount = std::max(0.0, found->amount - amount);
    }
}

double emotion(const MindContext& mind, std::string_view name) {
    return amount_of(mind.state.feelings.emotions, name);
}

const Measure* worst_need(const MindContext& mind) {
    const auto& needs = mind.state.feelings.needs;
    return needs.empty() ? nullptr : &*std::ranges::max_element(needs, {}, &Measure::amount);
}

std::string_view mood_to_show(const MindContext& mind, std::string_view showing) {
    struct Sign {
        std::string_view mood;
        double strength;
        double threshold;
    };
    const Feelings& feelings = mind.state.feelings;
    for (const auto& [mood, strength, threshold] :
         {Sign{"afraid", emotion(mind, "fear"), 35},
          {"cross", emotion(mind, "anger"), 28},
          {"hungry", amount_of(feelings.needs, built_in::food), 75},
          {"tired", amount_of(feelings.needs, built_in::rest), 75},
          {"glum", -feelings.mood, 18},
          {"cheerful", feelings.mood, 20}}) {
        if (strength >= threshold - (mood == showing ? 8 : 0)) {
            return mood;
        }
    }
    return moods.front().name;
}

}  // namespace stanze::agents::feelings
