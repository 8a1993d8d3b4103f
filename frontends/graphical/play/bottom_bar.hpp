#pragma once

#include <functional>
#include <string>
#include <vector>

#include "frontends/graphical/scene/wardrobe.hpp"
#include "frontends/graphical/widgets/text_field.hpp"
#include "schema/protocol/community.hpp"

namespace stanze::graphical {

// Below the stage: what the player carries, the buttons, and the line for chat and commands.
class Bar {
public:
    struct Button {
        std::string icon;
        std::string label;
        SDL_Keycode key;
        Deed act;
        bool is_on = false;
    };

    // Adds a thing's target; true if that is the hot one.
    using Offer = std::function<bool(const ThingView& thing, const Box& box)>;

    void draw(Studio& studio, const std::vector<Button>& buttons);
    void draw_inventory(Studio& studio, const std::vector<ThingView>& things, const Offer& offer);

    bool is_chatting() const { return is_chatting_; }
    TextField& field() { return field_; }

    // What was typed, as a command.
    std::string take_line();

private:
    void keep_order_of(const std::vector<ThingView>& things);

    std::vector<EntityId> order_;  // As they came, so that none moves when another comes.
    TextField field_;
    bool is_chatting_ = false;
    std::size_t page_ = 0;
};

// Nothing for a player who is in no party.
void draw_party_button(Studio& studio, const Standing& standing, Vec top_right, Deed act);

void draw_buttons(Studio& studio, const std::vector<Bar::Button>& buttons, Vec corner);

}  // namespace stanze::graphical
