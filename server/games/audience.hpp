#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include <boost/container/flat_map.hpp>

#include "server/games/room_snapshot.hpp"
#include "world/game.hpp"

namespace stanze::server {

struct OnlineUser;

// Knows which played characters are in which room, and what each was last shown. From that it works
// out who is told what of an outcome, in one language.
class Audience {
public:
    struct Dispatch {
        std::vector<const OnlineUser*> readers;
        Update update;
    };

    Audience(const world::Game& game, Language language) : game_(game), language_(language) {}

    void add(const EntityId& character, const OnlineUser& player);
    void remove(const EntityId& character);

    View view_of(const EntityId& character) const;
    const std::string& room_name_of(const EntityId& character) const;

    // Meanwhile minds are shown that the game is not running, once their views are next renewed.
    void set_paused(bool is_paused) { is_paused_ = is_paused; }

    // Each character is in at most one dispatch; onlookers in one room share theirs.
    std::vector<Dispatch> dispatch(const world::Outcome& outcome);

    // Is to be called once a second.
    std::vector<Dispatch> sum_up_crowds();

private:
    using Characters = boost::container::flat_map<EntityId, const OnlineUser*>;

    struct Watcher {
        const OnlineUser* player = nullptr;
        EntityId room;
        world::PrivateView shown;
        std::optional<PersonView> self;  // It is kept in a crowd, whose news leaves them out.
    };

    struct Room {
        Room(const world::Game& game, const EntityId& id, Language language)
            : snapshot(game, id, language) {}

        RoomSnapshot snapshot;
        Characters watchers;
    };

    using NewsByRoom = std::map<EntityId, std::optional<News>>;

    world::PrivateView private_view_of(const EntityId& character) const;
    const Crowd* crowd_in(const EntityId& room) const;
    bool has_changed_in_crowd(const EntityId& character, Watcher& watcher) const;
    std::vector<Event> events_for(const EntityId& listener, const EntityId& before,
                                  const EntityId& after, const world::Outcome& outcome) const;
    NewsByRoom gather_news(const world::Outcome& outcome);
    Characters involved_in(const world::Outcome& outcome) const;
    Update update_for(const EntityId& character, const world::Outcome& outcome,
                      const NewsByRoom& news);

    const world::Game& game_;
    Language language_;
    std::unordered_map<EntityId, Watcher> watchers_;
    std::unordered_map<EntityId, Room> rooms_;  // It has only the rooms with a watcher.
    bool is_paused_ = false;
};

}  // namespace stanze::server
