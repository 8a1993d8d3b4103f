#include <algorithm>
#include <array>
#include <csignal>
#include <iterator>
#include <utility>

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include "agents/client/completion.hpp"
#include "agents/client/documents.hpp"
#include "agents/client/status_line.hpp"
#include "frontends/terminal/display.hpp"
#include "frontends/terminal/frontend.hpp"
#include "frontends/terminal/gauge_rows.hpp"
#include "frontends/terminal/input_watcher.hpp"
#include "frontends/terminal/link_page.hpp"
#include "frontends/terminal/panels.hpp"
#include "frontends/terminal/transcript.hpp"
#include "schema/language/message.hpp"
#include "schema/text/text.hpp"

namespace stanze::terminal {
namespace {

using Status = agents::Session::Status;

constexpr int narrowest_with_panels = 56;
constexpr int story_columns = 80;  // Its maps and menus need them all.
constexpr int narrowest_panel = 21;
constexpr int lowest_with_banner = 12;
constexpr int gutter = 3;
constexpr int rows_below_transcript = 2;
constexpr std::u32string_view line_prompt = U"> ";

// Returns null for a key that is typed, or that only the terminal uses.
const char* name_for_story(const Key& key) {
    using enum LineEditor::Edit;
    static constexpr auto names =
        std::to_array<std::pair<Key, const char*>>({{older, "up"},
                                                    {newer, "down"},
                                                    {left, "left"},
                                                    {right, "right"},
                                                    {Control::escape, "escape"},
                                                    {Control::complete, "tab"},
                                                    {Control::enter, "enter"},
                                                    {U' ', "space"}});
    const auto* found = std::ranges::find(names, key, &std::pair<Key, const char*>::first);
    return found != names.end() ? found->second : nullptr;
}

bool has_terminal_hung_up() {
    pollfd input{STDIN_FILENO, 0, 0};
    return ::poll(&input, 1, 0) > 0;
}

// This shows a session on the whole terminal: a transcript, side panels and a line to type in.
class FullScreen final : public agents::Session::Observer {
public:
    FullScreen(agents::EventLoop& loop, agents::Session& session, std::string banner)
        : loop_(loop),
          session_(session),
          banner_(std::move(banner)),
          resize_signal_(loop.on_signal(SIGWINCH, [this] { press(Control::redraw); })),
          continue_signal_(loop.on_signal(SIGCONT, [this] { press(Control::redraw); })),
          watcher_(loop, [this] { read_keys(); }) {
        session.ask_for_presentation();
        watcher_.watch();
        draw();
    }

    void on_update(const Update& received) override {
        const Update update = agents::with_documents_kept(received, language());
        link_page_.receive(update);
        follow_theme(update);
        if (update.new_overlay() != nullptr) {
            overlay_time_ = loop_.now();
        }
        if (is_story()) {
            transcript_.set_size(text_width(), transcript_height());
            pager_.receive(update);
        } else {
            for (const Event& event : update.events) {
                if (!event.text.empty()) {
                    transcript_.add(event);
                }
            }
            transcript_.mark_as_read();
        }
        draw_soon();
    }

    void on_status(Status status) override {
        if (const auto event = status_notice(std::exchange(status_, status), status, language())) {
            transcript_.add(*event);
        }
        if (status == Status::left || status == Status::failed) {
            loop_.stop();
        }
        draw_soon();
    }

private:
    void follow_theme(const Update& update) {
        if (update.welcome && !is_story()) {
            session_.fetch({});
        }
        if (update.catalogue) {
            display_.colour_bars(update.catalogue->theme ? update.catalogue->theme->accent : "");
        }
    }

    void skip_or_cancel() {
        const Overlay& overlay = session_.mirror().overlay();
        if (overlay.question && overlay.question->cancel) {
            session_.send(*overlay.question->cancel);
        } else if (overlay.cutscene && overlay.cutscene->skip) {
            session_.send(*overlay.cutscene->skip);
        }
    }

    void read_keys() {
        while (const auto key = display_.read_key()) {
            if (link_page_.is_open() && *key != Key(Control::redraw)) {
                link_page_.press(*key);
                continue;
            }
            const char* name = is_story() && editor_.is_empty() ? name_for_story(*key) : nullptr;
            if (name == nullptr || !pager_.press(name)) {
                std::visit([this](auto held) { press(held); }, *key);
            }
        }
        if (has_terminal_hung_up()) {
            loop_.stop();
        }
        draw_soon();
        watcher_.watch();
    }

    void open_link_page() {
        if (!link_page_.open()) {
            transcript_.add(notice(link_in_words(std::nullopt, language())));
        }
    }

    Language language() const { return session_.mirror().language(); }
    std::string say(stanze::Key key, Message::Arguments arguments = {}) const {
        return in_words(language(), key, std::move(arguments));
    }
    bool is_story() const { return session_.view().story.has_value(); }

    void press(char32_t character) { editor_.insert(text::encode({&character, 1})); }
    void press(LineEditor::Edit edit) { editor_.apply(edit); }

    void press(Control control) {
        switch (control) {
            case Control::enter:
                submit(text::single_line(editor_.take()));
                break;
            case Control::escape:
                skip_or_cancel();
                break;
            case Control::complete:
                editor_.complete([this](const std::string& typed) {
                    return agents::completions(typed, session_.mirror());
                });
                break;
            case Control::page_up:
            case Control::page_down:
                transcript_.turn_pages(control == Control::page_up ? -1 : 1);
                break;
            case Control::link:
                open_link_page();
                break;
            case Control::redraw:
                display_.reset();
                draw_soon();
                break;
            case Control::end_of_input:
                if (editor_.is_empty()) {
                    loop_.stop();
                } else {
                    editor_.apply(LineEditor::Edit::erase_after);
                }
                break;
        }
    }

    void submit(const std::string& line) {
        transcript_.catch_up();
        if (line == link_command) {
            open_link_page();
        } else if (is_story()) {
            pager_.submit(line);
        } else if (!line.empty()) {
            transcript_.add_typed(line);
            session_.send(Line{line});
        }
        if (status_ == Status::reconnecting) {
            transcript_.add(notice(say("terminal.waits_for_connection"_msg)));
        }
    }

    // All that arrives together is drawn once.
    void draw_soon() {
        if (!drawing_) {
            drawing_ = loop_.after(std::chrono::milliseconds(5), [this] { draw(); });
        }
    }

    std::vector<std::u32string> banner_rows() const {
        if (banner_.empty() || display_.height() < lowest_with_banner) {
            return {};
        }
        auto rows = wrapped(displayable(say("terminal.invitation"_msg, {{"invitation", banner_}})),
                            display_.width(), 0);
        if (const auto link = session_.browser_link()) {
            std::ranges::move(banner_rows_of(*link, display_.width(), language()),
                              std::back_inserter(rows));
        }
        return rows;
    }

    std::vector<std::u32string> status_rows() const {
        const auto& story = session_.view().story;
        const auto since = std::chrono::floor<std::chrono::seconds>(loop_.now() - overlay_time_);
        auto rows =
            story ? agents::fitted_status(story->status, static_cast<std::size_t>(display_.width()))
                  : gauge_rows(session_.mirror().overlay().gauges, static_cast<int>(since.count()),
                               display_.width());
        rows.resize(std::min(rows.size(), static_cast<std::size_t>(display_.height() / 2)));
        return rows;
    }

    int panel_width() const {
        const int width = display_.width();
        if (is_story()) {
            return width >= story_columns + gutter + narrowest_panel ? narrowest_panel : 0;
        }
        const bool has_panels = width >= narrowest_with_panels && status_ != Status::joining;
        return has_panels ? std::clamp(width / 4, narrowest_panel, 33) : 0;
    }

    int text_width() const {
        return display_.width() - (panel_width() > 0 ? panel_width() + gutter : 0);
    }
    int transcript_top() const {
        return 1 + static_cast<int>(banner_rows().size() + status_rows().size());
    }
    int transcript_height() const {
        return display_.height() - transcript_top() - rows_below_transcript;
    }

    void draw() {
        drawing_.reset();
        display_.erase();
        if (link_page_.is_open()) {
            link_page_.draw(display_);
        } else {
            draw_game();
        }
        if (std::ranges::any_of(session_.mirror().overlay().gauges, &GaugeView::running)) {
            constexpr std::chrono::seconds second{1};
            ticking_ = loop_.after(second - ((loop_.now() - overlay_time_) % second),
                                   [this] { draw_soon(); });
        }
    }

    void draw_game() {
        const int width = display_.width();
        const int last_row = display_.height() - 1;
        // Two bars would run together.
        display_.put(0, 0, {title(), status_rows().empty() ? Style::bar : Style::heading}, width);
        int row = 1;
        for (std::u32string& text : banner_rows()) {
            display_.put(row++, 0, {std::move(text), Style::faint}, width);
        }
        for (std::u32string& text : status_rows()) {
            display_.put(row++, 0, {std::move(text), Style::bar}, width);
        }
        draw_middle();
        draw_rule(last_row - 1);
        const std::u32string prompt =
            displayable(pager_.is_key_wanted() ? say("terminal.key_prompt"_msg) : "")
                .append(line_prompt);
        const int prompt_width = width_of(prompt);
        const auto line = around_cursor(editor_.before_cursor(), editor_.after_cursor(),
                                        width - prompt_width - 1);
        display_.put(last_row, 0, {prompt + line.text}, width);
        display_.show(last_row, prompt_width + line.cursor);
    }

    void draw_middle() {
        const int width = text_width();
        transcript_.set_size(width, transcript_height());
        int row = transcript_top();
        for (const StyledLine& line : transcript_.visible()) {
            display_.put(row++, 0, line, width);
        }
        if (panel_width() == 0) {
            return;
        }
        row = transcript_top();
        for (const StyledLine& line :
             draw_panels(session_.mirror(), panel_width(), transcript_height())) {
            display_.put(row, width + 1, {U"│", Style::faint}, 1);
            display_.put(row++, width + gutter, line, panel_width());
        }
    }

    // With no room for panels, a story lists the other players here.
    void draw_rule(int row) {
        const int width = display_.width();
        const std::u32string cue = this->cue();
        display_.put(row, 0, {std::u32string(static_cast<std::size_t>(width), U'─'), Style::faint},
                     width);
        display_.put(row, 2,
                     {cue, is_story() || !transcript_.is_scrolled() ? Style::notice : Style::faint},
                     width - 2);
        const auto others = others_in(session_.view());
        if (is_story() && panel_width() == 0 && !others.empty()) {
            const std::u32string names = clipped(
                displayable(' ' +
                            say("terminal.others_here"_msg, {{"names", text::join(others, ", ")}}) +
                            ' '),
                width - width_of(cue) - 6);
            display_.put(row, width - 2 - width_of(names), {names, Style::movement}, width);
        }
    }

    std::u32string cue() {
        if (!is_story() && transcript_.is_scrolled()) {
            return U' ' + displayable(say("terminal.page_down"_msg)) + U' ';
        }
        const std::string hint =
            is_story() ? pager_.hint() : hint_about(session_.mirror().overlay(), language());
        return hint.empty() ? U"" : U' ' + displayable(hint) + U' ';
    }

    std::u32string title() const {
        const View& view = session_.view();
        const PersonView* self = view.scene.find_person(view.self);
        const Standing& standing = session_.mirror().standing();
        if (status_ == Status::joining || (self == nullptr && standing.name.empty())) {
            return displayable(" Stanze · " + say("terminal.joining"_msg));
        }
        const std::string help =
            is_story() ? say("terminal.help_in_story"_msg) : say("terminal.help_in_world"_msg);
        return displayable(fmt::format(
            " {}{} · {}{} · {}", standing.paused ? say("terminal.paused"_msg) + " · " : "",
            session_.mirror().title(), standing.name.empty() ? self->name : standing.name,
            standing.party.empty() ? "" : " · " + agents::part_in_party(standing, language()),
            status_ == Status::reconnecting ? say("terminal.reconnecting"_msg) : help));
    }

    agents::EventLoop& loop_;
    agents::Session& session_;
    std::string banner_;
    Status status_ = Status::joining;
    LinkPage link_page_{session_};
    CursesTerminal display_;
    Transcript transcript_;
    LineEditor editor_;
    agents::StoryPager pager_{transcript_, session_.mirror(),
                              [this](Input input) { return session_.send(std::move(input)); }};
    agents::Timer drawing_;
    agents::Timer ticking_;
    agents::Clock::time_point overlay_time_;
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
