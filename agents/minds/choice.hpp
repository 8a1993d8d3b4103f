#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "agents/minds/psyche.hpp"

namespace stanze::agents {

// To be in a room, and perhaps to do something there.
struct Pursuit {
    enum class Aim : std::uint8_t {
        idle,
        activity,
        wander,
        keep_routine,
        seek_company,
        patrol,
        follow,
        obey,
        flee
    };

    Aim aim = Aim::idle;
    EntityId room;
    const Activity* activity = nullptr;
    EntityId place;
    EntityId partner;

    bool is_work() const {
        return aim == Aim::patrol || (activity != nullptr && !activity->job.empty());
    }
    bool operator==(const Pursuit&) const = default;
};

struct Candidate {
    struct Reason {
        std::string_view why;
        double points = 0;
    };

    Pursuit pursuit;
    double score = 0;
    std::vector<Reason> reasons;

    void add(std::string_view why, double points);
    double points_for(std::string_view why) const;
};

// What bears on a choice besides the mind's lasting state.
struct Circumstances {
    const Pursuit* current = nullptr;
    // What is left of the score that it was chosen for; 0 once a stint is over.
    double promise = 0;
    bool is_unfinished = false;
    std::optional<Pursuit> invitation;
    bool is_addressed = false;  // By a player, who would not like to see it walk off.
};

// All that it believes it could do now, the best first. To be idle is always among them.
std::vector<Candidate> weigh_pursuits(Psyche& psyche, const Circumstances& circumstances);

// For an author: "repair the engine (engine)".
std::string describe(const Psyche& psyche, const Pursuit& pursuit);

}  // namespace stanze::agents
