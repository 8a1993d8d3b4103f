#include "schema/protocol/briefing.hpp"

#include "schema/lookup.hpp"

namespace stanze {

double amount_of(const std::vector<Measure>& measures, std::string_view what) {
    const Measure* found = find_by(measures, what, &Measure::of);
    return found != nullptr ? found->amount : 0;
}

const Activity* Briefing::find_activity(const std::string& id) const {
    return find_by(activities, id, &Activity::id);
}

const Amenity* Briefing::find_amenity(const EntityId& id) const {
    return find_by(amenities, id, &Amenity::id);
}

}  // namespace stanze
