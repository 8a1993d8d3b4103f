#pragma once

#include "frontends/editor/model/preview_game.hpp"
#include "frontends/editor/window/toolkit/viewport.hpp"
#include "frontends/graphical/play/play_screen.hpp"
#include "frontends/graphical/screen_runner.hpp"
#include "world/view/presentation.hpp"

namespace stanze::editor {

// PlayerScreens keeps the real play screen for each player of a PreviewGame, and shows one of them.
class PlayerScreens {
public:
    PlayerScreens(PreviewGame& game, graphical::UiContext& ui_context, SDL_Renderer& renderer);
    PlayerScreens(const PlayerScreens&) = delete;
    PlayerScreens& operator=(const PlayerScreens&) = delete;
    ~PlayerScreens();

    PreviewGame::Player& player() { return game_.players()[shown_]; }
    void show(const PreviewGame::Player& player);

    // Draws the screen as a widget. Once clicked, it has the keyboard until something else is.
    void draw();
    void handle(const SDL_Event& event);

private:
    struct PlayerScreen {
        PlayerScreen(graphical::UiContext& ui_context, agents::Channel& channel);

        world::Presentation presentation;
        agents::ViewMirror mirror;
        graphical::PlayScreen screen;
    };

    void deliver();
    void follow_pointer();

    PreviewGame& game_;
    graphical::UiContext& ui_context_;
    graphical::ScreenRunner runner_{ui_context_};
    Viewport viewport_;
    std::deque<PlayerScreen> screens_;
    std::size_t shown_ = 0;
    std::vector<SDL_Event> events_;
    Point pointer_;
    bool has_keyboard_ = true;
};

}  // namespace stanze::editor
