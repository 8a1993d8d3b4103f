#include "frontends/graphical/story/story_scene.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace stanze::graphical {

// The story's text is shown elsewhere, and must not wait for a fade.
void StoryScene::receive(const Update& update, const View& view) {
    Update acted;
    std::ranges::copy_if(update.events, std::back_inserter(acted.events),
                         [](const Event& event) { return !event.actor.empty(); });
    animator_.receive(acted, {view.self, view.scene});
}

bool StoryScene::advance(double seconds) {
    const bool has_moved = animator_.advance(seconds, !ui_.pictures.is_waiting());
    if (std::exchange(room_, animator_.view().scene.room.id) != room_) {
        speech_ = {};
    }
    for (const std::vector<Event>& events : animator_.take_events()) {
        for (const Event& event : events) {
            const PersonView* speaker = animator_.last_seen(event.actor);
            const bool is_whisper = event.kind == EventKind::whispered;
            if (speaker != nullptr && (event.kind == EventKind::said || is_whisper)) {
                speech_.speak(event.actor,
                              is_whisper ? ui_.say("window.whispered"_msg, {{"words", event.words}})
                                         : event.words,
                              costumes_.colour_of(*speaker));
            }
        }
    }
    return speech_.advance(seconds) || has_moved;
}

std::vector<Hotspot> StoryScene::draw(const Box& box) {
    ui_.canvas.clip(box);
    draw_room(box);
    std::multimap<double, const Sprite*> from_the_back;
    for (const auto& [id, sprite] : animator_.sprites()) {
        from_the_back.emplace(sprite.at.y, &sprite);
    }
    std::vector<Hotspot> people;
    for (const auto& [y, sprite] : from_the_back) {
        if (auto person = draw_person(*sprite, box)) {
            people.push_back(std::move(*person));
        }
    }
    for (const Hotspot& person : people) {
        const Vec foot{person.box.middle().x,
                       std::min(person.box.bottom() + 10, box.bottom() - 14)};
        ui_.tag(person.name, 13, foot,
                person.id == animator_.view().self ? palette::silver : palette::cream);
    }
    ui_.canvas.fill(box, palette::dark.faded(animator_.fade()));
    ui_.canvas.clip(whole_window);
    speech_.draw_speech(ui_, people, {box.x, 0, box.width, box.bottom()});
    return people;
}

void StoryScene::draw_room(const Box& box) {
    const Vec size = Vec::of(usual_screen);
    const double zoom = std::max(box.width / size.x, box.height / size.y);
    if (!animator_.backdrop().background.empty()) {
        ui_.pictures.draw({animator_.backdrop().background.front().image},
                          Box::around(box.middle(), size * zoom));
    }
    ui_.canvas.fill(box, palette::dark.faded(animator_.view().scene.room.dark ? 0.85 : 0));
}

std::optional<Hotspot> StoryScene::draw_person(const Sprite& sprite, const Box& box) {
    constexpr double largest_zoom = 0.8;  // Larger figures would hide each other.
    const Costume& costume = costumes_.costume_of(sprite.person);
    const Pose pose = pose_of(sprite, costume);
    const ImageFrame picture{costume.image, costume.frame, pose.frame, pose.flip};
    const auto size = ui_.pictures.size_of(picture);
    if (!size) {
        return std::nullopt;
    }
    const Vec foot{box.x + (box.width * std::clamp(sprite.at.x / usual_screen.x, 0.08, 0.92)),
                   box.y + (box.height * std::clamp(sprite.at.y / usual_screen.y, 0.6, 0.94))};
    const double scale = std::min(box.height / usual_screen.y, largest_zoom) *
                         std::clamp(animator_.backdrop().depth.scale_at(sprite.at.y), 0.5, 1.5);
    ui_.pictures.draw({":effects/shadow"},
                      Box::around(foot - Vec{0, 3}, Vec{0.62, 0.14} * (size->x * scale)));
    const auto shown = ui_.pictures.draw(picture, Box::standing_on(foot, *size * scale));
    if (!shown) {
        return std::nullopt;
    }
    return Hotspot{
        .id = sprite.person.id, .name = sprite.person.name, .box = *shown, .is_person = true};
}

}  // namespace stanze::graphical
