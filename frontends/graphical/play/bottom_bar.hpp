#pragma once

#include <functional>
#include <string>
#include <vector>

#include "frontends/graphical/scene/costume_lookup.hpp"
#include "frontends/graphical/widgets/text_field.hpp"
#include "schema/protocol/community.hpp"

namespace stanze::graphical {

// Shows what the player carries, the buttons, and the line for chat and commands.
class BottomBar {
public:
    struct Button {
        std::string icon;
        std::string label;
        SDL_Keycode key;
        Callback act;
        bool is_on = false;
        bool is_barred = false;
    };

    // It adds a thing's target, and returns whether that is the hot one.
    using Offer = std::function<bool(const ThingView& thing, const Box& box)>;

    void draw(UiContext& ui, const std::vector<Button>& buttons, bool has_cursor = true);
    void draw_inventory(UiContext& ui, const std::vector<ThingView>& things, const Offer& offer);

    bool is_chatting() const { return is_chatting_; }
    TextField& field() { return field_; }
    const TextField& field() const { return field_; }

    // Empties the field, and returns the line to send.
    std::string take_line();

private:
    void keep_order_of(const std::vector<ThingView>& things);

    std::vector<EntityId> order_;  // Things keep this order, so none moves when another comes.
    TextField field_;
    bool is_chatting_ = false;
    std::size_t page_ = 0;
};

// Draws nothing for a player who is in no party.
void draw_party_button(UiContext& ui, const Standing& standing, Vec top_right, Callback act);

void draw_buttons(UiContext& ui, const std::vector<BottomBar::Button>& buttons, Vec corner);

}  // namespace stanze::graphical
