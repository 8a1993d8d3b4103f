#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "agents/minds/context.hpp"

namespace stanze::agents {

// A pursuit is something that a mind can choose: to be in a room, and perhaps to act there.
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

// A candidate is a pursuit with its score, which is the sum of its reasons.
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

// These bear on a choice, besides the mind's lasting state.
struct Circumstances {
    const Pursuit* current = nullptr;
    // This is what is left of the current pursuit's score. It is 0 once a stint is over.
    double promise = 0;
    bool is_unfinished = false;
    std::optional<Pursuit> invitation;
    bool is_addressed = false;  // A player is talking to it, so it should not walk off.
};

// Scores all that the mind believes it could do now, the best first. Idling is always there.
std::vector<Candidate> weigh_pursuits(MindContext& mind, const Circumstances& circumstances);

// Words a pursuit for `stanze minds`, as in "repair at engine".
std::string describe(const MindContext& mind, const Pursuit& pursuit);

}  // namespace stanze::agents
