#include "frontends/editor/window/run.hpp"

#include <algorithm>

#include "frontends/editor/window/editor.hpp"
#include "frontends/graphical/sdl_window.hpp"

namespace stanze::editor {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_time = 16'600us;
constexpr auto idle_frame_time = 300ms;  // An idle window still blinks its cursor.
constexpr int frames_to_settle = 10;

// Gives the window nine tenths of the desktop, and at least 1280 by 720 where there is room.
SDL_Window& enlarged(SDL_Window& window) {
    SDL_Rect desktop{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(&window), &desktop);
    SDL_SetWindowSize(&window, std::max(std::min(desktop.w, 1280), desktop.w * 9 / 10),
                      std::max(std::min(desktop.h, 720), desktop.h * 9 / 10));
    SDL_SetWindowPosition(&window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    return window;
}

// Gives the editor as many events as it can take in one frame, and returns whether there were any.
bool pass_events(graphical::SdlWindow& display, Editor& editor) {
    bool has_any = false;
    for (SDL_Event event; display.poll(event);) {
        has_any = true;
        if (!editor.handle(event)) {
            break;
        }
    }
    return has_any;
}

}  // namespace

void edit_in_window(agents::EventLoop& loop, Project& project, Services services) {
    graphical::SdlWindow display;
    Editor editor(project, enlarged(display.window()), display.renderer(), std::move(services));
    agents::Clock::time_point due;
    agents::Clock::time_point last_frame;
    agents::Clock::time_point last_sync;
    int frames_owed = frames_to_settle;
    agents::Timer timer;
    const agents::Task tick = [&] {
        const auto now = loop.now();
        due = std::max(due + frame_time, now);
        timer = loop.after(due - now, std::cref(tick));
        const bool had_events = pass_events(display, editor);
        if (now - last_sync >= 1s) {
            last_sync = now;
            editor.sync_files();
        }
        if (had_events || editor.is_animating() || ImGui::IsAnyMouseDown()) {
            frames_owed = frames_to_settle;
        }
        if (frames_owed > 0 || now - last_frame >= idle_frame_time) {
            frames_owed = std::max(frames_owed - 1, 0);
            last_frame = now;
            editor.draw_frame();
            display.set_title(editor.title());
        }
        if (editor.is_done()) {
            loop.stop();
        }
    };
    timer = loop.after({}, std::cref(tick));
    loop.run();
    project.back_up();
}

}  // namespace stanze::editor
