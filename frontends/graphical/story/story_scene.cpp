#include "frontends/graphical/story/story_scene.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace stanze::graphical {

// The story's text is shown elsewhere, and must not wait for a curtain.
void Company::receive(const Update& update, const View& view) {
    Update acted;
    std::ranges::copy_if(update.events, std::back_inserter(acted.events),
                         [](const Event& event) { return !event.actor.empty(); });
    theatre_.receive(acted, {view.self, view.scene});
}

bool Company::advance(double seconds) {
    const bool has_moved = theatre_.advance(seconds, !studio_.pictures.is_waiting());
    if (std::exchange(room_, theatre_.view().scene.room.id) != room_) {
        remarks_ = {};
    }
    for (const std::vector<Event>& events : theatre_.take_events()) {
        for (const Event& event : events) {
            const PersonView* speaker = theatre_.acquaintance(event.actor);
            const bool is_whisper = event.kind == EventKind::whispered;
            if (speaker != nullptr && (event.kind == EventKind::said || is_whisper)) {
                remarks_.speak(event.actor, (is_whisper ? "(whispers) " : "") + event.words,
                               wardrobe_.colour_of(*speaker));
            }
        }
    }
    return remarks_.advance(seconds) || has_moved;
}

std::vector<Hotspot> Company::draw(const Box& box) {
    studio_.canvas.clip(box);
    draw_room(box);
    std::multimap<double, const Actor*> from_the_back;
    for (const auto& [id, actor] : theatre_.actors()) {
        from_the_back.emplace(actor.at.y, &actor);
    }
    std::vector<Hotspot> people;
    for (const auto& [y, actor] : from_the_back) {
        if (auto person = draw_person(*actor, box)) {
            people.push_back(std::move(*person));
        }
    }
    for (const Hotspot& person : people) {
        const Vec foot{person.box.middle().x,
                       std::min(person.box.bottom() + 10, box.bottom() - 14)};
        studio_.tag(person.name, 13, foot,
                    person.id == theatre_.view().self ? palette::silver : palette::cream);
    }
    studio_.canvas.fill(box, palette::dark.faded(theatre_.curtain()));
    studio_.canvas.clip(whole_window);
    remarks_.draw_speech(studio_, people, {box.x, 0, box.width, box.bottom()});
    return people;
}

void Company::draw_room(const Box& box) {
    const Vec size = Vec::of(usual_screen);
    const double zoom = std::max(box.width / size.x, box.height / size.y);
    if (!theatre_.backdrop().background.empty()) {
        studio_.pictures.draw({theatre_.backdrop().background.front().image},
                              Box::around(box.middle(), size * zoom));
    }
    studio_.canvas.fill(box, palette::dark.faded(theatre_.view().scene.room.dark ? 0.85 : 0));
}

std::optional<Hotspot> Company::draw_person(const Actor& actor, const Box& box) {
    constexpr double largest_zoom = 0.8;  // Or a few would hide each other.
    const Costume& costume = wardrobe_.costume_of(actor.person);
    const Pose pose = pose_of(actor, costume);
    const Cut cut{costume.image, costume.frame, pose.frame, pose.flip};
    const auto size = studio_.pictures.size_of(cut);
    if (!size) {
        return std::nullopt;
    }
    const Vec foot{box.x + (box.width * std::clamp(actor.at.x / usual_screen.x, 0.08, 0.92)),
                   box.y + (box.height * std::clamp(actor.at.y / usual_screen.y, 0.6, 0.94))};
    const double scale = std::min(box.height / usual_screen.y, largest_zoom) *
                         std::clamp(theatre_.backdrop().depth.scale_at(actor.at.y), 0.5, 1.5);
    studio_.pictures.draw({":effects/shadow"},
                          Box::around(foot - Vec{0, 3}, Vec{0.62, 0.14} * (size->x * scale)));
    const auto shown = studio_.pictures.draw(cut, Box::standing_on(foot, *size * scale));
    if (!shown) {
        return std::nullopt;
    }
    return Hotspot{
        .id = actor.person.id, .name = actor.person.name, .box = *shown, .is_person = true};
}

}  // namespace stanze::graphical
