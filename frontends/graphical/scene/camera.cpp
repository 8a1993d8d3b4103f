#include "frontends/graphical/scene/camera.hpp"

#include <algorithm>

namespace stanze::graphical {

void Camera::set_up(const Backdrop& backdrop, double density) {
    const Vec screen = Vec::of({std::max(backdrop.screen.x, 1), std::max(backdrop.screen.y, 1)});
    zoom_ = scene_area.fitted(screen).width / screen.x;
    if (backdrop.pixelated && zoom_ * density >= 1) {
        zoom_ = std::floor(zoom_ * density) / density;  // All pixels are then alike.
    }
    frame_ = Box::around(scene_area.middle(), screen * zoom_);
    view_width_ = screen.x;
    room_width_ = std::max<double>(backdrop.width, screen.x);
}

double Camera::left_for(double x) const {
    return std::clamp(x - (view_width_ / 2), 0.0, room_width_ - view_width_);
}

bool Camera::follow(double x, double seconds) {
    constexpr double eagerness = 4;
    constexpr double calming = 25;
    const double gap = left_for(x) - left_;
    const bool moves = std::abs(gap) * zoom_ > 2 || shake_ > 0;
    left_ += moves ? gap * std::min(1.0, seconds * eagerness) : 0;
    shake_ = std::max(0.0, shake_ - (seconds * calming));
    return moves;
}

Vec Camera::to_window(Vec point, double parallax) const {
    const Vec tremor = Vec{std::sin(shake_ * 3.1), std::cos(shake_ * 4.3) / 2} * shake_;
    return frame_.corner() + tremor +
           (Vec{point.x - std::round(left_ * parallax), point.y} * zoom_);
}

Vec Camera::to_room(Vec point) const {
    return ((point - frame_.corner()) * (1 / zoom_)) + Vec{left_, 0};
}

}  // namespace stanze::graphical
