#include "agents/minds/beliefs.hpp"

#include <algorithm>

#include "agents/minds/feelings.hpp"
#include "schema/limits.hpp"

namespace stanze::agents::beliefs {
namespace {

// A doubt is of an activity, or of one of these and an activity or direction.
constexpr std::string_view seat = "seat ";
constexpr std::string_view way = "way ";
constexpr std::string_view attempt = "attempt ";

constexpr double offer_half_life = 2;
constexpr double other_half_life = 0.7;
constexpr double even_odds = 0.5;
constexpr double stale_sighting_hours = 8;
constexpr double wary_fear = 25;

auto find_doubt(auto& doubts, const EntityId& at, std::string_view kind, std::string_view of) {
    return std::ranges::find_if(doubts, [&](const Doubt& doubt) {
        return doubt.of.size() == kind.size() + of.size() && doubt.at == at &&
               doubt.of.starts_with(kind) && doubt.of.ends_with(of);
    });
}

void set_doubt(Psyche& psyche, const EntityId& at, std::string_view kind, const std::string& of,
               bool has_failed) {
    auto& doubts = psyche.state.beliefs.doubts;
    if (const auto found = find_doubt(doubts, at, kind, of); found != doubts.end()) {
        found->amount = has_failed ? 1 : 0;
    } else if (has_failed) {
        doubts.push_back({at, std::string(kind) + of, 1});
    }
}

// Such as a repair, which is more often not to be done.
bool is_odd_job(const Psyche& psyche, const std::string& id) {
    const Activity* activity = psyche.briefing.find_activity(id);
    return activity != nullptr && activity->occasional && !activity->job.empty();
}

void observe_amenities(Psyche& psyche) {
    const Scene& scene = psyche.view.scene;
    for (const Offer& offer : scene.room.offers) {
        const Amenity* amenity = psyche.briefing.find_amenity(offer.at);
        if (amenity != nullptr && room_of(psyche, *amenity) != psyche.here()) {
            note_whereabouts(psyche, offer.at, psyche.here());
        }
    }
    for (const Amenity& amenity : psyche.briefing.amenities) {
        if (room_of(psyche, amenity) != psyche.here()) {
            continue;
        }
        for (const std::string& id : amenity.activities) {
            const Activity* activity = psyche.briefing.find_activity(id);
            const auto others = std::ranges::count_if(scene.people, [&](const PersonView& person) {
                return person.id != psyche.view.self && person.busy &&
                       person.busy->at == amenity.id && person.busy->activity == id;
            });
            set_doubt(psyche, amenity.id, "", id,
                      std::ranges::none_of(scene.room.offers, [&](const Offer& offer) {
                          return offer.at == amenity.id && offer.activity == id;
                      }));
            set_doubt(psyche, amenity.id, seat, id,
                      activity != nullptr && others >= activity->seats);
        }
    }
}

void observe_people(Psyche& psyche) {
    const Scene& scene = psyche.view.scene;
    std::erase_if(psyche.state.beliefs.sightings, [&](const Sighting& sighting) {
        return sighting.room == psyche.here() && scene.find_person(sighting.of) == nullptr &&
               psyche.briefing.find_amenity(sighting.of) == nullptr;
    });
    for (const PersonView& person : scene.people) {
        if (person.id != psyche.view.self) {
            note_whereabouts(psyche, person.id, psyche.here());
        }
    }
}

}  // namespace

void start_afresh(Psyche& psyche) {
    for (const Amenity& amenity : psyche.briefing.amenities) {
        for (const std::string& id : amenity.activities) {
            if (is_odd_job(psyche, id)) {
                psyche.state.beliefs.doubts.push_back({amenity.id, id, even_odds});
            }
        }
    }
}

void observe(Psyche& psyche) {
    observe_amenities(psyche);
    observe_people(psyche);
    Beliefs& beliefs = psyche.state.beliefs;
    if (feelings::emotion(psyche, "fear") < wary_fear) {
        beliefs.danger = haunt_of_the_feared(psyche);
    }
    Atlas::Detours detours{.shunned = psyche.situation.calls.empty() ? beliefs.danger : EntityId{}};
    for (const Doubt& doubt : beliefs.doubts) {
        if (doubt.of.starts_with(way) && doubt.amount > hopeless) {
            detours.barred.emplace_back(doubt.at, doubt.of.substr(way.size()));
        }
    }
    psyche.atlas.look_from(psyche.view.scene.room, std::move(detours));
}

EntityId haunt_of_the_feared(const Psyche& psyche) {
    const Sighting* last = nullptr;
    for (const EntityId& feared : psyche.mind().fears) {
        if (const Sighting* seen = whereabouts(psyche, feared);
            seen != nullptr && (last == nullptr || seen->hours_ago < last->hours_ago)) {
            last = seen;
        }
    }
    return last != nullptr ? last->room : EntityId{};
}

void fade(Psyche& psyche, double hours) {
    Beliefs& beliefs = psyche.state.beliefs;
    for (Doubt& doubt : beliefs.doubts) {
        const bool is_passing = doubt.of.starts_with(seat) || doubt.of.starts_with(attempt);
        const double least =
            doubt.amount >= even_odds && is_odd_job(psyche, doubt.of) ? even_odds : 0;
        doubt.amount = least + faded(doubt.amount - least, hours,
                                     is_passing ? other_half_life : offer_half_life);
    }
    std::erase_if(beliefs.doubts, [](const Doubt& doubt) { return doubt.amount < 0.02; });
    for (Sighting& sighting : beliefs.sightings) {
        sighting.hours_ago += psyche.briefing.find_amenity(sighting.of) == nullptr ? hours : 0;
    }
    std::erase_if(beliefs.sightings, [](const Sighting& sighting) {
        return sighting.hours_ago > stale_sighting_hours;
    });
}

double doubt_of(const Psyche& psyche, const EntityId& place, const std::string& activity) {
    const auto& doubts = psyche.state.beliefs.doubts;
    double most = 0;
    for (const std::string_view kind : {std::string_view(), seat, attempt}) {
        const auto found = find_doubt(doubts, place, kind, activity);
        most = found == doubts.end() ? most : std::max(most, found->amount);
    }
    return most;
}

void give_up_on(Psyche& psyche, const EntityId& place, const std::string& activity) {
    set_doubt(psyche, place, attempt, activity, true);
}

void give_up_on_way(Psyche& psyche, const std::string& direction) {
    set_doubt(psyche, psyche.here(), way, direction, true);
}

void hope_for(Psyche& psyche, const std::string& activity) {
    std::erase_if(psyche.state.beliefs.doubts, [&](const Doubt& doubt) {
        return doubt.of == activity || doubt.of.ends_with(' ' + activity) ||
               doubt.of.starts_with(way);
    });
}

double worth_of(const Psyche& psyche, const EntityId& place) {
    const auto& worth = psyche.state.beliefs.worth;
    const auto found = std::ranges::find(worth, place.value, &Measure::of);
    return found == worth.end() ? 1 : found->amount;
}

double learn_worth(Psyche& psyche, const Amenity& amenity) {
    constexpr double learning_rate = 0.7;
    const double expected = worth_of(psyche, amenity.id);
    const double letdown = expected - (amenity.delivers / 100.0);
    if (letdown != 0) {
        amount_in(psyche.state.beliefs.worth, amenity.id.value) =
            expected - (learning_rate * letdown);
    }
    return letdown;
}

const Sighting* whereabouts(const Psyche& psyche, const EntityId& who) {
    const auto& sightings = psyche.state.beliefs.sightings;
    const auto found = std::ranges::find(sightings, who, &Sighting::of);
    return found == sightings.end() ? nullptr : &*found;
}

void note_whereabouts(Psyche& psyche, const EntityId& who, const EntityId& room) {
    auto& sightings = psyche.state.beliefs.sightings;
    auto found = std::ranges::find(sightings, who, &Sighting::of);
    if (found == sightings.end() && sightings.size() >= limits::opinions_of_a_mind) {
        found = std::ranges::max_element(sightings, {}, &Sighting::hours_ago);
    }
    (found != sightings.end() ? *found : sightings.emplace_back()) = {who, room};
}

EntityId room_of(const Psyche& psyche, const Amenity& amenity) {
    const Sighting* seen = whereabouts(psyche, amenity.id);
    return seen != nullptr ? seen->room : amenity.room;
}

}  // namespace stanze::agents::beliefs
