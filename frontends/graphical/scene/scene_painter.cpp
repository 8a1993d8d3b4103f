#include "frontends/graphical/scene/scene_painter.hpp"

#include <algorithm>
#include <utility>

#include "frontends/graphical/scene/weather.hpp"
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
    return props_.advance(seconds) || has_panned;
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
    props_.begin_frame();
    canvas_.clip(camera_.frame());
    draw_layers(backdrop_.background);
    props_.draw_labels(backdrop_.labels, camera_.to_window({}), camera_.zoom());
    draw_figures(animator);
    for (const Weather& weather : backdrop_.weather) {
        if (draw_weather(canvas_, camera_, weather, props_.time())) {
            props_.redraw_at(ambient_frames_a_second);
        }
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
        const ImageFrame picture = props_.framed(
            {.image = layer.image, .flip = layer.flip, .tint = layer.glow ? palette::white : tint_},
            layer.motion);
        if (const auto size = pictures_.size_of(picture)) {
            props_.draw_layer(picture,
                              Box::at(camera_.to_window(Vec::of(layer.at), layer.parallax),
                                      *size * (layer.scale * camera_.zoom())),
                              layer);
        }
    }
}

// Figures are drawn in the order of their feet, and what is held just after its holder.
void ScenePainter::draw_figures(const SceneAnimator& animator) {
    const Scene& scene = animator.view().scene;
    std::multimap<double, std::function<void()>> figures;
    for (const ThingView& thing : scene.things) {
        if (!thing.in_close_up) {
            figures.emplace(thing.at.y + (thing.in.empty() ? 0 : 0.1),
                            [&] { draw_thing(thing, animator); });
        }
    }
    for (const auto& entry : animator.sprites()) {
        figures.emplace(entry.second.at.y + 0.2,
                        [&] { draw_sprite(entry.second, entry.first == animator.view().self); });
    }
    for (const auto& [y, draw_one] : figures) {
        draw_one();
    }
}

double ScenePainter::scale_at(Vec foot, bool is_stock) const {
    return stepped(backdrop_.depth.scale_at(foot.y)) *
           (is_stock ? camera_.frame().height / usual_screen.y : camera_.zoom());
}

// Tints the picture and draws its shadow. Returns the box to draw it in, once it is ready.
std::optional<Box> ScenePainter::stand(ImageFrame& picture, Vec foot, double shadow) {
    picture.tint = tint_.mixed(palette::white, 0.3);
    const double scale = scale_at(foot, picture.image.starts_with(stock::mark));
    const auto size = pictures_.size_of(picture);
    if (size && shadow > 0 && !backdrop_.pixelated) {
        pictures_.draw({":effects/shadow"}, Box::around(camera_.to_window(foot) - Vec{0, 4},
                                                        Vec{1, 0.22} * (size->x * scale * shadow)));
    }
    return size ? std::optional(Box::standing_on(camera_.to_window(foot), *size * scale))
                : std::nullopt;
}

// With no place of its own, a thing sits on or in its holder, beside the others there.
Vec ScenePainter::foot_of(const ThingView& thing, const Scene& scene) const {
    const auto holder = std::ranges::find(scene.things, thing.in, &ThingView::id);
    if (holder == scene.things.end() || holder->at != thing.at || !drawn_.contains(holder->id)) {
        return Vec::of(thing.at);
    }
    const auto before = std::count_if(scene.things.data(), &thing,
                                      [&](const ThingView& other) { return other.in == thing.in; });
    const Box& top = drawn_.at(holder->id);
    return camera_.to_room(
        top.top_middle() +
        Vec{(before % 2 == 0 ? -18.0 : 18.0) * static_cast<double>(before + (before % 2)),
            top.height * stock::resting_level(holder->image)});
}

void ScenePainter::draw_thing(const ThingView& thing, const SceneAnimator& animator) {
    const Vec foot = foot_of(thing, animator.view().scene);
    const double scale = scale_at(foot, /*is_stock=*/false);
    std::optional<Box> box;
    if (!thing.image.empty() || thing.area.empty()) {
        ImageFrame picture = props_.framed({image_of(thing)}, thing.motion);
        if (const auto place = stand(picture, foot, thing.in.empty() ? 1.05 : 0)) {
            box = props_.draw_thing(picture, *place, thing, scale, &animator);
        }
    } else {
        props_.draw_labels(thing.labels, camera_.to_window(Vec::of(thing.at)), scale);
    }
    if (!thing.area.empty()) {
        add_area({.id = thing.id, .name = thing.name}, thing.area);
        box = hotspots_.back().box;
    } else if (box) {
        hotspots_.push_back({thing.id, "", thing.name, easy_to_hit(*box)});
    }
    if (box) {
        drawn_[thing.id] = *box;
        draw_count(ui_, thing, {box->right() + 8, box->bottom() + 4});
    }
    if (box && thing.lit) {
        lights_.push_back({box->middle(), lamp_reach, 1});
    }
}

void ScenePainter::draw_worn(const WornView& worn, const Box& figure, const std::string& facing) {
    const bool is_sideways = (facing == "left" || facing == "right") && worn.side_width > 0;
    const ImageFrame picture{.image = worn.image,
                             .flip = facing == "left" || facing == "up",
                             .tint = tint_.mixed(palette::white, 0.3)};
    const auto size = worn.image.empty() || (worn.front_only && facing == "up")
                          ? std::nullopt
                          : pictures_.size_of(picture);
    if (!size) {
        return;
    }
    const Vec unit = figure.size() * 0.01;
    const int x = is_sideways ? worn.side_x : worn.at.x;
    const Vec middle =
        figure.corner() + Vec{(picture.flip ? 100 - x : x) * unit.x, worn.at.y * unit.y};
    Vec shown = Box{0, 0, worn.size.x * unit.x, worn.size.y * unit.y}.fitted(*size).size();
    shown.x *= is_sideways ? worn.side_width / 100.0 : 1;
    pictures_.draw(picture, Box::around(middle, shown));
}

void ScenePainter::draw_sprite(const Sprite& sprite, bool is_self) {
    const Costume& costume = costumes_.costume_of(sprite.person);
    const Pose pose = pose_of(sprite, costume);
    props_.redraw_at(pose.changes ? ambient_frames_a_second : 0);
    ImageFrame picture{costume.image, costume.frame, pose.frame, pose.flip};
    const auto place = stand(picture, sprite.at, costume.floats ? 0 : 0.62);
    const auto box = place ? pictures_.draw(picture, *place) : std::nullopt;
    if (!place || !box) {
        return;
    }
    for (const WornView& worn : sprite.person.wearing) {
        draw_worn(worn, *place, pose.facing);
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
    const std::string& way_name = exit != room_.exits.end() ? exit->shown() : exit_area.direction;
    add_area({.direction = exit_area.direction,
              .name = is_known ? ui_.say("window.exit_to"_msg, {{"direction", way_name},
                                                                {"room", seen.at(exit->to).name}})
                               : way_name},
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
    hotspot.box = box_around(hotspot.area);
    hotspots_.push_back(std::move(hotspot));
}

}  // namespace stanze::graphical
