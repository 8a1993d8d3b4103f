#include "schema/protocol/briefing.hpp"

#include <algorithm>

namespace stanze {

double amount_of(const std::vector<Measure>& measures, std::string_view what) {
    const auto found = std::ranges::find(measures, what, &Measure::of);
    return found == measures.end() ? 0 : found->amount;
}

const Activity* Briefing::find_activity(const std::string& id) const {
    const auto found = std::ranges::find(activities, id, &Activity::id);
    return found == activities.end() ? nullptr : &*found;
}

const Amenity* Briefing::find_amenity(const EntityId& id) const {
    const auto found = std::ranges::find(amenities, id, &Amenity::id);
    return found == amenities.end() ? nullptr : &*found;
}

}  // namespace stanze
