#include "agents/client/scene_animator.hpp"

#include <algorithm>

#include "schema/protocol/event_kinds.hpp"

namespace stanze::agents {
namespace {

constexpr double fade_seconds = 0.2;
constexpr double patience_for_scenery = 1;
constexpr double reach_seconds = 0.33;
constexpr double animation_seconds = 1.5;
constexpr double seconds_a_letter = 0.04;

}  // namespace

void SceneAnimator::receive(const Update& update, const View& view) {
    Step step{update.events, view};
    if (after_exit_.empty() && view.scene.room.id == latest_.scene.room.id) {
        act_out(std::move(step));
        return;
    }
    after_exit_.push_back(std::move(step));
    if (after_exit_.size() == 1) {
        begin_exit();
    }
}

void SceneAnimator::begin_exit() {
    release(shown_.self);
    std::vector<Event>& events = after_exit_.front().events;
    const auto is_own_walk = [&](const Event& event) {
        return is_walk_here(event) && event.actor == shown_.self;
    };
    if (const auto walk = std::ranges::find_if(events, is_own_walk); walk != events.end()) {
        sprites_.at(shown_.self).walk(walk->path, backdrop());
        events.erase(walk);
    }
}

void SceneAnimator::change_room() {
    // Rooms that the player has passed through meanwhile are skipped, but their events are not.
    for (Step& step : std::exchange(after_exit_, {})) {
        if (step.view.scene.room.id != latest_.scene.room.id) {
            while (!held_back_.empty()) {
                release(EntityId(held_back_.begin()->first));
            }
            sprites_.clear();
            latest_ = step.view;
            catch_up();
            present(std::move(step.events));
        } else {
            act_out(std::move(step));
            release(shown_.self);
        }
    }
    patience_ = patience_for_scenery;
}

bool SceneAnimator::is_walk_here(const Event& event) const {
    return event.kind == EventKind::walked && event.target == shown_.scene.room.id &&
           sprites_.contains(event.actor);
}

void SceneAnimator::act_out(Step step) {
    for (const Event& event : step.events) {
        release(event.actor.empty() ? shown_.self : event.actor);
    }
    const SceneChange change = difference(latest_.scene, step.view.scene);
    latest_ = std::move(step.view);
    const auto walk =
        std::ranges::find_if(step.events, [&](const Event& event) { return is_walk_here(event); });
    if (walk == step.events.end()) {
        catch_up();
        present(std::move(step.events));
        return;
    }
    const EntityId walker = walk->actor;
    HeldBack& held_back = held_back_[walker];
    for (Event& event : step.events) {
        if (is_walk_here(event) && event.actor == walker) {
            sprites_.at(walker).walk(event.path, backdrop());
        } else {
            held_back.events.push_back(std::move(event));
        }
    }
    held_back.held.insert(change.gone.begin(), change.gone.end());
    std::ranges::transform(change.things, std::inserter(held_back.held, held_back.held.end()),
                           &ThingView::id);
    std::ranges::transform(change.people, std::inserter(held_back.held, held_back.held.end()),
                           &PersonView::id);
    if (change.room) {
        held_back.held.insert(change.room->id);
    }
    catch_up();
}

void SceneAnimator::release(const EntityId& walker) {
    if (auto held_back = held_back_.extract(walker)) {
        std::ranges::for_each(held_back.mapped().events,
                              [&](const Event& event) { gesture(event); });
        catch_up();
        present(std::move(held_back.mapped().events));
    }
}

void SceneAnimator::present(std::vector<Event> events) {
    for (const Event& event : events) {
        if (is_walk_here(event)) {
            sprites_.at(event.actor).walk(event.path, backdrop());
        } else {
            gesture(event);
        }
    }
    std::erase_if(events, [](const Event& event) { return event.kind == EventKind::walked; });
    if (!events.empty()) {
        due_.push_back(std::move(events));
    }
}

void SceneAnimator::gesture(const Event& event) {
    const auto found = sprites_.find(event.actor);
    if (found == sprites_.end()) {
        if (event.kind == EventKind::animated) {
            stirs_[event.actor] = {
                {.kind = event.cue, .period = static_cast<int>(animation_seconds * 1000)}};
        }
        return;
    }
    Sprite& doer = found->second;
    const auto other =
        place_of(event.aside ? shown_.self : (event.target.empty() ? event.thing : event.target));
    if (other && other->x != doer.at.x && event.kind != EventKind::walked) {
        doer.face({other->x, doer.at.y});
    }
    if (event.kind == EventKind::animated) {
        doer.perform(event.cue, animation_seconds);
    } else if (event.kind == EventKind::said || event.kind == EventKind::whispered) {
        doer.perform(
            "talk",
            std::min(0.5 + (static_cast<double>(event.words.size()) * seconds_a_letter), 3.0));
        if (event.aside && sprites_.contains(shown_.self) && event.actor != shown_.self) {
            sprites_.at(shown_.self).face({doer.at.x, sprites_.at(shown_.self).at.y});
        }
    } else if (is_handling_a_thing(event.kind) && !sprites_.contains(event.thing)) {
        doer.perform("reach", reach_seconds);
    }
}

void SceneAnimator::turn_to_work(Sprite& figure) const {
    const auto& busy = figure.person.busy;
    const auto work = busy && figure.gesture_left <= 0
                          ? place_of(busy->with.empty() ? busy->at : busy->with)
                          : std::nullopt;
    if (work && work->x != figure.at.x) {
        figure.face({work->x, figure.at.y});
    }
}

bool SceneAnimator::is_held(const EntityId& id) const {
    return std::ranges::any_of(
        held_back_, [&](const auto& held_back) { return held_back.second.held.contains(id); });
}

void SceneAnimator::catch_up() {
    SceneChange change = difference(shown_.scene, latest_.scene);
    std::erase_if(change.gone, [&](const EntityId& id) { return is_held(id); });
    std::erase_if(change.things, [&](const ThingView& thing) { return is_held(thing.id); });
    std::erase_if(change.people, [&](const PersonView& person) { return is_held(person.id); });
    if (change.room && is_held(change.room->id)) {
        change.room.reset();
    }
    apply_change(shown_.scene, change);
    shown_.self = latest_.self;
    shown_.seq = latest_.seq;
    if (!held_back_.contains(shown_.self)) {
        shown_.inventory = latest_.inventory;
        shown_.overlay = latest_.overlay;
    }
    std::erase_if(sprites_, [&](const auto& entry) {
        return shown_.scene.find_person(entry.first) == nullptr;
    });
    for (const PersonView& person : shown_.scene.people) {
        Sprite& figure = sprites_[person.id];
        if (!person.facing.empty() && person.facing != figure.person.facing) {
            figure.facing = person.facing;
        }
        last_seen_[person.id] = figure.person = person;
        if (figure.way.empty() && !is_held(person.id)) {
            figure.at = Vec::of(person.at);
        }
    }
}

bool SceneAnimator::advance_stirs(double seconds) {
    const bool had_any = !stirs_.empty();
    for (auto& [thing, stir] : stirs_) {
        stir.seconds += seconds;
    }
    std::erase_if(stirs_,
                  [](const auto& entry) { return entry.second.seconds >= animation_seconds; });
    return had_any;
}

bool SceneAnimator::advance(double seconds, bool is_scenery_ready) {
    bool has_moved = advance_stirs(seconds);
    std::vector<EntityId> arrived;
    for (auto& [id, figure] : sprites_) {
        has_moved = has_moved || !figure.is_still();
        const bool is_hurried =
            id == shown_.self && after_exit_.size() > 1 &&
            after_exit_.front().view.scene.room.id != after_exit_.back().view.scene.room.id;
        figure.advance(seconds * (fade_ < 1 ? (is_hurried ? 4 : 1) : 0), backdrop());
        if (figure.way.empty()) {
            arrived.push_back(id);
            turn_to_work(figure);
        }
    }
    std::ranges::for_each(arrived, [&](const EntityId& id) { release(id); });
    const double before = fade_;
    patience_ -= seconds;
    if (!after_exit_.empty()) {
        const Sprite* self = sprite(shown_.self);
        fade_ += self == nullptr || self->way.empty() || fade_ > 0 ? seconds / fade_seconds : 0;
    } else if (fade_ < 1 || patience_ <= 0 ||
               (is_scenery_ready && patience_ < patience_for_scenery - fade_seconds / 4)) {
        fade_ -= seconds / fade_seconds;
    }
    fade_ = std::clamp(fade_, 0.0, 1.0);
    if (!after_exit_.empty() && fade_ == 1) {
        change_room();
        return true;
    }
    return has_moved || fade_ != before || !due_.empty();
}

const Backdrop& SceneAnimator::backdrop() const {
    static const Backdrop bare;
    const auto& given = shown_.scene.room.backdrop;
    return given ? *given : bare;
}

std::optional<Vec> SceneAnimator::place_of(const EntityId& id) const {
    if (const Sprite* figure = sprite(id)) {
        return figure->at;
    }
    const auto thing = std::ranges::find(shown_.scene.things, id, &ThingView::id);
    return thing == shown_.scene.things.end() ? std::nullopt : std::optional(Vec::of(thing->at));
}

}  // namespace stanze::agents
