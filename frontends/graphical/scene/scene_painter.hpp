#pragma once

#include <map>
#include <string>
#include <vector>

#include "agents/client/scene_animator.hpp"
#include "frontends/graphical/media/pictures.hpp"
#include "frontends/graphical/scene/camera.hpp"
#include "frontends/graphical/scene/costume_lookup.hpp"
#include "frontends/graphical/scene/darkness.hpp"

namespace stanze::graphical {

using agents::Pose;
using agents::SceneAnimator;
using agents::Sprite;

// A hotspot is a thing, person or exit that can be pointed at, in the window's units.
struct Hotspot {
    EntityId id;  // An exit has no id, but a direction.
    std::string direction;
    std::string name;
    Box box;
    Polygon area;  // It is empty if the whole box counts.
    bool is_person = false;
    std::string doing;
};

// Draws the animator's scene: layers, things, people, weather and light.
class ScenePainter {
public:
    ScenePainter(WindowCanvas& canvas, Pictures& pictures, CostumeLookup& costumes)
        : canvas_(canvas), pictures_(pictures), costumes_(costumes) {}

    // Returns whether the picture has changed.
    bool advance(const SceneAnimator& animator, double seconds);

    // Returns the hotspots, with those that win where they overlap last.
    std::vector<Hotspot> draw(const SceneAnimator& animator,
                              const std::map<EntityId, RoomView>& seen);

    // The camera follows this place in the room, if it has to, in place of the player.
    void keep_in_view(std::optional<double> x) { interest_ = x; }

    Camera& camera() { return camera_; }

private:
    void draw_layers(const std::vector<Layer>& layers);
    void draw_figures(const SceneAnimator& animator);
    void draw_thing(const ThingView& thing, const Scene& scene);
    void draw_sprite(const Sprite& sprite, bool is_self);
    std::optional<Box> draw_standing(ImageFrame picture, Vec foot, double shadow);
    void draw_light(bool is_dark);
    void add_exit(const Portal& exit_area, const std::map<EntityId, RoomView>& seen);
    void add_area(Hotspot hotspot, const Polygon& area);

    WindowCanvas& canvas_;
    Pictures& pictures_;
    CostumeLookup& costumes_;
    Camera camera_;
    Darkness darkness_;
    RoomView room_;
    Backdrop backdrop_;
    Colour tint_ = palette::white;
    double time_ = 0;
    std::optional<double> interest_;
    std::vector<Hotspot> hotspots_;
    std::vector<Light> lights_;
    std::map<EntityId, Box> drawn_;
    bool has_ambient_motion_ = false;
};

}  // namespace stanze::graphical
