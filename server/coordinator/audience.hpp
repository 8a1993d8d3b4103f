#pragma once

#include <map>
#include <set>
#include <unordered_map>
#include <vector>

#include "world/game.hpp"

namespace stanze::server {

// Knows which played characters are in which room, and what each was last shown. From that it works
// out who is told what of an outcome.
class Audience {
public:
    struct Dispatch {
        std::vector<EntityId> characters;
        Update update;
    };

    explicit Audience(const world::Game& game) : game_(game) {}

    void add(const EntityId& character);
    void remove(const EntityId& character);
    void clear();

    View view_of(const EntityId& character) const;

    // Each character is in at most one dispatch; onlookers in one room share theirs.
    std::vector<Dispatch> dispatch(const world::Outcome& outcome);

private:
    struct Watcher {
        EntityId room;
        std::vector<ThingView> inventory;
        std::optional<StoryView> story;
        std::optional<Situation> situation;
    };

    struct Stage {
        Scene scene;
        std::uint64_t seq = 0;
        std::set<EntityId> watchers;
    };

    using NewsByRoom = std::map<EntityId, std::optional<News>>;

    NewsByRoom gather_news(const world::Outcome& outcome);
    std::set<EntityId> involved_in(const world::Outcome& outcome) const;
    Update update_for(const EntityId& character, const world::Outcome& outcome,
                      const NewsByRoom& news);

    const world::Game& game_;
    std::unordered_map<EntityId, Watcher> watchers_;
    std::unordered_map<EntityId, Stage> stages_;  // Only for rooms with a watcher.
};

}  // namespace stanze::server
