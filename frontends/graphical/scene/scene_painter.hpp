#pragma once

#include <map>
#include <string>
#include <vector>

#include "agents/client/scene_animator.hpp"
#include "frontends/graphical/media/pictures.hpp"
#include "frontends/graphical/scene/camera.hpp"
#include "frontends/graphical/scene/costume_lookup.hpp"
#include "frontends/graphical/scene/darkness.hpp"
#include "frontends/graphical/scene/hotspot.hpp"
#include "frontends/graphical/scene/prop_painter.hpp"

namespace stanze::graphical {

using agents::Pose;
using agents::SceneAnimator;
using agents::Sprite;

// Draws the animator's scene: layers, things, people, weather and light.
class ScenePainter {
public:
    ScenePainter(UiContext& ui, CostumeLookup& costumes) : ui_(ui), costumes_(costumes) {}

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
    void draw_thing(const ThingView& thing, const SceneAnimator& animator);
    Vec foot_of(const ThingView& thing, const Scene& scene) const;
    void draw_sprite(const Sprite& sprite, bool is_self);
    void draw_worn(const WornView& worn, const Box& figure, const std::string& facing);
    double scale_at(Vec foot, bool is_stock) const;
    std::optional<Box> stand(ImageFrame& picture, Vec foot, double shadow);
    void draw_light(bool is_dark);
    void add_exit(const Portal& exit_area, const std::map<EntityId, RoomView>& seen);
    void add_area(Hotspot hotspot, const Polygon& area);

    UiContext& ui_;
    WindowCanvas& canvas_ = ui_.canvas;
    Pictures& pictures_ = ui_.pictures;
    PropPainter props_{ui_};
    CostumeLookup& costumes_;
    Camera camera_;
    Darkness darkness_;
    RoomView room_;
    Backdrop backdrop_;
    Colour tint_ = palette::white;
    std::optional<double> interest_;
    std::vector<Hotspot> hotspots_;
    std::vector<Light> lights_;
    std::map<EntityId, Box> drawn_;
};

}  // namespace stanze::graphical
