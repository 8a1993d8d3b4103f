#pragma once

#include <functional>
#include <string>

#include "frontends/graphical/widgets/screen.hpp"
#include "frontends/graphical/widgets/text_field.hpp"
#include "frontends/graphical/window.hpp"

namespace stanze::graphical {

// On the first screen, the player hosts a world or pastes an invitation.
class TitleScreen final : public Screen {
public:
    TitleScreen(UiContext& ui, const JoinRequest& usual,
                std::function<void(const JoinRequest&)> start);

    void complain(std::string message) { complaint_ = std::move(message); }

    bool handle(const SDL_Event& event) override;
    bool advance(double /*seconds*/) override { return false; }
    void draw() override;

private:
    void draw_field(TextField& field, const std::string& heading, const std::string& prompt,
                    const Box& box);
    void start(const TextField& field);

    UiContext& ui_;
    std::function<void(const JoinRequest&)> start_;
    TextField name_;
    TextField world_;
    TextField invitation_;
    TextField* typing_ = &name_;
    bool is_public_ = false;
    std::string complaint_;
};

}  // namespace stanze::graphical
