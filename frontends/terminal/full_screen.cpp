#include <algorithm>
#include <csignal>
#include <utility>

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include "frontends/terminal/completion.hpp"
#include "frontends/terminal/display.hpp"
#include "frontends/terminal/frontend.hpp"
#include "frontends/terminal/input_watcher.hpp"
#include "frontends/terminal/panels.hpp"
#include "frontends/terminal/transcript.hpp"
#include "schema/text/text.hpp"

namespace stanze::terminal {
namespace {

using Status = agents::Session::Status;

constexpr int narrowest_with_panels = 56;
constexpr int lowest_with_banner = 12;
constexpr int gutter = 3;
constexpr int rows_below_transcript = 2;
constexpr std::u32string_view prompt = U"> ";

bool has_terminal_hung_up() {
    pollfd input{STDIN_FILENO, 0, 0};
    return ::poll(&input, 1, 0) > 0;
}

class FullScreen final : public agents::Session::Observer {
public:
    FullScreen(agents::EventLoop& loop, agents::Session& session, std::string banner)
        : loop_(loop),
          session_(session),
          banner_(std::move(banner)),
          resize_signal_(loop.on_signal(SIGWINCH, [this] { press(Control::redraw); })),
          continue_signal_(loop.on_signal(SIGCONT, [this] { press(Control::redraw); })),
          watcher_(loop, [this] { read_keys(); }) {
        watcher_.watch();
        draw();
    }

    void on_update(const Update& update) override {
        for (const Event& event : update.events) {
            if (!event.text.empty()) {
                transcript_.add(event);
            }
        }
        draw_soon();
    }

    void on_status(Status status) override {
        if (const auto event = status_notice(std::exchange(status_, status), status)) {
            transcript_.add(*event);
        }
        if (status == Status::left || status == Status::failed) {
            loop_.stop();
        }
        draw_soon();
    }

private:
    void read_keys() {
        while (const auto key = display_.read_key()) {
            std::visit([this](auto held) { press(held); }, *key);
        }
        if (has_terminal_hung_up()) {
            loop_.stop();
        }
        draw_soon();
        watcher_.watch();
    }

    void press(char32_t character) { editor_.insert(text::encode({&character, 1})); }
    void press(LineEditor::Edit edit) { editor_.apply(edit); }

    void press(Control control) {
        const int page = std::max(transcript_height() - 2, 1);
        switch (control) {
            case Control::enter:
                submit(text::single_line(editor_.take()));
                break;
            case Control::complete:
                editor_.complete([this](const std::string& typed) {
                    return completions(typed, session_.mirror());
                });
                break;
            case Control::page_up:
            case Control::page_down:
                transcript_.scroll_back(control == Control::page_up ? page : -page,
                                        transcript_height());
                break;
            case Control::redraw:
                display_.reset();
                draw_soon();
                break;
            case Control::end_of_input:
                editor_.is_empty() ? loop_.stop() : editor_.apply(LineEditor::Edit::erase_after);
                break;
        }
    }

    void submit(const std::string& line) {
        transcript_.scroll_to_end();
        if (status_ != Status::playing && text::folded(line) == "quit") {
            loop_.stop();  // There is nobody to ask.
        } else if (!line.empty()) {
            transcript_.add_typed(line);
            session_.send(Line{line});
        }
    }

    // Once for all that arrives together.
    void draw_soon() {
        if (!drawing_) {
            drawing_ = loop_.after(std::chrono::milliseconds(5), [this] { draw(); });
        }
    }

    std::vector<std::u32string> banner_rows() const {
        return banner_.empty() || display_.height() < lowest_with_banner
                   ? std::vector<std::u32string>{}
                   : wrapped(displayable(banner_), display_.width(), 0);
    }

    int transcript_top() const { return 1 + static_cast<int>(banner_rows().size()); }
    int transcript_height() const {
        return display_.height() - transcript_top() - rows_below_transcript;
    }

    void draw() {
        drawing_.reset();
        const int width = display_.width();
        const int last_row = display_.height() - 1;
        display_.erase();
        display_.put(0, 0, {title(), Style::bar}, width);
        int row = 1;
        for (std::u32string& text : banner_rows()) {
            display_.put(row++, 0, {std::move(text), Style::faint}, width);
        }
        draw_middle();
        std::u32string rule = transcript_.is_scrolled() ? U"── Page Down for what follows " : U"";
        rule.resize(static_cast<std::size_t>(width), U'─');
        display_.put(last_row - 1, 0, {rule, Style::faint}, width);
        const int prompt_width = width_of(prompt);
        const auto line = around_cursor(editor_.before_cursor(), editor_.after_cursor(),
                                        width - prompt_width - 1);
        display_.put(last_row, 0, {std::u32string(prompt) + line.text}, width);
        display_.show(last_row, prompt_width + line.cursor);
    }

    void draw_middle() {
        const int width = display_.width();
        const int panel_width = std::clamp(width / 4, 21, 33);
        const bool has_panels = width >= narrowest_with_panels && status_ != Status::joining;
        const int text_width = has_panels ? width - panel_width - gutter : width;
        transcript_.set_width(text_width);
        int row = transcript_top();
        for (const StyledLine& line : transcript_.visible(transcript_height())) {
            display_.put(row++, 0, line, text_width);
        }
        if (!has_panels) {
            return;
        }
        row = transcript_top();
        for (const StyledLine& line :
             draw_panels(session_.mirror(), panel_width, transcript_height())) {
            display_.put(row, text_width + 1, {U"│", Style::faint}, 1);
            display_.put(row++, text_width + gutter, line, panel_width);
        }
    }

    std::u32string title() const {
        const View& view = session_.view();
        const PersonView* self = view.scene.find_person(view.self);
        if (status_ == Status::joining || self == nullptr) {
            return U" Stanze · joining…";
        }
        return displayable(fmt::format(
            " {} · {} · {}", session_.mirror().title(), self->name,
            status_ == Status::reconnecting ? "reconnecting…" : "type help for commands"));
    }

    agents::EventLoop& loop_;
    agents::Session& session_;
    std::string banner_;
    Status status_ = Status::joining;
    Display display_;
    Transcript transcript_;
    LineEditor editor_;
    agents::Timer drawing_;
    std::shared_ptr<void> resize_signal_;
    std::shared_ptr<void> continue_signal_;
    InputWatcher watcher_;
};

}  // namespace

std::unique_ptr<agents::Session::Observer> make_full_screen_frontend(agents::EventLoop& loop,
                                                                     agents::Session& session,
                                                                     std::string banner) {
    return std::make_unique<FullScreen>(loop, session, std::move(banner));
}

}  // namespace stanze::terminal
