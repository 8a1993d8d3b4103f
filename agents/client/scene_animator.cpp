#include "agents/client/scene_animator.hpp"

#include <algorithm>
#include <utility>

#include "schema/protocol/event_kinds.hpp"

namespace stanze::agents {
namespace {

constexpr double fade_seconds = 0.2;
constexpr double patience_for_scenery = 1;
constexpr double reach_seconds = 0.33;
constexpr double animation_seconds = 1.5;
constexpr double seconds_a_letter = 0.04;

}  // namespace

void Theatre::receive(const Update& update, const View& view) {
    Cue cue{update.events, view};
    if (backstage_.empty() && view.scene.room.id == latest_.scene.room.id) {
        act_out(std::move(cue));
        return;
    }
    backstage_.push_back(std::move(cue));
    if (backstage_.size() == 1) {
        begin_exit();
    }
}

void Theatre::begin_exit() {
    release(shown_.self);
    std::vector<Event>& events = backstage_.front().events;
    const auto is_own_walk = [&](const Event& event) {
        return is_walk_here(event) && event.actor == shown_.self;
    };
    if (const auto walk = std::ranges::find_if(events, is_own_walk); walk != events.end()) {
        actors_.at(shown_.self).walk(walk->path, backdrop());
        events.erase(walk);
    }
}

void Theatre::change_room() {
    // Rooms that the player has passed through meanwhile are skipped, though not what was said
    // there.
    for (Cue& cue : std::exchange(backstage_, {})) {
        if (cue.view.scene.room.id != latest_.scene.room.id) {
            while (!beats_.empty()) {
                release(EntityId(beats_.begin()->first));
            }
            actors_.clear();
            latest_ = cue.view;
            catch_up();
            present(std::move(cue.events));
        } else {
            act_out(std::move(cue));
            release(shown_.self);
        }
    }
    patience_ = patience_for_scenery;
}

bool Theatre::is_walk_here(const Event& event) const {
    return event.kind == EventKind::walked && event.target == shown_.scene.room.id &&
           actors_.contains(event.actor);
}

void Theatre::act_out(Cue cue) {
    for (const Event& event : cue.events) {
        release(event.actor.empty() ? shown_.self : event.actor);
    }
    const SceneChange change = difference(latest_.scene, cue.view.scene);
    latest_ = std::move(cue.view);
    const auto walk =
        std::ranges::find_if(cue.events, [&](const Event& event) { return is_walk_here(event); });
    if (walk == cue.events.end()) {
        catch_up();
        present(std::move(cue.events));
        return;
    }
    const EntityId walker = walk->actor;
    Beat& beat = beats_[walker];
    for (Event& event : cue.events) {
        if (is_walk_here(event) && event.actor == walker) {
            actors_.at(walker).walk(event.path, backdrop());
        } else {
            beat.events.push_back(std::move(event));
        }
    }
    beat.held.insert(change.gone.begin(), change.gone.end());
    std::ranges::transform(change.things, std::inserter(beat.held, beat.held.end()),
                           &ThingView::id);
    std::ranges::transform(change.people, std::inserter(beat.held, beat.held.end()),
                           &PersonView::id);
    if (change.room) {
        beat.held.insert(change.room->id);
    }
    catch_up();
}

void Theatre::release(const EntityId& walker) {
    if (auto beat = beats_.extract(walker)) {
        std::ranges::for_each(beat.mapped().events, [&](const Event& event) { gesture(event); });
        catch_up();
        present(std::move(beat.mapped().events));
    }
}

void Theatre::present(std::vector<Event> events) {
    for (const Event& event : events) {
        if (is_walk_here(event)) {
            actors_.at(event.actor).walk(event.path, backdrop());
        } else {
            gesture(event);
        }
    }
    std::erase_if(events, [](const Event& event) { return event.kind == EventKind::walked; });
    if (!events.empty()) {
        due_.push_back(std::move(events));
    }
}

void Theatre::gesture(const Event& event) {
    const auto found = actors_.find(event.actor);
    if (found == actors_.end()) {
        return;
    }
    Actor& doer = found->second;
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
        if (event.aside && actors_.contains(shown_.self) && event.actor != shown_.self) {
            actors_.at(shown_.self).face({doer.at.x, actors_.at(shown_.self).at.y});
        }
    } else if (is_handling_a_thing(event.kind) && !actors_.contains(event.thing)) {
        doer.perform("reach", reach_seconds);
    }
}

void Theatre::turn_to_work(Actor& member) const {
    const auto& busy = member.person.busy;
    const auto work = busy && member.gesture_left <= 0
                          ? place_of(busy->with.empty() ? busy->at : busy->with)
                          : std::nullopt;
    if (work && work->x != member.at.x) {
        member.face({work->x, member.at.y});
    }
}

bool Theatre::is_held(const EntityId& id) const {
    return std::ranges::any_of(beats_,
                               [&](const auto& beat) { return beat.second.held.contains(id); });
}

void Theatre::catch_up() {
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
    if (!beats_.contains(shown_.self)) {
        shown_.inventory = latest_.inventory;
    }
    std::erase_if(actors_, [&](const auto& entry) {
        return shown_.scene.find_person(entry.first) == nullptr;
    });
    for (const PersonView& person : shown_.scene.people) {
        Actor& member = actors_[person.id];
        if (!person.facing.empty() && person.facing != member.person.facing) {
            member.facing = person.facing;
        }
        acquaintances_[person.id] = member.person = person;
        if (member.way.empty() && !is_held(person.id)) {
            member.at = Vec::of(person.at);
        }
    }
}

bool Theatre::advance(double seconds, bool is_scenery_ready) {
    bool has_moved = false;
    std::vector<EntityId> arrived;
    for (auto& [id, member] : actors_) {
        has_moved = has_moved || !member.is_still();
        const bool is_hurried =
            id == shown_.self && backstage_.size() > 1 &&
            backstage_.front().view.scene.room.id != backstage_.back().view.scene.room.id;
        member.advance(seconds * (curtain_ < 1 ? (is_hurried ? 4 : 1) : 0), backdrop());
        if (member.way.empty()) {
            arrived.push_back(id);
            turn_to_work(member);
        }
    }
    std::ranges::for_each(arrived, [&](const EntityId& id) { release(id); });
    const double before = curtain_;
    patience_ -= seconds;
    if (!backstage_.empty()) {
        const Actor* self = actor(shown_.self);
        curtain_ +=
            self == nullptr || self->way.empty() || curtain_ > 0 ? seconds / fade_seconds : 0;
    } else if (curtain_ < 1 || patience_ <= 0 ||
               (is_scenery_ready && patience_ < patience_for_scenery - fade_seconds / 4)) {
        curtain_ -= seconds / fade_seconds;
    }
    curtain_ = std::clamp(curtain_, 0.0, 1.0);
    if (!backstage_.empty() && curtain_ == 1) {
        change_room();
        return true;
    }
    return has_moved || curtain_ != before || !due_.empty();
}

std::vector<std::vector<Event>> Theatre::take_events() {
    return std::exchange(due_, {});
}

const Backdrop& Theatre::backdrop() const {
    static const Backdrop bare;
    const auto& given = shown_.scene.room.backdrop;
    return given ? *given : bare;
}

const Actor* Theatre::actor(const EntityId& id) const {
    const auto found = actors_.find(id);
    return found == actors_.end() ? nullptr : &found->second;
}

const PersonView* Theatre::acquaintance(const EntityId& id) const {
    const auto found = acquaintances_.find(id);
    return found == acquaintances_.end() ? nullptr : &found->second;
}

std::optional<Vec> Theatre::place_of(const EntityId& id) const {
    if (const Actor* member = actor(id)) {
        return member->at;
    }
    const auto thing = std::ranges::find(shown_.scene.things, id, &ThingView::id);
    return thing == shown_.scene.things.end() ? std::nullopt : std::optional(Vec::of(thing->at));
}

}  // namespace stanze::agents
