#include "agents/minds/beliefs.hpp"

#include <algorithm>

#include "agents/minds/feelings.hpp"
#include "schema/limits.hpp"
#include "schema/lookup.hpp"

namespace stanze::agents::beliefs {
namespace {

// A doubt's subject is an activity, or one of these prefixes and an activity or direction.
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

void set_doubt(MindContext& mind, const EntityId& at, std::string_view kind, const std::string& of,
               bool has_failed) {
    auto& doubts = mind.state.beliefs.doubts;
    if (const auto found = find_doubt(doubts, at, kind, of); found != doubts.end()) {
        found->amount = has_failed ? 1 : 0;
    } else if (has_failed) {
        doubts.push_back({at, std::string(kind) + of, 1});
    }
}

// An odd job, such as a repair, usually does not need doing.
bool is_odd_job(const MindContext& mind, const std::string& id) {
    const Activity* activity = mind.briefing.find_activity(id);
    return activity != nullptr && activity->occasional && !activity->job.empty();
}

void observe_amenities(MindContext& mind) {
    const Scene& scene = mind.view.scene;
    for (const Offer& offer : scene.room.offers) {
        const Amenity* amenity = mind.briefing.find_amenity(offer.at);
        if (amenity != nullptr && room_of(mind, *amenity) != mind.here()) {
            note_whereabouts(mind, offer.at, mind.here());
        }
    }
    for (const Amenity& amenity : mind.briefing.amenities) {
        if (room_of(mind, amenity) != mind.here()) {
            continue;
        }
        for (const std::string& id : amenity.activities) {
            const Activity* activity = mind.briefing.find_activity(id);
            const auto others = std::ranges::count_if(scene.people, [&](const PersonView& person) {
                return person.id != mind.view.self && person.busy &&
                       person.busy->at == amenity.id && person.busy->activity == id;
            });
            set_doubt(mind, amenity.id, "", id,
                      std::ranges::none_of(scene.room.offers, [&](const Offer& offer) {
                          return offer.at == amenity.id && offer.activity == id;
                      }));
            set_doubt(mind, amenity.id, seat, id, activity != nullptr && others >= activity->seats);
        }
    }
}

void observe_people(MindContext& mind) {
    const Scene& scene = mind.view.scene;
    std::erase_if(mind.state.beliefs.sightings, [&](const Sighting& sighting) {
        return sighting.room == mind.here() && scene.find_person(sighting.of) == nullptr &&
               mind.briefing.find_amenity(sighting.of) == nullptr;
    });
    for (const PersonView& person : scene.people) {
        if (person.id != mind.view.self) {
            note_whereabouts(mind, person.id, mind.here());
        }
    }
}

}  // namespace

void start_afresh(MindContext& mind) {
    for (const Amenity& amenity : mind.briefing.amenities) {
        for (const std::string& id : amenity.activities) {
            if (is_odd_job(mind, id)) {
                mind.state.beliefs.doubts.push_back({amenity.id, id, even_odds});
            }
        }
    }
}

void observe(MindContext& mind) {
    observe_amenities(mind);
    observe_people(mind);
    Beliefs& beliefs = mind.state.beliefs;
    if (feelings::emotion(mind, "fear") < wary_fear) {
        beliefs.danger = room_of_feared(mind);
    }
    RouteMap::Detours detours{.avoided =
                                  mind.situation.calls.empty() ? beliefs.danger : EntityId{}};
    for (const Doubt& doubt : beliefs.doubts) {
        if (doubt.of.starts_with(way) && doubt.amount > hopeless) {
            detours.blocked.emplace_back(doubt.at, doubt.of.substr(way.size()));
        }
    }
    mind.routes.look_from(mind.view.scene.room, std::move(detours));
}

EntityId room_of_feared(const MindContext& mind) {
    const Sighting* last = nullptr;
    for (const EntityId& feared : mind.description().fears) {
        if (const Sighting* seen = whereabouts(mind, feared);
            seen != nullptr && (last == nullptr || seen->hours_ago < last->hours_ago)) {
            last = seen;
        }
    }
    return last != nullptr ? last->room : EntityId{};
}

void fade(MindContext& mind, double hours) {
    Beliefs& beliefs = mind.state.beliefs;
    for (Doubt& doubt : beliefs.doubts) {
        const bool is_passing = doubt.of.starts_with(seat) || doubt.of.starts_with(attempt);
        const double least =
            doubt.amount >= even_odds && is_odd_job(mind, doubt.of) ? even_odds : 0;
        doubt.amount = least + faded(doubt.amount - least, hours,
                                     is_passing ? other_half_life : offer_half_life);
    }
    std::erase_if(beliefs.doubts, [](const Doubt& doubt) { return doubt.amount < 0.02; });
    for (Sighting& sighting : beliefs.sightings) {
        sighting.hours_ago += mind.briefing.find_amenity(sighting.of) == nullptr ? hours : 0;
    }
    std::erase_if(beliefs.sightings, [](const Sighting& sighting) {
        return sighting.hours_ago > stale_sighting_hours;
    });
}

double doubt_of(const MindContext& mind, const EntityId& place, const std::string& activity) {
    const auto& doubts = mind.state.beliefs.doubts;
    double most = 0;
    for (const std::string_view kind : {std::string_view(), seat, attempt}) {
        const auto found = find_doubt(doubts, place, kind, activity);
        most = found == doubts.end() ? most : std::max(most, found->amount);
    }
    return most;
}

void give_up_on(MindContext& mind, const EntityId& place, const std::string& activity) {
    set_doubt(mind, place, attempt, activity, true);
}

void give_up_on_way(MindContext& mind, const std::string& direction) {
    set_doubt(mind, mind.here(), way, direction, true);
}

void forget_doubts(MindContext& mind, const std::string& activity) {
    std::erase_if(mind.state.beliefs.doubts, [&](const Doubt& doubt) {
        return doubt.of == activity || doubt.of.ends_with(' ' + activity) ||
               doubt.of.starts_with(way);
    });
}

double worth_of(const MindContext& mind, const EntityId& place) {
    const Measure* known = find_by(mind.state.beliefs.worth, place.value, &Measure::of);
    return known != nullptr ? known->amount : 1;
}

double learn_worth(MindContext& mind, const Amenity& amenity) {
    constexpr double learning_rate = 0.7;
    const double expected = worth_of(mind, amenity.id);
    const double letdown = expected - (amenity.delivers / 100.0);
    if (letdown != 0) {
        amount_in(mind.state.beliefs.worth, amenity.id.value) =
            expected - (learning_rate * letdown);
    }
    return letdown;
}

const Sighting* whereabouts(const MindContext& mind, const EntityId& who) {
    return find_by(mind.state.beliefs.sightings, who, &Sighting::of);
}

void note_whereabouts(MindContext& mind, const EntityId& who, const EntityId& room) {
    auto& sightings = mind.state.beliefs.sightings;
    if (Sighting* found = find_by(sightings, who, &Sighting::of)) {
        *found = {who, room};
    } else if (sightings.size() < limits::opinions_of_a_mind) {
        sightings.push_back({who, room});
    } else {
        *std::ranges::max_element(sightings, {}, &Sighting::hours_ago) = {who, room};
    }
}

EntityId room_of(const MindContext& mind, const Amenity& amenity) {
    const Sighting* seen = whereabouts(mind, amenity.id);
    return seen != nullptr ? seen->room : amenity.room;
}

}  // namespace stanze::agents::beliefs
