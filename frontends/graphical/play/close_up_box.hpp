#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "frontends/graphical/play/verb_picker.hpp"
#include "frontends/graphical/scene/close_up_painter.hpp"

namespace stanze::graphical {

// Shows a close-up over the scene: its pages, its picture, or both side by side.
class CloseUpBox {
public:
    CloseUpBox(UiContext& ui, VerbPicker& picker, Sender send)
        : ui_(ui), picker_(picker), send_(std::move(send)) {}

    // The page stays for as long as the thing is the same.
    void set(const CloseUpView* view);
    bool is_open() const { return view_.has_value(); }
    bool advance(double seconds) { return painter_.advance(seconds) && is_open(); }

    void turn(int leaves);
    void step_back();

    // It stays within the bounds. Returns the hotspots of its parts.
    std::vector<Hotspot> draw(const Box& bounds, const SceneAnimator& animator);

private:
    // A leaf is as much of a page as shows at once.
    struct Leaf {
        const TextLayout* page;
        double top;
        double height;
    };

    std::vector<Leaf> leaves_of(const CloseUpView& view, Vec room);
    void draw_leaf(const std::vector<Leaf>& leaves, const Box& paper);
    void draw_heading(const CloseUpView& view, const Box& sheet);

    UiContext& ui_;
    VerbPicker& picker_;
    Sender send_;
    CloseUpPainter painter_{ui_};
    std::optional<CloseUpView> view_;
    int leaf_ = 0;
    int leaves_ = 0;
};

}  // namespace stanze::graphical
