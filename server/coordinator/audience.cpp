#include "server/coordinator/audience.hpp"

#include <algorithm>
#include <utility>

#include <boost/container/flat_set.hpp>

namespace stanze::server {
namespace {

using Reach = world::Telling::Reach;

std::vector<Visitor*> players_of(const auto& characters) {
    std::vector<Visitor*> players;
    players.reserve(characters.size());
    for (const auto& [character, player] : characters) {
        players.push_back(player);
    }
    return players;
}

}  // namespace

void Audience::add(const EntityId& character, Visitor& player) {
    const EntityId room = game_.room_of(character);
    watchers_[character] = {&player, room, game_.inventory(character), game_.story_view(character),
                            game_.situation(character)};
    rooms_.try_emplace(room, game_, room).first->second.watchers.emplace(character, &player);
    has_changed_in_crowd(character, watchers_.at(character));
}

void Audience::remove(const EntityId& character) {
    const auto room = rooms_.find(watchers_.at(character).room);
    room->second.watchers.erase(character);
    if (room->second.watchers.empty()) {
        rooms_.erase(room);
    }
    watchers_.erase(character);
}

View Audience::view_of(const EntityId& character) const {
    const Watcher& watcher = watchers_.at(character);
    const Stage& stage = rooms_.at(watcher.room).stage;
    View view{character,     stage.scene_for(character), watcher.inventory, stage.seq(),
              watcher.story, watcher.situation};
    if (view.story) {
        view.scene.room.name = view.story->place;
    }
    return view;
}

std::vector<Audience::Dispatch> Audience::dispatch(const world::Outcome& outcome) {
    const NewsByRoom news = gather_news(outcome);
    const Characters involved = involved_in(outcome);
    std::vector<Dispatch> dispatches;
    dispatches.reserve(news.size() + involved.size());
    for (const auto& [room, item] : news) {
        Dispatch shared{players_of(rooms_.at(room).watchers)};
        for (const auto& [character, player] : involved) {
            std::erase(shared.readers, player);
        }
        if (!shared.readers.empty()) {
            shared.update = {.news = item, .events = events_for({}, room, room, outcome)};
            dispatches.push_back(std::move(shared));
        }
    }
    for (const auto& [character, player] : involved) {
        if (Update update = update_for(character, outcome, news); update != Update{}) {
            dispatches.push_back({{player}, std::move(update)});
        }
    }
    return dispatches;
}

std::vector<Audience::Dispatch> Audience::sum_up_crowds() {
    std::vector<Dispatch> dispatches;
    for (auto& [id, room] : rooms_) {
        if (auto summary = room.stage.sum_up_crowd()) {
            dispatches.push_back({players_of(room.watchers), std::move(*summary)});
        }
    }
    return dispatches;
}

const Crowd* Audience::crowd_in(const EntityId& room) const {
    const auto watched = rooms_.find(room);
    return watched == rooms_.end() ? nullptr : watched->second.stage.crowd();
}

// Since the last call.
bool Audience::has_changed_in_crowd(const EntityId& character, Watcher& watcher) const {
    const Crowd* crowd = crowd_in(watcher.room);
    const PersonView* self = crowd != nullptr ? crowd->find(character) : nullptr;
    const auto before =
        std::exchange(watcher.self, self != nullptr ? std::optional(*self) : std::nullopt);
    return self != nullptr && before != *self;
}

// For a listener who was in one room before the outcome and is in the other after it.
std::vector<Event> Audience::events_for(const EntityId& listener, const EntityId& before,
                                        const EntityId& after,
                                        const world::Outcome& outcome) const {
    std::vector<Event> events;
    events.reserve(outcome.tellings.size());
    for (const world::Telling& telling : outcome.tellings) {
        const auto own =
            std::ranges::find(telling.personal, listener, &world::Telling::Wording::listener);
        const bool is_near = telling.reach == Reach::room &&
                             (telling.room == before || telling.room == after) &&
                             (!Crowd::drowns(telling) || crowd_in(telling.room) == nullptr);
        if (own != telling.personal.end()) {
            if (own->is_told) {
                events.push_back(telling.event);
                events.back().text = own->text;
            }
        } else if (telling.reach == Reach::everyone || is_near) {
            events.push_back(telling.event);
        }
    }
    if (const Crowd* crowd = crowd_in(after)) {
        for (Event& event : events) {
            const PersonView* actor = crowd->find(event.actor);
            event.name = actor != nullptr ? actor->name : event.name;
        }
    }
    return events;
}

// An entry for each watched room that hears anything; it is empty if nothing happened there.
Audience::NewsByRoom Audience::gather_news(const world::Outcome& outcome) {
    NewsByRoom news;
    const auto publish = [&](const EntityId& room, Stage& stage, SceneChange change) {
        if (auto& item = news[room]; !item) {
            item = stage.publish(std::move(change));
        }
    };
    for (const EntityId& room :
         boost::container::flat_set<EntityId>(outcome.rooms.begin(), outcome.rooms.end())) {
        if (const auto watched = rooms_.find(room); watched != rooms_.end()) {
            Stage& stage = watched->second.stage;
            if (SceneChange change = stage.catch_up(outcome); change != SceneChange{}) {
                publish(room, stage, std::move(change));
            }
        }
    }
    for (const world::Telling& telling : outcome.tellings) {
        if (telling.reach == Reach::everyone) {
            for (const auto& [room, watched] : rooms_) {
                news.try_emplace(room);
            }
        } else if (telling.reach == Reach::room && rooms_.contains(telling.room)) {
            Stage& stage = rooms_.at(telling.room).stage;
            if (stage.crowd() != nullptr && Crowd::drowns(telling)) {
                stage.crowd()->count(telling.event);
            } else {
                publish(telling.room, stage, {});
            }
        }
    }
    return news;
}

Audience::Characters Audience::involved_in(const world::Outcome& outcome) const {
    Characters involved;
    const auto involve = [&](const EntityId& character) {
        if (const auto watcher = watchers_.find(character); watcher != watchers_.end()) {
            involved.emplace(character, watcher->second.player);
        }
    };
    std::ranges::for_each(outcome.characters, involve);
    for (const world::Telling& telling : outcome.tellings) {
        std::ranges::for_each(telling.personal, involve, &world::Telling::Wording::listener);
    }
    return involved;
}

Update Audience::update_for(const EntityId& character, const world::Outcome& outcome,
                            const NewsByRoom& news) {
    Watcher& watcher = watchers_.at(character);
    const EntityId room = game_.room_of(character);
    Update update{.events = events_for(character, watcher.room, room, outcome)};
    if (room != watcher.room) {
        Visitor& player = *watcher.player;
        remove(character);
        add(character, player);
        update.view = view_of(character);
        return update;
    }
    if (const auto item = news.find(room); item != news.end()) {
        update.news = item->second;
    }
    if (std::ranges::count(outcome.characters, character) > 0) {
        if (auto inventory = game_.inventory(character); inventory != watcher.inventory) {
            update.inventory = watcher.inventory = std::move(inventory);
        }
        if (auto situation = game_.situation(character); situation != watcher.situation) {
            update.situation = watcher.situation = std::move(situation);
        }
        bool needs_view = has_changed_in_crowd(character, watcher);
        if (auto story = game_.story_view(character); story && story != watcher.story) {
            needs_view = needs_view || !watcher.story || story->place != watcher.story->place;
            update.story = watcher.story = std::move(story);
        }
        if (needs_view) {
            return {.view = view_of(character), .events = std::move(update.events)};
        }
    }
    return update;
}

}  // namespace stanze::server
