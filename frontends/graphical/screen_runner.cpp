#include "frontends/graphical/screen_runner.hpp"

#include <utility>

namespace stanze::graphical {

void ScreenRunner::handle(Screen& screen, const SDL_Event& event) {
    Targets& targets = ui_.targets;
    const auto point_at = [&](int x, int y) {
        return targets.point_at(ui_.canvas.from_pixels(Vec::of({x, y})));
    };
    if (event.type == SDL_MOUSEMOTION) {
        point_at(event.motion.x, event.motion.y);
        is_stale_ = true;
        return;
    }
    // The targets must be those of the screen as the last event left it.
    if (is_stale_ && (event.type == SDL_MOUSEBUTTONDOWN ||
                      (event.type == SDL_KEYDOWN && (event.key.keysym.sym <= SDLK_SPACE ||
                                                     event.key.keysym.sym > SDLK_DELETE)))) {
        draw(screen);
    }
    if (event.type == SDL_MOUSEBUTTONDOWN) {
        point_at(event.button.x, event.button.y);
        targets.activate(event.button.button == SDL_BUTTON_RIGHT);
    } else if (!screen.handle_overlays(event) && !screen.handle(event) &&
               event.type == SDL_KEYDOWN) {
        press(event.key.keysym);
        has_stepped_ = true;
    }
    is_stale_ = true;
}

void ScreenRunner::press(const SDL_Keysym& key) {
    Targets& targets = ui_.targets;
    const bool is_shifted = (key.mod & KMOD_SHIFT) != 0;
    switch (key.sym) {
        case SDLK_TAB:
            targets.step(is_shifted ? -1 : 1);
            break;
        case SDLK_LEFT:
        case SDLK_RIGHT:
            targets.move_towards({key.sym == SDLK_LEFT ? -1.0 : 1.0, 0});
            break;
        case SDLK_UP:
        case SDLK_DOWN:
            targets.move_towards({0, key.sym == SDLK_UP ? -1.0 : 1.0});
            break;
        case SDLK_RETURN:
        case SDLK_KP_ENTER:
            if (is_shifted) {
                targets.activate(/*inspecting=*/true);
            } else {
                targets.press_enter();
            }
            break;
        case SDLK_F11:
            ui_.settings.fullscreen = !ui_.settings.fullscreen;
            break;
        default:
            break;
    }
}

bool ScreenRunner::tick(Screen& screen, double seconds) {
    ui_.mixer.set_volumes(ui_.settings.music / 100.0, ui_.settings.sounds / 100.0);
    ui_.mixer.advance(seconds);
    const bool has_pictures = ui_.pictures.take_finished();
    const bool have_overlays_changed = screen.advance_overlays(seconds);
    if (screen.advance(seconds) || have_overlays_changed || has_pictures || is_stale_) {
        draw(screen);
    }
    return std::exchange(has_frame_, false);
}

void ScreenRunner::draw(Screen& screen) {
    ui_.follow_theme();
    ui_.canvas.begin();
    ui_.pictures.begin_frame();
    ui_.typesetter.begin_frame();
    ui_.targets.begin_frame();
    screen.draw();
    // One frame more after a key, for whatever has scrolled to follow the focus.
    is_stale_ = std::exchange(has_stepped_, false);
    is_stale_ = ui_.targets.end_frame() || is_stale_;
    has_frame_ = true;
}

}  // namespace stanze::graphical
