#include "server/games/audience.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace stanze::server {
namespace {

using Reach = world::Notification::Reach;

std::vector<const OnlineUser*> players_of(const auto& characters) {
    std::vector<const OnlineUser*> players;
    players.reserve(characters.size());
    for (const auto& [character, player] : characters) {
        players.push_back(player);
    }
    return players;
}

}  // namespace

void Audience::add(const EntityId& character, const OnlineUser& player) {
    const EntityId room = game_.room_of(character);
    watchers_[character] = {&player, room, private_view_of(character)};
    rooms_.try_emplace(room, game_, room, language_)
        .first->second.watchers.emplace(character, &player);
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
    const RoomSnapshot& snapshot = rooms_.at(watcher.room).snapshot;
    // A countdown has gone on since it was last shown.
    View view{character,
              snapshot.scene_for(character),
              watcher.shown.inventory,
              snapshot.seq(),
              watcher.shown.story,
              watcher.shown.situation,
              watcher.shown.overlay ? private_view_of(character).overlay : Boxed<Overlay>{}};
    if (view.story) {
        view.scene.room.name = view.story->place;
    }
    return view;
}

const std::string& Audience::room_name_of(const EntityId& character) const {
    const Watcher& watcher = watchers_.at(character);
    return watcher.shown.story ? watcher.shown.story->place
                               : rooms_.at(watcher.room).snapshot.name();
}

world::PrivateView Audience::private_view_of(const EntityId& character) const {
    world::PrivateView view = game_.private_view(character, language_);
    if (view.situation && is_paused_) {
        view.situation->running = false;
    }
    if (view.overlay && is_paused_) {
        Overlay overlay = *view.overlay;
        std::ranges::for_each(overlay.gauges, [](GaugeView& gauge) { gauge.running = false; });
        view.overlay = std::move(overlay);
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
        if (auto summary = room.snapshot.sum_up_crowd()) {
            dispatches.push_back({players_of(room.watchers), std::move(*summary)});
        }
    }
    return dispatches;
}

const Crowd* Audience::crowd_in(const EntityId& room) const {
    const auto watched = rooms_.find(room);
    return watched == rooms_.end() ? nullptr : watched->second.snapshot.crowd();
}

// Says whether the watcher's own figure has changed since the last call.
bool Audience::has_changed_in_crowd(const EntityId& character, Watcher& watcher) const {
    const Crowd* crowd = crowd_in(watcher.room);
    const PersonView* self = crowd != nullptr ? crowd->find(character) : nullptr;
    const auto before =
        std::exchange(watcher.self, self != nullptr ? std::optional(*self) : std::nullopt);
    return self != nullptr && before != *self;
}

// The listener was in one room before the outcome, and is in the other after it.
std::vector<Event> Audience::events_for(const EntityId& listener, const EntityId& before,
                                        const EntityId& after,
                                        const world::Outcome& outcome) const {
    std::vector<Event> events;
    events.reserve(outcome.notifications.size());
    for (const world::Notification& notification : outcome.notifications) {
        if (!notification.is_in(language_)) {
            continue;
        }
        const auto own = std::ranges::find(notification.personal, listener,
                                           &world::Notification::Wording::listener);
        const bool is_near =
            notification.reach == Reach::room &&
            (notification.room == before || notification.room == after) &&
            (!Crowd::is_summed_up(notification) || crowd_in(notification.room) == nullptr);
        if (own != notification.personal.end()) {
            if (own->is_told) {
                events.push_back(notification.event);
                events.back().text = own->text;
            }
        } else if (notification.reach == Reach::everyone || is_near) {
            events.push_back(notification.event);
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

// Each watched room that hears anything has an entry, which is empty if nothing happened there.
Audience::NewsByRoom Audience::gather_news(const world::Outcome& outcome) {
    NewsByRoom news;
    const auto publish = [&](const EntityId& room, RoomSnapshot& snapshot, SceneChange change) {
        if (auto& item = news[room]; !item) {
            item = snapshot.publish(std::move(change));
        }
    };
    for (const EntityId& room : std::set<EntityId>(outcome.rooms.begin(), outcome.rooms.end())) {
        if (const auto watched = rooms_.find(room); watched != rooms_.end()) {
            RoomSnapshot& snapshot = watched->second.snapshot;
            if (SceneChange change = snapshot.catch_up(outcome); change != SceneChange{}) {
                publish(room, snapshot, std::move(change));
            }
        }
    }
    for (const world::Notification& notification : outcome.notifications) {
        if (!notification.is_in(language_)) {
            continue;
        }
        if (notification.reach == Reach::everyone) {
            for (const auto& [room, watched] : rooms_) {
                news.try_emplace(room);
            }
        } else if (notification.reach == Reach::room && rooms_.contains(notification.room)) {
            RoomSnapshot& snapshot = rooms_.at(notification.room).snapshot;
            if (snapshot.crowd() != nullptr && Crowd::is_summed_up(notification)) {
                snapshot.crowd()->count(notification.event);
            } else {
                publish(notification.room, snapshot, {});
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
    for (const world::Notification& notification : outcome.notifications) {
        if (!notification.is_in(language_)) {
            continue;
        }
        std::ranges::for_each(notification.personal, involve,
                              &world::Notification::Wording::listener);
    }
    return involved;
}

Update Audience::update_for(const EntityId& character, const world::Outcome& outcome,
                            const NewsByRoom& news) {
    Watcher& watcher = watchers_.at(character);
    const EntityId room = game_.room_of(character);
    Update update{.events = events_for(character, watcher.room, room, outcome)};
    if (room != watcher.room) {
        const OnlineUser& player = *watcher.player;
        remove(character);
        add(character, player);
        update.view = view_of(character);
        return update;
    }
    if (const auto item = news.find(room); item != news.end()) {
        update.news = item->second;
    }
    if (std::ranges::count(outcome.characters, character) > 0) {
        auto [inventory, story, situation, overlay] = private_view_of(character);
        if (inventory != watcher.shown.inventory) {
            update.inventory = watcher.shown.inventory = std::move(inventory);
        }
        if (situation != watcher.shown.situation) {
            update.situation = watcher.shown.situation = std::move(situation);
        }
        // A timer that has been started again shows what it showed before.
        if (overlay != watcher.shown.overlay ||
            (overlay && std::ranges::any_of(overlay->gauges, &GaugeView::running))) {
            update.overlay = overlay ? overlay : Overlay{};
            watcher.shown.overlay = std::move(overlay);
        }
        bool needs_view = has_changed_in_crowd(character, watcher);
        if (story && story != watcher.shown.story) {
            needs_view =
                needs_view || !watcher.shown.story || story->place != watcher.shown.story->place;
            update.story = watcher.shown.story = std::move(story);
        }
        if (needs_view) {
            return {.view = view_of(character), .events = std::move(update.events)};
        }
    }
    return update;
}

}  // namespace stanze::server
