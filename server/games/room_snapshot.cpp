#include "server/games/room_snapshot.hpp"

#include <utility>

#include "schema/limits.hpp"
#include "schema/protocol/by_id.hpp"

namespace stanze::server {
namespace {

void drop_what_is_no_change(const Scene& scene, SceneChange& change) {
    const auto drop_alike = [](const auto& shown, auto& items) {
        std::erase_if(items, [&](const auto& item) {
            const auto* old = find_in(shown, item.id);
            return old != nullptr && *old == item;
        });
    };
    drop_alike(scene.things, change.things);
    drop_alike(scene.people, change.people);
    std::erase_if(change.gone, [&](const EntityId& id) {
        return find_in(scene.things, id) == nullptr && find_in(scene.people, id) == nullptr;
    });
}

}  // namespace

RoomSnapshot::RoomSnapshot(const world::Game& game, EntityId room, Language language)
    : game_(game),
      room_(std::move(room)),
      language_(language),
      scene_(game.scene(room_, language_)) {
    if (Crowd::fills(scene_)) {
        scene_ = crowd_.emplace().thinned(std::move(scene_), {});
    }
}

SceneChange RoomSnapshot::catch_up(const world::Outcome& outcome) {
    if (outcome.only) {
        SceneChange change =
            game_.offers().partial_scenes->partial_scene(room_, *outcome.only, language_);
        if (crowd_) {
            crowd_->hold_back(change);
        }
        if (crowd_ ||
            scene_.people.size() + change.people.size() <= limits::players_short_of_a_crowd) {
            drop_what_is_no_change(scene_, change);
            apply_change(scene_, change);
            return change;
        }
    }
    Scene actual = game_.scene(room_, language_);
    if (!crowd_ && Crowd::fills(actual)) {
        crowd_.emplace();
    }
    const Scene before = std::exchange(
        scene_, crowd_ ? crowd_->held_back(std::move(actual), scene_) : std::move(actual));
    return difference(before, scene_);
}

std::optional<Update> RoomSnapshot::sum_up_crowd() {
    if (!crowd_ || !crowd_->is_due()) {
        return std::nullopt;
    }
    Scene actual = game_.scene(room_, language_);
    const bool is_still_full = Crowd::fills(actual);
    const Scene before = std::exchange(scene_, crowd_->thinned(std::move(actual), scene_));
    std::optional<Event> summary = crowd_->summary(language_);
    if (!is_still_full) {
        crowd_.reset();
    }
    if (!summary && before == scene_) {
        return std::nullopt;
    }
    return Update{.news = publish(difference(before, scene_)),
                  .events = summary ? std::vector{std::move(*summary)} : std::vector<Event>{}};
}

Scene RoomSnapshot::scene_for(const EntityId& character) const {
    Scene scene = scene_;
    if (const PersonView* self = crowd_ ? crowd_->find(character) : nullptr) {
        apply_change(scene, {.people = {*self}});
    }
    return scene;
}

}  // namespace stanze::server
