#pragma once

#include <deque>
#include <string>
#include <vector>

#include "frontends/graphical/scene/scene_painter.hpp"
#include "frontends/graphical/widgets/ui_context.hpp"

namespace stanze::graphical {

// Shows text over the scene for as long as it takes to read: speech in bubbles, the rest in
// captions, and the name of the room. None of them covers another.
class SpeechOverlay {
public:
    static constexpr std::size_t most_captions = 4;

    void speak(const EntityId& speaker, const std::string& words, Colour colour,
               bool is_thought = false);
    // A caption never makes way for one of less weight.
    void caption(const std::string& text, Colour colour, int weight = 0);
    void announce(const std::string& room);
    void clear_bubbles() { bubbles_.clear(); }
    void clear_captions() { captions_.clear(); }

    std::vector<std::string> captions() const;

    bool advance(double seconds);

    // Both return the boxes that are now taken. The second draws only the bubbles.
    std::vector<Box> draw(UiContext& ui, const std::vector<Hotspot>& hotspots,
                          std::vector<Box> taken, const Box& caption_area = scene_area);
    std::vector<Box> draw_speech(UiContext& ui, const std::vector<Hotspot>& hotspots,
                                 const Box& bounds, std::vector<Box> taken = {});

private:
    struct Remark {
        std::string text;
        Colour colour;
        double seconds_left = 0;
        EntityId speaker;
        bool is_thought = false;
        int weight = 0;
    };

    static void draw_bubble(UiContext& ui, const Remark& bubble, const Hotspot& speaker,
                            const Box& bounds, std::vector<Box> faces, std::vector<Box>& taken);

    std::deque<Remark> bubbles_;
    std::deque<Remark> captions_;
    std::deque<Remark> room_names_;
};

}  // namespace stanze::graphical
