#include "agents/minds/choice.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "agents/minds/beliefs.hpp"
#include "agents/minds/feelings.hpp"
#include "agents/minds/relationships.hpp"
#include "schema/minds/vocabulary.hpp"

namespace stanze::agents {
namespace {

using Aim = Pursuit::Aim;

// These are on one scale with needs, which give up to 100, and 100 more when they are desperate.
namespace points {
constexpr double alarm = 1000;
constexpr double order_in_alarm = 2000;
constexpr double shelter = 400;
constexpr double flight = 200;
constexpr double standing_by = 150;
constexpr double order = 125;
constexpr double routine = 45;
constexpr double shift = 42;
constexpr double first_job = 14;
constexpr double following = 30;
constexpr double bedtime = 22;
constexpr double taste = 16;
constexpr double invitation = 14;
constexpr double pastime = 9;
constexpr double persistence = 12;
constexpr double habit = 4;
constexpr double wandering = 3;
constexpr double step = -1.5;
constexpr double walking_off = -70;
constexpr double dread = -400;
}  // namespace points

constexpr double mild_need = 25;
constexpr double fear_to_flee = 45;

// A need weighs by its square, so the worst is seen to first.
double relief(double level, double gain) {
    const double after = std::clamp(level - gain, 0.0, 100.0);
    const double desperation =
        gain > 0 ? 4 * std::max(0.0, level - 75) * std::min(1.0, gain / 30) : 0;
    return (((level * level) - (after * after)) / 100) + desperation;
}

// This lists every pursuit that is open to the mind, and adds up the reasons for each.
class Chooser {
public:
    Chooser(MindContext& mind, const Circumstances& circumstances)
        : mind_(mind),
          circumstances_(circumstances),
          assignment_(mind.state.assignment.value_or(Assignment{})) {}

    std::vector<Candidate> weigh() && {
        add_idling();
        add_activities();
        add_company();
        add_rounds();
        add_orders();
        add_flight();
        std::ranges::stable_sort(candidates_, std::greater{}, &Candidate::score);
        return std::move(candidates_);
    }

private:
    double need(const std::string& id) const { return amount_of(mind_.state.feelings.needs, id); }
    bool is_current(const Pursuit& pursuit) const {
        return circumstances_.current != nullptr && *circumstances_.current == pursuit;
    }
    bool is_under_way(Aim aim) const {
        return circumstances_.is_unfinished && circumstances_.current->aim == aim;
    }

    // It likes to be up an hour before its shift.
    bool is_bedtime() const {
        constexpr int day = 24;
        const auto& shift = mind_.situation.shift;
        const int up = shift ? shift->from + day - 1 : day + 6;
        return Hours{(up - 8) % day, up % day}.cover(mind_.situation.hour);
    }

    // Returns how many of its jobs come before this one, or nothing if it is not its job.
    std::optional<double> rank_of(const std::string& job) const {
        const auto& jobs = mind_.situation.jobs;
        const auto found = std::ranges::find(jobs, job);
        return found == jobs.end() ? std::nullopt : std::optional<double>(found - jobs.begin());
    }

    void offer(Candidate candidate, double doubt = 0) {
        const Pursuit& pursuit = candidate.pursuit;
        const RouteMap::Way* way = mind_.routes.way_to(pursuit.room);
        if (way == nullptr) {
            return;
        }
        candidate.add("distance", points::step * way->steps);
        candidate.add("doubt", -doubt * std::max(0.0, candidate.score));
        if (pursuit.room == mind_.state.beliefs.danger) {
            const bool has_feared =
                pursuit.room == beliefs::room_of_feared(mind_) && way->steps > 0;
            candidate.add("danger", has_feared ? points::dread : -feelings::emotion(mind_, "fear"));
        }
        if (circumstances_.is_addressed && way->steps > 0) {
            candidate.add("manners", points::walking_off);
        } else if (is_current(pursuit) && circumstances_.is_unfinished) {
            candidate.add(
                "persistence",
                points::persistence + std::max(0.0, circumstances_.promise - candidate.score));
        } else if (is_current(pursuit) && pursuit.activity != nullptr) {
            candidate.add("persistence", points::habit);
        }
        candidates_.push_back(std::move(candidate));
    }

    void offer(const Pursuit& pursuit, std::string_view why, double worth) {
        Candidate candidate{pursuit};
        candidate.add(why, worth);
        offer(std::move(candidate));
    }

    void add_idling() {
        const bool is_called =
            std::ranges::any_of(mind_.situation.calls, [&](const std::string& id) {
                const Activity* activity = mind_.briefing.find_activity(id);
                return activity != nullptr && rank_of(activity->job);
            });
        offer({Aim::idle, mind_.here()}, "alarm", is_called ? points::standing_by : 0);
        const auto& rooms = mind_.routes.reachable();
        const auto neighbours = static_cast<std::size_t>(std::ranges::count_if(
            rooms, [&](const EntityId& room) { return mind_.routes.way_to(room)->steps == 1; }));
        if (is_under_way(Aim::wander)) {
            offer(*circumstances_.current, "restlessness", points::wandering);
        } else if (neighbours > 0) {
            offer({Aim::wander, rooms[1 + mind_.pick_below(neighbours)]}, "restlessness",
                  points::wandering + mind_.trait(&Personality::openness));
        }
    }

    void add_duty(Candidate& candidate) const {
        candidate.add("shift", points::shift * (mind_.situation.shift ? 1 : 0.4) *
                                   (1 + (0.3 * mind_.trait(&Personality::conscientiousness))));
        candidate.add(built_in::duty, need(built_in::duty) * need(built_in::duty) / 150);
    }

    // Adds the reasons that would have it do this, whether it wants to or not.
    void add_obligations(Candidate& candidate) const {
        const Activity& activity = *candidate.pursuit.activity;
        const auto rank = rank_of(activity.job);
        const auto& calls = mind_.situation.calls;
        const auto call = std::ranges::find(calls, activity.id);
        if (call != calls.end() && (rank || activity.job.empty())) {
            candidate.add("alarm", (rank ? points::alarm : points::shelter) -
                                       (15 * static_cast<double>(call - calls.begin())));
        }
        if (assignment_.activity == activity.id) {
            candidate.add("order", calls.empty() ? points::order : points::order_in_alarm);
        }
        if (rank && (mind_.is_on_duty() || call != calls.end())) {
            add_duty(candidate);
            candidate.add("priority",
                          points::first_job * (1 - *rank) * (call != calls.end() ? 3 : 1));
        }
        if (std::ranges::any_of(mind_.description().routine, [&](const Habit& habit) {
                return habit.activity == activity.id && habit.hours.cover(mind_.situation.hour) &&
                       (habit.room.empty() || habit.room == candidate.pursuit.room);
            })) {
            candidate.add("routine", points::routine);
        }
    }

    // Adds the reasons of its own, and returns false if it has no wish to do this.
    bool add_wishes(Candidate& candidate) const {
        const Pursuit& pursuit = candidate.pursuit;
        const Activity& activity = *pursuit.activity;
        const Amenity* amenity = mind_.briefing.find_amenity(pursuit.place);
        const bool is_a_nap = activity.asleep && !is_bedtime();
        candidate.add("bedtime", activity.asleep ? points::bedtime * (is_a_nap ? -1 : 1) : 0);
        bool meets_a_need = false;
        bool is_wanted = false;
        for (const auto& [id, level] : mind_.state.feelings.needs) {
            const double promised = amount_of(activity.satisfies, id);
            candidate.add(
                id, relief(level, promised * (promised > 0 ? beliefs::worth_of(mind_, pursuit.place)
                                                           : 1)));
            meets_a_need = meets_a_need || promised > 0;
            is_wanted = is_wanted ||
                        (promised > 0 && level >= (is_a_nap ? feelings::pressing_need : mild_need));
        }
        const bool is_pastime =
            mind_.description().personality && !meets_a_need && activity.job.empty() &&
            (!activity.qualities.empty() || (amenity != nullptr && !amenity->qualities.empty()));
        candidate.add("pastime", is_pastime ? points::pastime : 0);
        candidate.add("taste", points::taste * mind_.liking_for(activity, pursuit.place) *
                                   (activity.job.empty() ? 1 : 0.25));
        candidate.add("boredom", -(7 + (3 * mind_.trait(&Personality::openness))) *
                                     amount_of(mind_.state.feelings.boredom, activity.id) *
                                     (is_pastime ? 1 : 0));
        return activity.job.empty() && (is_wanted || is_pastime);
    }

    void add_activity(const Pursuit& pursuit, double doubt) {
        Candidate candidate{pursuit};
        add_obligations(candidate);
        const bool is_obliged = !candidate.reasons.empty();
        const bool is_asked = circumstances_.invitation == pursuit;
        const bool is_begun =
            is_current(pursuit) && circumstances_.is_unfinished && pursuit.activity->job.empty();
        if (!add_wishes(candidate) && !is_obliged && !is_asked && !is_begun) {
            return;
        }
        candidate.add("urgency", pursuit.activity->urgency);
        if (!pursuit.partner.empty()) {
            candidate.add("opinion", relationships::opinion_of(mind_, pursuit.partner) / 6);
            candidate.add("invitation",
                          is_asked ? points::invitation *
                                         (1 + (0.6 * mind_.trait(&Personality::agreeableness)))
                                   : 0);
        }
        offer(std::move(candidate), doubt);
    }

    bool might_join(const PersonView& person) const {
        if (person.id == mind_.view.self || person.mood.empty()) {
            return false;
        }
        if (!person.busy || person.busy->with == mind_.view.self) {
            return true;
        }
        const Activity* theirs = mind_.briefing.find_activity(person.busy->activity);
        return person.busy->with.empty() && !person.busy->asleep && theirs != nullptr &&
               theirs->job.empty();
    }

    // It asks only those whom it can see, and only where it is.
    void add_with_partners(Pursuit pursuit) {
        if (pursuit.room != mind_.here() || !mind_.description().personality) {
            return;
        }
        for (const PersonView& person : mind_.view.scene.people) {
            pursuit.partner = person.id;
            const bool is_asked = circumstances_.invitation == pursuit;
            const double doubt = is_asked ? 0 : beliefs::doubt_of(mind_, person.id, built_in::chat);
            if (is_asked || (might_join(person) && doubt <= beliefs::hopeless)) {
                add_activity(pursuit, doubt);
            }
        }
    }

    void add_activities() {
        for (const Amenity& amenity : mind_.briefing.amenities) {
            const EntityId room = beliefs::room_of(mind_, amenity);
            for (const std::string& id : amenity.activities) {
                const Pursuit pursuit{Aim::activity, room, mind_.briefing.find_activity(id),
                                      amenity.id};
                const double doubt = beliefs::doubt_of(mind_, amenity.id, id);
                if (pursuit.activity == nullptr || doubt > beliefs::hopeless) {
                    continue;
                }
                if (pursuit.activity->together) {
                    add_with_partners(pursuit);
                } else {
                    add_activity(pursuit, doubt);
                }
            }
        }
    }

    void add_company() {
        const Activity* chat = mind_.briefing.find_activity(built_in::chat);
        if (chat == nullptr) {
            return;
        }
        add_with_partners({Aim::activity, mind_.here(), chat});
        const double longing =
            relief(need(built_in::company), amount_of(chat->satisfies, built_in::company));
        if (need(built_in::company) < 2 * mild_need) {
            return;
        }
        for (const EntityId& room : mind_.routes.reachable()) {
            const auto seen_there =
                std::ranges::count(mind_.state.beliefs.sightings, room, &Sighting::room);
            const double doubt = beliefs::doubt_of(mind_, room, built_in::chat);
            if (room != mind_.here() && seen_there > 0 && doubt < beliefs::hopeless / 4) {
                offer({Aim::seek_company, room}, built_in::company,
                      std::min(longing / 2, points::shift / 2));
            }
        }
    }

    void add_rounds() {
        const MindDescription& description = mind_.description();
        for (const Habit& habit : description.routine) {
            if (habit.activity.empty() && habit.hours.cover(mind_.situation.hour)) {
                offer({Aim::keep_routine, habit.room}, "routine", points::routine);
            }
        }
        const std::size_t first = static_cast<std::size_t>(std::max(mind_.state.patrol_step, 0));
        for (std::size_t skipped = 0; mind_.is_on_duty() && skipped < description.patrol.size();
             ++skipped) {
            if (const EntityId& room =
                    description.patrol[(first + skipped) % description.patrol.size()];
                mind_.routes.way_to(room) != nullptr) {
                Candidate candidate{{Aim::patrol, room}};
                add_duty(candidate);
                offer(std::move(candidate));
                break;
            }
        }
        add_following(description.follows, "following", points::following);
    }

    void add_following(const EntityId& leader, std::string_view why, double worth) {
        if (const Sighting* seen = beliefs::whereabouts(mind_, leader)) {
            offer({.aim = Aim::follow, .room = seen->room, .place = leader}, why, worth);
        }
    }

    void add_orders() {
        if (assignment_.kind == order::follow) {
            add_following(assignment_.from, "order", points::order);
        } else if (!assignment_.room.empty()) {
            offer({Aim::obey, assignment_.room}, "order", points::order);
        }
    }

    void add_flight() {
        const EntityId& danger = mind_.state.beliefs.danger;
        const auto is_near = [&](const EntityId& room) {
            return room == danger || mind_.routes.are_neighbours(room, danger);
        };
        if (danger.empty() || feelings::emotion(mind_, "fear") < fear_to_flee) {
            return;
        }
        const auto& rooms = mind_.routes.reachable();
        auto refuge = std::ranges::find_if_not(rooms, is_near);
        if (refuge == rooms.end()) {
            refuge =
                std::ranges::find_if(rooms, [&](const EntityId& room) { return room != danger; });
        }
        if (refuge != rooms.end() && (*refuge != mind_.here() || is_under_way(Aim::flee))) {
            offer({Aim::flee, *refuge}, "fear", points::flight);
        }
    }

    MindContext& mind_;
    const Circumstances& circumstances_;
    Assignment assignment_;
    std::vector<Candidate> candidates_;
};

}  // namespace

void Candidate::add(std::string_view why, double points) {
    constexpr std::size_t usual_reasons = 6;
    if (points != 0) {
        score += points;
        reasons.reserve(usual_reasons);
        reasons.push_back({why, points});
    }
}

double Candidate::points_for(std::string_view why) const {
    const auto found = std::ranges::find(reasons, why, &Reason::why);
    return found == reasons.end() ? 0 : found->points;
}

std::vector<Candidate> weigh_pursuits(MindContext& mind, const Circumstances& circumstances) {
    return Chooser(mind, circumstances).weigh();
}

std::string describe(const MindContext& mind, const Pursuit& pursuit) {
    if (pursuit.activity != nullptr) {
        return fmt::format("{}{}{}", pursuit.activity->name,
                           pursuit.place.empty() ? "" : " at " + pursuit.place.value,
                           pursuit.partner.empty() ? "" : " with " + pursuit.partner.value);
    }
    static const std::map<Aim, std::string_view> phrases{
        {Aim::idle, "idle in"},       {Aim::wander, "wander to"},
        {Aim::keep_routine, "be in"}, {Aim::seek_company, "look for company in"},
        {Aim::patrol, "patrol"},      {Aim::follow, "follow to"},
        {Aim::obey, "wait in"},       {Aim::flee, "flee to"},
        {Aim::activity, ""}};
    return fmt::format("{} {}", phrases.at(pursuit.aim), mind.routes.name_of(pursuit.room));
}

}  // namespace stanze::agents
