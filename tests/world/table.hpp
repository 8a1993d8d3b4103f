#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "tests/support/worlds.hpp"
#include "world/native_game.hpp"

namespace stanze::tests {

// A game with three players, p0, p1 and p2, and the facts that a store would hold for it.
class Table {
public:
    explicit Table(world::World loaded, const std::vector<Fact>& saved = {})
        : world_(std::move(loaded)), game_(world_) {
        game_.restore(saved);
        keep({.facts = saved});
        for (int player = 0; player < 3; ++player) {
            keep(game_.enter(id(player), "p" + std::to_string(player)));
        }
    }

    static EntityId id(int player) { return {'@' + std::to_string(player)}; }

    // What the player reads in answer.
    std::string type(const std::string& line, int player = 0) { return act(Line{line}, player); }

    std::string act(const Input& input, int player = 0) {
        last_ = game_.play(id(player), input).value_or(world::Outcome{});
        keep(last_);
        return read_by(player);
    }

    // Of the last command.
    std::string read_by(int player) const {
        std::vector<Event> events;
        for (const world::Telling& telling : last_.tellings) {
            const bool is_near = telling.reach == world::Telling::Reach::everyone ||
                                 telling.room == game_.room_of(id(player));
            events.push_back({.text = is_near ? telling.event.text : ""});
            for (const auto& [listener, text] : telling.personal) {
                events.back().text = listener == id(player) ? text : events.back().text;
            }
        }
        return text_of(events);
    }

    std::vector<Fact> facts() const {
        std::vector<Fact> all;
        all.reserve(facts_.size());
        for (const auto& [key, fact] : facts_) {
            all.push_back(fact);
        }
        return all;
    }

    world::NativeGame& game() { return game_; }

private:
    void keep(const world::Outcome& outcome) {
        for (const Fact& fact : outcome.facts) {
            facts_[{fact.aspect, fact.subject, fact.item}] = fact;
        }
    }

    world::World world_;
    world::NativeGame game_;
    world::Outcome last_;
    std::map<std::tuple<std::string, std::string, std::string>, Fact> facts_;
};

// A world of one hall, with these further keys.
inline world::World hall_with(const std::string& keys) {
    return world_from(
        R"({"format": 1, "title": "T", "start": "hall", "rooms": {"hall": {"name": "Hall"}}, )" +
        keys + "}");
}

}  // namespace stanze::tests
