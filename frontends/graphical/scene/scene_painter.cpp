#include "frontends/graphical/scene/scene_painter.hpp"

#include <algorithm>
#include <utility>

#include "frontends/graphical/stock/stock.hpp"

namespace stanze::graphical {
namespace {

constexpr Colour moonless = Colour::of(0x9AA2DA);
constexpr double ambient_frames_a_second = 12;
constexpr double lamp_reach = 520;

// Scales go in steps, so that a figure that walks into the distance needs few sizes.
double stepped(double scale) {
    return std::round(scale * 64) / 64;
}

// Returns a number from 0 to 1, which is always the same for the same particle and purpose.
double random_share(int particle, int purpose) {
    const double noise = std::sin((particle * 127.1) + (purpose * 311.7)) * 43758.5453;
    return noise - std::floor(noise);
}

double age_of(int particle, double time, double lifetime) {
    return std::fmod((time / lifetime) + random_share(particle, 0), 1.0);
}

void draw_rain(WindowCanvas& canvas, const Box& area, double time) {
    constexpr double speed = 700;
    for (int drop = 0; drop < static_cast<int>(area.width * area.height / 3500); ++drop) {
        const double y = area.y + (area.height * age_of(drop, time, area.height / speed));
        canvas.fill({area.x + (area.width * random_share(drop, 1)), y, 1.5,
                     10 + (10 * random_share(drop, 2))},
                    palette::silver.faded(0.3 + (0.4 * random_share(drop, 3))));
    }
}

void draw_smoke(WindowCanvas& canvas, Vec source, double time) {
    for (int puff = 0; puff < 14; ++puff) {
        const double age = age_of(puff, time, 5);
        const Vec drift{(age * age * 60) + (10 * std::sin((age * 6) + puff)), -age * 130};
        canvas.disc(source + drift, 5 + (age * 18),
                    palette::silver.faded(0.3 * (1 - age) * std::min(1.0, age * 8)));
    }
}

void draw_sparks(WindowCanvas& canvas, Vec source, double time) {
    for (int spark = 0; spark < 14; ++spark) {
        const double age = age_of(spark, time, 1.2 + random_share(spark, 1));
        const Vec drift{((random_share(spark, 2) - 0.5) * (30 + (50 * age))) +
                            (5 * std::sin((age * 9) + spark)),
                        -age * 80};
        canvas.disc(source + drift, 2, palette::lamp.faded(1 - age));
    }
}

// Returns false if the weather is out of view. Each particle's place follows from its number and
// the time, so there is nothing to keep.
bool draw_weather(WindowCanvas& canvas, const Camera& camera, const Weather& weather, double time) {
    const Vec source =
        weather.at ? camera.to_window(Vec::of(*weather.at)) : camera.frame().middle();
    if (!camera.frame().grown(100).contains(source)) {
        return false;
    }
    if (weather.kind == "rain") {
        draw_rain(canvas, weather.at ? Box{source.x - 100, source.y, 200, 150} : camera.frame(),
                  time);
    } else if (weather.kind == "smoke") {
        draw_smoke(canvas, source, time);
    } else if (weather.kind == "sparks") {
        draw_sparks(canvas, source, time);
    }
    return true;
}

}  // namespace

bool ScenePainter::advance(const SceneAnimator& animator, double seconds) {
    const Sprite* self = animator.sprite(animator.view().self);
    const double reach = backdrop_.screen.x * 0.4;
    const auto subject = [&] {
        return interest_ && self->way.empty()
                   ? std::clamp(self->at.x, *interest_ - reach, *interest_ + reach)
                   : self->at.x;
    };
    const bool has_panned = self != nullptr && camera_.follow(subject(), seconds);
    const auto tick = [&] { return static_cast<std::int64_t>(time_ * ambient_frames_a_second); };
    const auto before = tick();
    time_ += seconds;
    return has_panned || (tick() != before && has_ambient_motion_);
}

std::vector<Hotspot> ScenePainter::draw(const SceneAnimator& animator,
                                        const std::map<EntityId, RoomView>& seen) {
    const RoomView& room = animator.view().scene.room;
    const bool is_new = room.id != room_.id;
    if (room != room_) {
        room_ = room;
        backdrop_ = animator.backdrop();
    }
    // Stock walls and doorways are better than a black room with no way out.
    if (!backdrop_.background.empty() && !backdrop_.fallback.empty() &&
        pictures_.is_broken({backdrop_.background.front().image})) {
        backdrop_.background = std::exchange(backdrop_.fallback, {});
    }
    pictures_.set_pixelated(backdrop_.pixelated);
    camera_.set_up(backdrop_, canvas_.density());
    if (const Sprite* self = animator.sprite(animator.view().self); is_new && self != nullptr) {
        camera_.jump_to(self->at.x);
    }
    tint_ = backdrop_.night && backdrop_.outdoors && !backdrop_.gloomy ? moonless : palette::white;
    hotspots_.clear();
    lights_.clear();
    drawn_.clear();
    has_ambient_motion_ = false;
    canvas_.clip(camera_.frame());
    draw_layers(backdrop_.background);
    draw_figures(animator);
    for (const Weather& weather : backdrop_.weather) {
        has_ambient_motion_ = draw_weather(canvas_, camera_, weather, time_) || has_ambient_motion_;
    }
    draw_layers(backdrop_.foreground);
    draw_light(room.dark);
    for (const Portal& exit_area : backdrop_.portals) {
        add_exit(exit_area, seen);
    }
    canvas_.fill(scene_area, palette::dark.faded(animator.fade()));
    canvas_.clip(whole_window);
    // The smaller wins, so that nothing can be hidden for good behind anything else.
    std::ranges::stable_sort(hotspots_, std::greater{}, [&](const Hotspot& hotspot) {
        return hotspot.id == animator.view().self ? whole_window.width * whole_window.width
                                                  : hotspot.box.width * hotspot.box.height;
    });
    return hotspots_;
}

void ScenePainter::draw_layers(const std::vector<Layer>& layers) {
    for (const Layer& layer : layers) {
        const ImageFrame picture{
            .image = layer.image, .flip = layer.flip, .tint = layer.glow ? palette::white : tint_};
        if (const auto size = pictures_.size_of(picture)) {
            pictures_.draw(picture,
                           Box::at(camera_.to_window(Vec::of(layer.at), layer.parallax),
                                   *size * (layer.scale * camera_.zoom())),
                           layer.rotate);
        }
    }
}

// Figures are drawn in the order of their feet, and what is held just after its holder.
void ScenePainter::draw_figures(const SceneAnimator& animator) {
    const Scene& scene = animator.view().scene;
    std::multimap<double, std::function<void()>> figures;
    for (const ThingView& thing : scene.things) {
        figures.emplace(thing.at.y + (thing.in.empty() ? 0 : 0.1),
                        [&] { draw_thing(thing, scene); });
    }
    for (const auto& entry : animator.sprites()) {
        figures.emplace(entry.second.at.y + 0.2,
                        [&] { draw_sprite(entry.second, entry.first == animator.view().self); });
    }
    for (const auto& [y, draw_one] : figures) {
        draw_one();
    }
}

std::optional<Box> ScenePainter::draw_standing(ImageFrame picture, Vec foot, double shadow) {
    picture.tint = tint_.mixed(palette::white, 0.3);
    const bool is_stock = picture.image.starts_with(stock::mark);
    const double scale = stepped(backdrop_.depth.scale_at(foot.y)) *
                         (is_stock ? camera_.frame().height / usual_screen.y : camera_.zoom());
    const auto size = pictures_.size_of(picture);
    if (size && shadow > 0 && !backdrop_.pixelated) {
        pictures_.draw({":effects/shadow"}, Box::around(camera_.to_window(foot) - Vec{0, 4},
                                                        Vec{1, 0.22} * (size->x * scale * shadow)));
    }
    return size ? pictures_.draw(picture, Box::standing_on(camera_.to_window(foot), *size * scale))
                : std::nullopt;
}

void ScenePainter::draw_thing(const ThingView& thing, const Scene& scene) {
    constexpr double least_size = 44;
    std::optional<Box> box;
    if (!thing.image.empty() || thing.area.empty()) {
        Vec foot = Vec::of(thing.at);
        const auto holder = std::ranges::find(scene.things, thing.in, &ThingView::id);
        // With no place of its own, it sits on top of its holder, beside the others there.
        if (holder != scene.things.end() && holder->at == thing.at && drawn_.contains(holder->id)) {
            const auto before =
                std::count_if(scene.things.data(), &thing,
                              [&](const ThingView& other) { return other.in == thing.in; });
            const Box& top = drawn_.at(holder->id);
            foot = camera_.to_room(
                top.top_middle() +
                Vec{(before % 2 == 0 ? -18.0 : 18.0) * static_cast<double>(before + (before % 2)),
                    top.height * 0.2});
        }
        box = draw_standing({image_of(thing)}, foot, thing.in.empty() ? 1.05 : 0);
    }
    if (!thing.area.empty()) {
        add_area({.id = thing.id, .name = thing.name}, thing.area);
        box = hotspots_.back().box;
    } else if (box) {
        hotspots_.push_back({thing.id, "", thing.name,
                             Box::around(box->middle(), {std::max(box->width, least_size),
                                                         std::max(box->height, least_size)})});
    }
    if (box) {
        drawn_[thing.id] = *box;
    }
    if (box && thing.lit) {
        lights_.push_back({box->middle(), lamp_reach, 1});
    }
}

void ScenePainter::draw_sprite(const Sprite& sprite, bool is_self) {
    const Costume& costume = costumes_.costume_of(sprite.person);
    const Pose pose = pose_of(sprite, costume);
    has_ambient_motion_ = has_ambient_motion_ || pose.changes;
    const auto box = draw_standing({costume.image, costume.frame, pose.frame, pose.flip}, sprite.at,
                                   costume.floats ? 0 : 0.62);
    if (!box) {
        return;
    }
    hotspots_.push_back({sprite.person.id,
                         "",
                         sprite.person.name,
                         *box,
                         {},
                         /*is_person=*/true,
                         sprite.person.busy ? sprite.person.busy->text : ""});
    if (const std::string badge = sprite.person.stock ? sprite.person.stock->badge : "";
        !badge.empty()) {
        pictures_.draw({badge},
                       Box::around(box->top_middle() +
                                       Vec{box->width * 0.3,
                                           box->height * (badge.ends_with("asleep") ? 0.38 : 0.12)},
                                   {32, 32}));
    }
    const Vec heart =
        camera_.to_window(sprite.at) - Vec{0, 90 * camera_.frame().height / usual_screen.y};
    if (sprite.person.lit) {
        lights_.push_back({heart, lamp_reach, 1});
    } else if (is_self) {
        lights_.push_back({heart, lamp_reach / 3, 0.2});
    }
}

void ScenePainter::draw_light(bool is_dark) {
    if (backdrop_.gloomy) {
        darkness_.draw(canvas_, lights_, is_dark ? 0.94 : 0.84);
    }
    for (const Light& light : lights_) {
        if (light.brightness == 1 && (backdrop_.gloomy || tint_ != palette::white)) {
            pictures_.draw({":effects/glow"}, Box::around(light.at, {260, 260}));
        }
    }
}

// An exit that is out of view is an arrow at the edge.
void ScenePainter::add_exit(const Portal& exit_area, const std::map<EntityId, RoomView>& seen) {
    const auto exit = std::ranges::find(room_.exits, exit_area.direction, &ExitView::direction);
    const bool is_known = exit != room_.exits.end() && seen.contains(exit->to);
    add_area({.direction = exit_area.direction,
              .name = exit_area.direction + (is_known ? ", to " + seen.at(exit->to).name : "")},
             exit_area.area);
    Hotspot& way = hotspots_.back();
    const Box& frame = camera_.frame();
    if (way.box.right() < frame.x + 30 || way.box.x > frame.right() - 30) {
        const bool is_left = way.box.x < frame.x;
        way.area.clear();
        way.box = Box::around(way.box.middle(), {52, 52}).kept_within(frame.grown(-6));
        canvas_.disc(way.box.middle(), 22, palette::dark.faded(0.6));
        pictures_.draw({.image = ":icons/arrow", .flip = is_left}, way.box.grown(-12));
    }
}

void ScenePainter::add_area(Hotspot hotspot, const Polygon& area) {
    for (const Point corner : area) {
        hotspot.area.push_back(camera_.to_window(Vec::of(corner)).rounded());
    }
    const auto [least, most] = bounds_of(hotspot.area);
    hotspot.box = Box::at(Vec::of(least), Vec::of(most) - Vec::of(least));
    hotspots_.push_back(std::move(hotspot));
}

}  // namespace stanze::graphical
