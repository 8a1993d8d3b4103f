#pragma once

#include <optional>
#include <vector>

#include "world/matching/itinerary.hpp"
#include "world/matching/landmarks.hpp"
#include "world/matching/nouns.hpp"
#include "world/matching/way_words.hpp"

namespace stanze::world {

using Walk = Result<std::vector<Action>, Refusal>;

// A Wayfinder turns an itinerary into steps. A place counts for more than a route, and a route for
// more than a heading. It uses only what the player has seen or been told.
class Wayfinder {
public:
    Wayfinder(const State& state, Ref actor, const ParserMemory& memory, const Nouns& nouns,
              Gait gait, Itinerary itinerary);

    // It gives nothing if the words may be about something other than going anywhere.
    std::optional<Walk> walk() const;

    // In "go ask Nan about the cheese", these are the words from "ask" on. They may be empty.
    WordSpan errand() const;
    // Returns the steps to whom or what the errand is about, unless that is here or unknown.
    std::vector<Action> steps_for_errand() const;

private:
    using Leg = Itinerary::Leg;

    const Leg* first_leg(Leg::Role role) const;
    Ref thing_called(WordSpan name) const;
    bool is_a_way(WordSpan name) const;
    bool suits_gait() const;
    std::vector<Words> names_in(const Leg& leg) const;
    std::vector<Action> step(const std::string& direction) const;
    const Exit* onward_among(Exits exits) const;

    // These are in wayfinder_places.cpp.
    std::optional<Walk> walk_to(const Leg& leg) const;
    std::optional<Walk> walk_to(WordSpan name) const;
    std::vector<Action> steps_afar(WordSpan name) const;
    std::vector<Action> steps_as_described_elsewhere(WordSpan name) const;
    const Exit* exit_by(WordSpan name, bool is_route) const;
    Exits exits_described(WordSpan name, Ref thing) const;

    std::optional<Walk> walk_with(const Leg& leg) const;
    std::optional<Walk> walk_along(const Leg& leg) const;
    std::optional<Walk> walk_by_heading() const;
    std::optional<Walk> walk_by_gait() const;
    std::optional<Walk> walk_without_goal(const Leg& goal) const;
    const Direction* slope() const;
    std::string way_with_slope(const Direction& slope) const;

    const State& state_;
    Ref actor_;
    Ref room_;
    const ParserMemory& memory_;
    const Nouns& nouns_;
    Tongues tongues_;
    Gait gait_;
    Itinerary itinerary_;
    WordSpan errand_;
};

}  // namespace stanze::world
