#pragma once

#include <vector>

#include "frontends/graphical/play/speech_overlay.hpp"

namespace stanze::graphical {

// Shows the stock room of a story, with the players in it and what they say. The box holds the
// middle of the room, and everybody moves closer together to fit in it.
class StoryScene {
public:
    StoryScene(UiContext& ui, CostumeLookup& costumes) : ui_(ui), costumes_(costumes) {}

    void receive(const Update& update, const View& view);

    // Returns whether the picture has changed.
    bool advance(double seconds);

    // Speech may rise as far as the top of the window. Returns where each person is.
    std::vector<Hotspot> draw(const Box& box);

    const SceneAnimator& animator() const { return animator_; }

private:
    void draw_room(const Box& box);
    std::optional<Hotspot> draw_person(const Sprite& sprite, const Box& box);

    UiContext& ui_;
    CostumeLookup& costumes_;
    SceneAnimator animator_;
    SpeechOverlay speech_;
    EntityId room_;
};

}  // namespace stanze::graphical
