#include "agents/minds/feelings.hpp"

#include <algorithm>
#include <array>

#include "schema/minds/vocabulary.hpp"

namespace stanze::agents::feelings {
namespace {

struct Emotion {
    std::string_view name;
    double half_life;
    double on_mood;
};

constexpr auto table = std::to_array<Emotion>(
    {{"joy", 2, 0.7}, {"sorrow", 3, -0.7}, {"fear", 0.6, -0.3}, {"anger", 1.5, -0.5}});
constexpr double mood_half_life = 1.5;
constexpr double boredom_half_life = 6;
constexpr double duty_met_in_an_hour = 40;

// As a share of the usual.
double pace_of(const Psyche& psyche, const Need& need, const Spell& spell) {
    const auto& appetites = psyche.mind().appetites;
    const auto own = std::ranges::find(appetites, need.id, &Measure::of);
    const bool sleeps = spell.activity != nullptr && spell.activity->asleep;
    const double pace = (own != appetites.end() ? own->amount / 100 : 1) * (sleeps ? 0.35 : 1);
    if (need.id == usual::company) {
        return pace * (1 + (0.7 * psyche.trait(&Personality::extraversion))) *
               (psyche.view.scene.people.size() > 1 ? 0.6 : 1);
    }
    return need.id == usual::duty
               ? pace * (1 + (0.7 * psyche.trait(&Personality::conscientiousness)))
               : pace;
}

double change_in_an_hour(const Psyche& psyche, const Need& need, const Spell& spell) {
    const double promised =
        spell.activity != nullptr
            ? amount_of(spell.activity->satisfies, need.id) / spell.activity->hours
            : 0;
    if (promised > 0) {
        const Amenity* amenity = psyche.briefing.find_amenity(spell.place);
        return -promised * (amenity != nullptr ? amenity->delivers / 100.0 : 1);
    }
    if (need.id == usual::duty && (spell.is_work || !psyche.is_on_duty())) {
        return -duty_met_in_an_hour;
    }
    return (100 / need.hours * pace_of(psyche, need, spell)) - promised;
}

// Where its mood would come to rest if nothing changed.
double outlook(const Psyche& psyche) {
    double outlook =
        8 * (psyche.trait(&Personality::extraversion) - psyche.trait(&Personality::neuroticism));
    for (const Emotion& any : table) {
        outlook += any.on_mood * emotion(psyche, any.name);
    }
    for (const auto& [need, level] : psyche.state.feelings.needs) {
        outlook -= std::max(0.0, level - 55) * (need == usual::duty ? 0.15 : 0.45);
    }
    return std::clamp(outlook, -100.0, 100.0);
}

}  // namespace

void settle(Psyche& psyche) {
    std::vector<Measure> needs;
    for (const Need& need : psyche.briefing.needs) {
        const auto& kept = psyche.state.feelings.needs;
        const auto known = std::ranges::find(kept, need.id, &Measure::of);
        needs.push_back({need.id, known != kept.end() ? known->amount : psyche.between(5, 45)});
    }
    psyche.state.feelings.needs = std::move(needs);
}

void live(Psyche& psyche, const Spell& spell) {
    Feelings& feelings = psyche.state.feelings;
    for (const Need& need : psyche.briefing.needs) {
        double& level = amount_in(feelings.needs, need.id);
        level =
            std::clamp(level + (spell.hours * change_in_an_hour(psyche, need, spell)), 0.0, 100.0);
    }
    for (Measure& felt : feelings.emotions) {
        const auto* known = std::ranges::find(table, felt.of, &Emotion::name);
        felt.amount = known != table.end() ? faded(felt.amount, spell.hours, known->half_life) : 0;
    }
    for (Measure& boredom : feelings.boredom) {
        boredom.amount = faded(boredom.amount, spell.hours, boredom_half_life);
    }
    std::erase_if(feelings.boredom, [](const Measure& boredom) { return boredom.amount < 0.01; });
    if (spell.activity != nullptr && !spell.activity->asleep) {
        const double liking = psyche.liking_for(*spell.activity, spell.place);
        const double boredom =
            spell.is_work ? 1 : amount_in(feelings.boredom, spell.activity->id) += spell.hours;
        feel(psyche, liking > 0 ? "joy" : "sorrow",
             (liking > 0 ? 16 : -8) * liking * spell.hours / (1 + boredom));
    }
    const double rest = outlook(psyche);
    feelings.mood = rest + faded(feelings.mood - rest, spell.hours, mood_half_life);
}

void feel(Psyche& psyche, std::string_view emotion, double amount) {
    const double nerves = psyche.trait(&Personality::neuroticism);
    double share = 1 + (0.6 * nerves);
    if (emotion == "joy") {
        share = 1 + (0.4 * psyche.trait(&Personality::extraversion));
    } else if (emotion == "anger") {
        share = 1 + (0.3 * nerves) - (0.5 * psyche.trait(&Personality::agreeableness));
    }
    double& level = amount_in(psyche.state.feelings.emotions, emotion);
    level += std::min(amount * share, 100.0) * (1 - (level / 100));
}

void relieve(Psyche& psyche, std::string_view need, double amount) {
    auto& needs = psyche.state.feelings.needs;
    if (const auto found = std::ranges::find(needs, need, &Measure::of); found != needs.end()) {
        found->amount = std::max(0.0, found->amount - amount);
    }
}

double emotion(const Psyche& psyche, std::string_view name) {
    return amount_of(psyche.state.feelings.emotions, name);
}

const Measure* worst_need(const Psyche& psyche) {
    const auto& needs = psyche.state.feelings.needs;
    return needs.empty() ? nullptr : &*std::ranges::max_element(needs, {}, &Measure::amount);
}

std::string_view mood_to_show(const Psyche& psyche, std::string_view showing) {
    struct Sign {
        std::string_view mood;
        double strength;
        double threshold;
    };
    const Feelings& feelings = psyche.state.feelings;
    for (const auto& [mood, strength, threshold] :
         {Sign{"afraid", emotion(psyche, "fear"), 35},
          {"cross", emotion(psyche, "anger"), 28},
          {"hungry", amount_of(feelings.needs, usual::food), 75},
          {"tired", amount_of(feelings.needs, usual::rest), 75},
          {"glum", -feelings.mood, 18},
          {"cheerful", feelings.mood, 20}}) {
        if (strength >= threshold - (mood == showing ? 8 : 0)) {
            return mood;
        }
    }
    return moods.front().name;
}

}  // namespace stanze::agents::feelings
