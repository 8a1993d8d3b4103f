#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "tests/support/worlds.hpp"
#include "world/native/native_game.hpp"

namespace stanze::tests {

// A game with three players, p0, p1 and p2, and the facts that a store would hold for it.
class Table {
public:
    explicit Table(world::World loaded, const std::vector<Fact>& saved = {},
                   world::NativeGame::Options options = {})
        : world_(std::move(loaded)), game_(world_, std::move(options)) {
        game_.restore(saved, {});
        keep({.facts = saved});
        for (int player = 0; player < 3; ++player) {
            keep(game_.enter(id(player), "p" + std::to_string(player)));
        }
        last_ = game_.greet(id(0));
        keep(last_);
    }

    static EntityId id(int player) { return {'@' + std::to_string(player)}; }

    // What the player reads in answer.
    std::string type(const std::string& line, int player = 0) { return act(Line{line}, player); }

    std::string act(const Input& input, int player = 0) {
        last_ = game_.play(id(player), input).value_or(world::Outcome{});
        keep(last_);
        return read_by(player);
    }

    // Types each line, and returns the answer to the last.
    std::string play(const std::vector<std::string>& lines, int player = 0) {
        std::string answer;
        for (const std::string& line : lines) {
            answer = type(line, player);
        }
        return answer;
    }

    // What player 0 reads meanwhile.
    std::string let_pass(int seconds) {
        std::string read;
        for (int second = 0; second < seconds; ++second) {
            last_ = game_.tick(now_ += std::chrono::seconds(1));
            keep(last_);
            read += (read.empty() || read_by(0).empty() ? "" : "\n") + read_by(0);
        }
        return read;
    }

    void leave(int player) { keep(game_.leave(id(player))); }

    // What the player reads on coming back, under this name if there is one.
    std::string enter(int player, const std::string& name = "") {
        keep(game_.enter(id(player), name.empty() ? "p" + std::to_string(player) : name));
        return note(game_.greet(id(player)), player);
    }

    // For an outcome that the game was asked for directly.
    std::string note(world::Outcome outcome, int reader = 0) {
        last_ = std::move(outcome);
        keep(last_);
        return read_by(reader);
    }

    const world::Outcome& last() const { return last_; }

    // Of the last command.
    std::string read_by(int player) const {
        std::vector<Event> events;
        for (const world::Notification& notification : last_.notifications) {
            const bool is_near = notification.reach == world::Notification::Reach::everyone ||
                                 (notification.reach == world::Notification::Reach::room &&
                                  notification.room == game_.room_of(id(player)));
            events.push_back({.text = is_near ? notification.event.text : ""});
            for (const auto& [listener, text, is_told] : notification.personal) {
                events.back().text = listener == id(player) ? text : events.back().text;
            }
        }
        return text_of(events);
    }

    // Those of the last command that are of this kind.
    std::vector<Event> events(EventKind kind) const {
        std::vector<Event> found;
        for (const world::Notification& notification : last_.notifications) {
            if (notification.event.kind == kind) {
                found.push_back(notification.event);
            }
        }
        return found;
    }

    Scene scene(int player = 0) const { return game_.scene(game_.room_of(id(player)), in_english); }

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
            if (!fact.value) {
                facts_.erase({fact.aspect, fact.subject, fact.item});
            }
        }
    }

    world::World world_;
    world::NativeGame game_;
    world::Outcome last_;
    std::chrono::sys_seconds now_;
    std::map<std::tuple<std::string, std::string, std::string>, Fact> facts_;
};

// A world of a hall and a yard to its east, with these further keys.
inline world::World hall_with(const std::string& keys) {
    return world_from(
        R"({"format": 1, "title": "T", "start": "hall", "rooms": {
            "hall": {"name": "Hall", "exits": {"east": "yard"}},
            "yard": {"name": "Yard", "exits": {"west": "hall"}}}, )" +
        keys + "}");
}

}  // namespace stanze::tests
