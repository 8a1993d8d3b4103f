#include "agents/minds/context.hpp"

#include <algorithm>
#include <cmath>

namespace stanze::agents {

bool MindContext::is_asleep() const {
    const PersonView* body = self();
    return body != nullptr && body->busy && body->busy->asleep;
}

bool MindContext::sees_a_player() const {
    return std::ranges::any_of(view.scene.people, &PersonView::player);
}

double MindContext::trait(int Personality::* factor) const {
    return description().personality.value_or(Personality{}).*factor / 100.0;
}

double MindContext::liking_for(const std::vector<std::string>& qualities) const {
    double liking = 0;
    for (const std::string& id : qualities) {
        const auto taste = std::ranges::find(description().tastes, id, &Measure::of);
        const auto quality = std::ranges::find(briefing.qualities, id, &Quality::id);
        if (taste != description().tastes.end()) {
            liking += taste->amount / 100;
        } else if (quality != briefing.qualities.end()) {
            for (const auto factor : {&Personality::openness, &Personality::conscientiousness,
                                      &Personality::extraversion, &Personality::agreeableness,
                                      &Personality::neuroticism}) {
                liking += trait(factor) * (quality->suits.*factor) / 100;
            }
        }
    }
    return liking;
}

// The room counts for half as much as the thing and the activity.
double MindContext::liking_for(const Activity& activity, const EntityId& place) const {
    double liking = liking_for(activity.qualities);
    if (const Amenity* amenity = briefing.find_amenity(place)) {
        const Amenity* room =
            amenity->room == place ? nullptr : briefing.find_amenity(amenity->room);
        liking += liking_for(amenity->qualities) +
                  (room != nullptr ? liking_for(room->qualities) / 2 : 0);
    }
    return liking;
}

double MindContext::between(double least, double most) {
    return least + ((most - least) * static_cast<double>(random()) / std::minstd_rand::max());
}

double faded(double amount, double hours, double half_life) {
    return amount * std::exp2(-hours / half_life);
}

double& amount_in(std::vector<Measure>& measures, std::string_view what) {
    const auto found = std::ranges::find(measures, what, &Measure::of);
    return found != measures.end() ? found->amount
                                   : measures.emplace_back(Measure{std::string(what)}).amount;
}

}  // namespace stanze::agents
