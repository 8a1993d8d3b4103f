#include "frontends/graphical/window.hpp"

#include <iostream>
#include <optional>
#include <utility>

#include "agents/runtime/folders.hpp"
#include "frontends/graphical/screen_runner.hpp"
#include "frontends/graphical/sdl_window.hpp"
#include "frontends/graphical/title_screen.hpp"
#include "frontends/graphical/window_session.hpp"

namespace stanze::graphical {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_time = 16'600us;
constexpr double longest_step_seconds = 0.25;

// This runs the frames of the window, and shows either the first screen or a session.
class Window {
public:
    explicit Window(agents::EventLoop& loop) : loop_(loop) {
        saved_ = ui_.settings = Settings::load(settings_file_);
        display_.set_fullscreen(saved_.fullscreen);
    }

    void join(agents::JoinDetails details) { session_.emplace(loop_, ui_, std::move(details)); }

    void ask(const JoinRequest& usual, JoinResolver resolve) {
        ui_.language = usual.language;
        title_ = std::make_unique<TitleScreen>(
            ui_, usual, [this, resolve = std::move(resolve)](const JoinRequest& request) {
                try {
                    join(resolve(request));
                } catch (const Failure& failure) {
                    title_->complain(failure.what());
                }
            });
    }

    void run() {
        last_frame_ = due_ = loop_.now();
        timer_ = loop_.after({}, [this] { tick(); });
        loop_.run();
    }

private:
    Screen& screen() { return session_ ? session_->screen() : *title_; }

    void tick() {
        const auto now = loop_.now();
        due_ = std::max(due_ + frame_time, now);
        timer_ = loop_.after(due_ - now, [this] { tick(); });
        for (SDL_Event event; display_.poll(event);) {
            if (event.type == SDL_QUIT) {
                loop_.stop();
            } else {
                runner_.handle(screen(), event);
            }
        }
        follow_session();
        keep_settings();
        const std::chrono::duration<double> step = now - std::exchange(last_frame_, now);
        if (runner_.tick(screen(), std::min(step.count(), longest_step_seconds))) {
            display_.present(ui_.canvas.to_pixels(ui_.cursor));
        }
    }

    void follow_session() {
        display_.set_title(session_ && !session_->title().empty() ? session_->title() + " – Stanze"
                                                                  : "Stanze");
        if (session_ && session_->take_arrivals()) {
            runner_.redraw();
        }
        if (!session_ || !session_->is_over()) {
            return;
        }
        if (title_) {
            title_->complain(session_->failure());
            session_.reset();
            runner_.redraw();
        } else if (session_->failure().empty()) {
            loop_.stop();
        } else {
            throw Failure(session_->failure());
        }
    }

    void keep_settings() {
        if (ui_.settings == saved_) {
            return;
        }
        saved_ = ui_.settings;
        display_.set_fullscreen(saved_.fullscreen);
        try {
            saved_.save(settings_file_);
        } catch (const Failure& failure) {
            std::cerr << failure.what() << '\n';
        }
    }

    agents::EventLoop& loop_;
    SdlWindow display_;
    UiContext ui_{display_.renderer()};
    ScreenRunner runner_{ui_};
    std::filesystem::path settings_file_ = agents::user_config_folder() / "window.conf";
    Settings saved_;
    std::unique_ptr<TitleScreen> title_;
    std::optional<WindowSession> session_;
    agents::Clock::time_point last_frame_;
    agents::Clock::time_point due_;
    agents::Timer timer_;
};

}  // namespace

void play_in_window(agents::EventLoop& loop, agents::JoinDetails details) {
    Window window(loop);
    window.join(std::move(details));
    window.run();
}

void ask_in_window(agents::EventLoop& loop, const JoinRequest& usual, JoinResolver resolve) {
    Window window(loop);
    window.ask(usual, std::move(resolve));
    window.run();
}

}  // namespace stanze::graphical
