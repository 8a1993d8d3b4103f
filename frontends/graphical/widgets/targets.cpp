#include "frontends/graphical/widgets/targets.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

namespace stanze::graphical {
namespace {

constexpr std::size_t focuses_remembered = 64;

}  // namespace

bool Target::contains(Vec point) const {
    return box.contains(point) && (area.empty() || side_of(area, point.rounded()) != Side::outside);
}

bool Targets::add(Target target) {
    const std::string& id = targets_.emplace_back(std::move(target)).id;
    return !id.empty() && id == hot_;
}

void Targets::cover(const Box& box, Callback act) {
    std::erase_if(targets_, [&](const Target& target) {
        return target.is_scenery || box.contains(target.box.middle());
    });
    add({.box = box, .act = std::move(act)});
}

bool Targets::end_frame() {
    const std::string drawn = hot_;
    const Target* wish = preferred();
    const bool is_new = std::exchange(preferred_, wish != nullptr ? wish->id : "") != preferred_;
    if (!is_by_keys_) {
        return point_at(pointer_);
    }
    if (wish != nullptr && (hot() == nullptr || (is_new && !hot()->is_preferred))) {
        focus_on(*wish);
    } else if (hot() == nullptr) {
        const auto back = std::ranges::find_if(
            earlier_, [&](const std::string& id) { return find(id) != nullptr; });
        hot_ = back != earlier_.end() ? *back : "";
    }
    return hot_ != drawn;
}

bool Targets::point_at(Vec point) {
    pointer_ = point;
    const Target* under = at(point);
    const bool has_changed = std::exchange(hot_, under != nullptr ? under->id : "") != hot_;
    return std::exchange(is_by_keys_, false) || has_changed;
}

void Targets::step(int by) {
    std::vector<const Target*> order;
    for (const Target& target : targets_) {
        if (!target.id.empty()) {
            order.push_back(&target);
        }
    }
    std::ranges::stable_sort(order, {}, [](const Target* target) {
        return target->is_scenery ? target->box.middle().x : std::numeric_limits<double>::max();
    });
    if (!order.empty()) {
        const auto now = std::ranges::find(order, hot()) - order.begin();
        focus_on(*order[now == std::ssize(order) && by > 0
                            ? 0
                            : (now + by + std::ssize(order)) % std::ssize(order)]);
    }
}

void Targets::move_towards(Vec direction) {
    if (hot() == nullptr) {
        if (preferred() != nullptr) {
            focus_on(*preferred());
        } else {
            step(1);
        }
        return;
    }
    const Target* best = hot();
    double least = std::numeric_limits<double>::max();
    for (const Target& target : targets_) {
        const Vec way = target.box.middle() - hot()->box.middle();
        const double ahead = (way.x * direction.x) + (way.y * direction.y);
        const double cost = ahead + (2 * std::abs((way.x * direction.y) - (way.y * direction.x)));
        if (!target.id.empty() && ahead > 1 && cost < least) {
            best = &target;
            least = cost;
        }
    }
    focus_on(*best);
}

void Targets::activate(bool inspecting) {
    const Target* target = is_by_keys_ ? hot() : at(pointer_);
    if (target == nullptr) {
        return;
    }
    if (const Callback callback = inspecting && target->inspect ? target->inspect : target->act) {
        callback();
    }
}

void Targets::press_enter() {
    if (!is_by_keys_ && preferred() != nullptr) {
        focus_on(*preferred());
    }
    if (is_by_keys_) {
        activate();
    }
}

const Target* Targets::hot() const {
    return hot_.empty() ? nullptr : find(hot_);
}

const Target* Targets::at(Vec point) const {
    const auto on_top = targets_ | std::views::reverse;
    const auto found =
        std::ranges::find_if(on_top, [&](const Target& target) { return target.contains(point); });
    return found != on_top.end() ? &*found : nullptr;
}

const Target* Targets::find(const std::string& id) const {
    const auto found = std::ranges::find(targets_, id, &Target::id);
    return found != targets_.end() ? &*found : nullptr;
}

const Target* Targets::preferred() const {
    const auto found = std::ranges::find(targets_, true, &Target::is_preferred);
    return found != targets_.end() ? &*found : nullptr;
}

void Targets::focus_on(const Target& target) {
    is_by_keys_ = true;
    hot_ = target.id;
    std::erase(earlier_, hot_);
    earlier_.push_front(hot_);
    earlier_.resize(std::min(earlier_.size(), focuses_remembered));
}

}  // namespace stanze::graphical
