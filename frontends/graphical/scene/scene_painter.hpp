#pragma once

#include <map>
#include <string>
#include <vector>

#include "agents/client/scene_animator.hpp"
#include "frontends/graphical/media/pictures.hpp"
#include "frontends/graphical/scene/camera.hpp"
#include "frontends/graphical/scene/darkness.hpp"
#include "frontends/graphical/scene/wardrobe.hpp"

namespace stanze::graphical {

using agents::Actor;
using agents::Pose;
using agents::Theatre;

// Something in the scene that can be pointed at, in the window's units.
struct Hotspot {
    EntityId id;            // Of a thing or a person, or
    std::string direction;  // of a way out.
    std::string name;
    Box box;
    Polygon area;  // Empty if it is the whole box.
    bool is_person = false;
    std::string doing;
};

class ScenePainter {
public:
    ScenePainter(Canvas& canvas, Pictures& pictures, Wardrobe& wardrobe)
        : canvas_(canvas), pictures_(pictures), wardrobe_(wardrobe) {}

    // False if the picture would be the same as the last.
    bool advance(const Theatre& theatre, double seconds);

    // Returns the hotspots, with those that win where they overlap last.
    std::vector<Hotspot> draw(const Theatre& theatre, const std::map<EntityId, RoomView>& seen);

    // The camera follows this place in the room, if it has to, in place of the player.
    void keep_in_view(std::optional<double> x) { interest_ = x; }

    Camera& camera() { return camera_; }

private:
    void draw_layers(const std::vector<Layer>& layers);
    void draw_figures(const Theatre& theatre);
    void draw_thing(const ThingView& thing, const Scene& scene);
    void draw_actor(const Actor& actor, bool is_self);
    std::optional<Box> draw_standing(Cut cut, Vec foot, double shadow);
    void draw_light(bool is_dark);
    void add_exit(const Portal& exit_area, const std::map<EntityId, RoomView>& seen);
    void add_area(Hotspot hotspot, const Polygon& area);

    Canvas& canvas_;
    Pictures& pictures_;
    Wardrobe& wardrobe_;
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
