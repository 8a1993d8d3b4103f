#pragma once

#include <optional>
#include <set>
#include <string>

#include "frontends/graphical/play/pages.hpp"
#include "frontends/graphical/play/radial_menu.hpp"
#include "frontends/graphical/scene/scene_painter.hpp"

namespace stanze::graphical {

// Turns pointing at things into commands: by way of a ring of verbs, or with an item in hand.
class Hand {
public:
    Hand(Studio& studio, Pages& pages, Sender send)
        : studio_(studio), pages_(pages), send_(std::move(send)) {}

    // Adds the target; true if it is the hot one.
    bool offer(const Hotspot& hotspot, const ThingView* carried = nullptr);
    void ask_about(const Hotspot& hotspot, const ThingView* carried = nullptr);

    // False if these are not verbs that it asked for.
    bool take_verbs(const Event& options);

    // False if there was no ring to close, and nothing to put away.
    bool let_go();

    void draw();

private:
    struct Held {
        ThingView thing;
        MenuItem item;
    };

    struct Question {
        Hotspot about;
        Vec at;
        std::optional<ThingView> carried;
    };

    void touch(const Hotspot& hotspot, const ThingView* carried);
    void choose(const MenuItem& item, const ThingView& thing);

    Studio& studio_;
    Pages& pages_;
    Sender send_;
    std::multiset<EntityId> awaited_;
    std::optional<Question> question_;
    std::optional<Ring> ring_;
    std::optional<Held> held_;
    std::optional<Hotspot> pointed_at_;
};

}  // namespace stanze::graphical
