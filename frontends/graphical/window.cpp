#include "frontends/graphical/window.hpp"

#include <iostream>
#include <optional>
#include <utility>

#include "agents/runtime/folders.hpp"
#include "frontends/graphical/director.hpp"
#include "frontends/graphical/display.hpp"
#include "frontends/graphical/title_screen.hpp"
#include "frontends/graphical/window_session.hpp"

namespace stanze::graphical {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_time = 16'600us;
constexpr double longest_step_seconds = 0.25;

class Window {
public:
    explicit Window(agents::EventLoop& loop) : loop_(loop) {
        saved_ = studio_.settings = Settings::load(settings_file_);
        display_.set_fullscreen(saved_.fullscreen);
    }

    void visit(agents::Ticket ticket) { visit_.emplace(loop_, studio_, std::move(ticket)); }

    void ask(const Wish& usual, BoxOffice box_office) {
        title_ = std::make_unique<TitleScreen>(
            studio_, usual, [this, box_office = std::move(box_office)](const Wish& wish) {
                try {
                    visit(box_office(wish));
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
    Screen& screen() { return visit_ ? visit_->screen() : *title_; }

    void tick() {
        const auto now = loop_.now();
        due_ = std::max(due_ + frame_time, now);
        timer_ = loop_.after(due_ - now, [this] { tick(); });
        for (SDL_Event event; display_.poll(event);) {
            if (event.type == SDL_QUIT) {
                loop_.stop();
            } else {
                director_.handle(screen(), event);
            }
        }
        follow_visit();
        keep_settings();
        const std::chrono::duration<double> step = now - std::exchange(last_frame_, now);
        if (director_.tick(screen(), std::min(step.count(), longest_step_seconds))) {
            display_.present(studio_.canvas.to_pixels(studio_.cursor));
        }
    }

    void follow_visit() {
        display_.set_title(visit_ && !visit_->title().empty() ? visit_->title() + " – Stanze"
                                                              : "Stanze");
        if (visit_ && visit_->take_arrivals()) {
            director_.redraw();
        }
        if (!visit_ || !visit_->is_over()) {
            return;
        }
        if (title_) {
            title_->complain(visit_->failure());
            visit_.reset();
            director_.redraw();
        } else if (visit_->failure().empty()) {
            loop_.stop();
        } else {
            throw Failure(visit_->failure());
        }
    }

    void keep_settings() {
        if (studio_.settings == saved_) {
            return;
        }
        saved_ = studio_.settings;
        display_.set_fullscreen(saved_.fullscreen);
        try {
            saved_.save(settings_file_);
        } catch (const Failure& failure) {
            std::cerr << failure.what() << '\n';
        }
    }

    agents::EventLoop& loop_;
    Display display_;
    Studio studio_{display_.renderer()};
    Director director_{studio_};
    std::filesystem::path settings_file_ = agents::user_config_folder() / "window.conf";
    Settings saved_;
    std::unique_ptr<TitleScreen> title_;
    std::optional<Visit> visit_;
    agents::Clock::time_point last_frame_;
    agents::Clock::time_point due_;
    agents::Timer timer_;
};

}  // namespace

void play_in_window(agents::EventLoop& loop, agents::Ticket ticket) {
    Window window(loop);
    window.visit(std::move(ticket));
    window.run();
}

void ask_in_window(agents::EventLoop& loop, const Wish& usual, BoxOffice box_office) {
    Window window(loop);
    window.ask(usual, std::move(box_office));
    window.run();
}

}  // namespace stanze::graphical
