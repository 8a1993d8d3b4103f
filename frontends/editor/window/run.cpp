#include "frontends/editor/window/run.hpp"

#include <algorithm>

#include "frontends/editor/window/editor.hpp"
#include "frontends/graphical/display.hpp"

namespace stanze::editor {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_time = 16'600us;
constexpr auto idle_frame_time = 300ms;  // For the cursor to blink.
constexpr int frames_to_settle = 10;

// As much of the screen as a window can decently take.
SDL_Window& enlarged(SDL_Window& window) {
    SDL_Rect desktop{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(&window), &desktop);
    SDL_SetWindowSize(&window, std::max(std::min(desktop.w, 1280), desktop.w * 9 / 10),
                      std::max(std::min(desktop.h, 720), desktop.h * 9 / 10));
    SDL_SetWindowPosition(&window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    return window;
}

class Window {
public:
    Window(agents::EventLoop& loop, Project& project, Services services)
        : loop_(loop),
          editor_(project, enlarged(display_.window()), display_.renderer(), std::move(services)) {}

    void run() {
        timer_ = loop_.after({}, [this] { tick(); });
        loop_.run();
    }

private:
    void tick() {
        const auto now = loop_.now();
        due_ = std::max(due_ + frame_time, now);
        timer_ = loop_.after(due_ - now, [this] { tick(); });
        for (SDL_Event event; display_.poll(event);) {
            frames_owed_ = frames_to_settle;
            if (!editor_.handle(event)) {
                break;
            }
        }
        if (now - last_chores_ >= 1s) {
            last_chores_ = now;
            editor_.look_after_files();
        }
        if (editor_.is_moving() || ImGui::IsAnyMouseDown()) {
            frames_owed_ = frames_to_settle;
        }
        if (frames_owed_ > 0 || now - last_frame_ >= idle_frame_time) {
            frames_owed_ = std::max(frames_owed_ - 1, 0);
            last_frame_ = now;
            editor_.draw_frame();
            display_.set_title(editor_.title());
        }
        if (editor_.is_done()) {
            loop_.stop();
        }
    }

    agents::EventLoop& loop_;
    graphical::Display display_;
    Editor editor_;
    agents::Clock::time_point due_;
    agents::Clock::time_point last_frame_;
    agents::Clock::time_point last_chores_;
    int frames_owed_ = frames_to_settle;
    agents::Timer timer_;
};

}  // namespace

void edit_in_window(agents::EventLoop& loop, Project& project, Services services) {
    Window(loop, project, std::move(services)).run();
    project.back_up();
}

}  // namespace stanze::editor
