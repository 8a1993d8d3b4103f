#include "frontends/graphical/sdl_window.hpp"

#include <clocale>
#include <cstdlib>
#include <string_view>
#include <tuple>

#include <fmt/core.h>

#include "schema/result.hpp"

namespace stanze::graphical {
namespace {

[[noreturn]] void fail_to_open(std::string_view cause) {
    throw Failure(fmt::format(R"(Cannot open a window: {}. "stanze play" needs none.)", cause));
}

}  // namespace

SdlWindow::SdlWindow() : sdl_(nullptr, [](void*) { SDL_Quit(); }) {
    // In the plain C locale, SDL cannot give a window a title that has more than ASCII.
    std::ignore = std::setlocale(LC_CTYPE, "C.UTF-8");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        fail_to_open(SDL_GetError());
    }
    // With no display SDL falls back on a window that nobody can see.
    if (SDL_GetCurrentVideoDriver() == std::string_view("offscreen") &&
        std::getenv("SDL_VIDEODRIVER") == nullptr) {
        fail_to_open("there is no display");
    }
    SDL_Rect desktop{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const double most = std::min(desktop.w / whole_window.width, desktop.h / whole_window.height);
    const Point size =
        (whole_window.size() * std::min(most, std::max(1.0, most * 2 / 3))).rounded();
    window_.reset(SDL_CreateWindow("Stanze", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                   size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    renderer_.reset(window_ ? SDL_CreateRenderer(window_.get(), -1, 0) : nullptr);
    if (!renderer_) {
        fail_to_open(SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window_.get(), size.x / 4, size.y / 4);
    SDL_StartTextInput();
}

double SdlWindow::pixels_to_a_point() const {
    int points = 1;
    int pixels = 1;
    SDL_GetWindowSize(window_.get(), &points, nullptr);
    SDL_GetRendererOutputSize(renderer_.get(), &pixels, nullptr);
    return static_cast<double>(pixels) / points;
}

bool SdlWindow::poll(SDL_Event& event) {
    const auto in_pixels = [&](int& x, int& y) {
        const Point pixel = (Vec::of({x, y}) * pixels_to_a_point()).rounded();
        x = pixel.x;
        y = pixel.y;
    };
    if (SDL_PollEvent(&event) == 0) {
        return false;
    }
    if (event.type == SDL_MOUSEMOTION) {
        in_pixels(event.motion.x, event.motion.y);
    } else if (event.type == SDL_MOUSEBUTTONDOWN) {
        in_pixels(event.button.x, event.button.y);
    } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
        dropped_file_.reset(event.drop.file);
    }
    return true;
}

void SdlWindow::present(const SDL_Rect& cursor) {
    SDL_RenderPresent(renderer_.get());
    if (SDL_RectEquals(&cursor, &cursor_) == SDL_FALSE) {
        cursor_ = cursor;
        const auto in_points = [&](int pixels) {
            return static_cast<int>(pixels / pixels_to_a_point());
        };
        const SDL_Rect rect{in_points(cursor.x), in_points(cursor.y), in_points(cursor.w),
                            in_points(cursor.h)};
        SDL_SetTextInputRect(&rect);
    }
}

void SdlWindow::set_fullscreen(bool is_fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void SdlWindow::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) {
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }
}

}  // namespace stanze::graphical
