#include "server/coordinator/audience.hpp"

#include <algorithm>
#include <utility>

namespace stanze::server {
namespace {

using Reach = world::Telling::Reach;

// For a listener who was in one room before the outcome and is in the other after it.
std::vector<Event> events_for(const EntityId& listener, const EntityId& before,
                              const EntityId& after, const world::Outcome& outcome) {
    std::vector<Event> events;
    for (const world::Telling& telling : outcome.tellings) {
        const auto own =
            std::ranges::find(telling.personal, listener, &world::Telling::Wording::listener);
        const bool is_near = telling.room == before || telling.room == after;
        if (own != telling.personal.end()) {
            if (own->is_told) {
                events.push_back(telling.event);
                events.back().text = own->text;
            }
        } else if (telling.reach == Reach::everyone || (telling.reach == Reach::room && is_near)) {
            events.push_back(telling.event);
        }
    }
    return events;
}

}  // namespace

void Audience::add(const EntityId& character) {
    const EntityId room = game_.room_of(character);
    watchers_[character] = {room, game_.inventory(character), game_.story_view(character),
                            game_.situation(character)};
    const auto [stage, is_new] = stages_.try_emplace(room);
    if (is_new) {
        stage->second.scene = game_.scene(room);
    }
    stage->second.watchers.insert(character);
}

void Audience::remove(const EntityId& character) {
    const auto stage = stages_.find(watchers_.at(character).room);
    stage->second.watchers.erase(character);
    if (stage->second.watchers.empty()) {
        stages_.erase(stage);
    }
    watchers_.erase(character);
}

void Audience::clear() {
    watchers_.clear();
    stages_.clear();
}

View Audience::view_of(const EntityId& character) const {
    const Watcher& watcher = watchers_.at(character);
    const Stage& stage = stages_.at(watcher.room);
    View view{character, stage.scene,   watcher.inventory,
              stage.seq, watcher.story, watcher.situation};
    if (view.story) {
        view.scene.room.name = view.story->place;
    }
    return view;
}

std::vector<Audience::Dispatch> Audience::dispatch(const world::Outcome& outcome) {
    const NewsByRoom news = gather_news(outcome);
    const std::set<EntityId> involved = involved_in(outcome);
    std::vector<Dispatch> dispatches;
    for (const auto& [room, item] : news) {
        Dispatch crowd;
        std::ranges::set_difference(stages_.at(room).watchers, involved,
                                    std::back_inserter(crowd.characters));
        if (!crowd.characters.empty()) {
            crowd.update = {.news = item, .events = events_for({}, room, room, outcome)};
            dispatches.push_back(std::move(crowd));
        }
    }
    for (const EntityId& character : involved) {
        if (Update update = update_for(character, outcome, news); update != Update{}) {
            dispatches.push_back({{character}, std::move(update)});
        }
    }
    return dispatches;
}

// An entry for each watched room that hears anything; it is empty if nothing happened there.
Audience::NewsByRoom Audience::gather_news(const world::Outcome& outcome) {
    NewsByRoom news;
    const auto publish = [&](const EntityId& room, Stage& stage, SceneChange change) {
        if (auto& item = news[room]; !item) {
            item = News{room, ++stage.seq, std::move(change)};
        }
    };
    for (const EntityId& room : std::set(outcome.rooms.begin(), outcome.rooms.end())) {
        if (const auto stage = stages_.find(room); stage != stages_.end()) {
            const Scene before = std::exchange(stage->second.scene, game_.scene(room));
            if (before != stage->second.scene) {
                publish(room, stage->second, difference(before, stage->second.scene));
            }
        }
    }
    for (const world::Telling& telling : outcome.tellings) {
        if (telling.reach == Reach::everyone) {
            for (const auto& [room, stage] : stages_) {
                news.try_emplace(room);
            }
        } else if (telling.reach == Reach::room && stages_.contains(telling.room)) {
            publish(telling.room, stages_.at(telling.room), {});
        }
    }
    return news;
}

std::set<EntityId> Audience::involved_in(const world::Outcome& outcome) const {
    std::set<EntityId> involved(outcome.characters.begin(), outcome.characters.end());
    for (const world::Telling& telling : outcome.tellings) {
        for (const auto& wording : telling.personal) {
            involved.insert(wording.listener);
        }
    }
    std::erase_if(involved, [this](const EntityId& id) { return !watchers_.contains(id); });
    return involved;
}

Update Audience::update_for(const EntityId& character, const world::Outcome& outcome,
                            const NewsByRoom& news) {
    Watcher& watcher = watchers_.at(character);
    const EntityId room = game_.room_of(character);
    Update update{.events = events_for(character, watcher.room, room, outcome)};
    if (room != watcher.room) {
        remove(character);
        add(character);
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
        if (auto story = game_.story_view(character); story && story != watcher.story) {
            const bool is_renamed = !watcher.story || story->place != watcher.story->place;
            update.story = watcher.story = std::move(story);
            if (is_renamed) {
                return {.view = view_of(character), .events = std::move(update.events)};
            }
        }
    }
    return update;
}

}  // namespace stanze::server
