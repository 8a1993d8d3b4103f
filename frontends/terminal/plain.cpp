#include <deque>
#include <iostream>
#include <set>
#include <utility>

#include "frontends/terminal/frontend.hpp"
#include "frontends/terminal/input_watcher.hpp"
#include "frontends/terminal/line_reader.hpp"
#include "frontends/terminal/link_page.hpp"
#include "schema/limits.hpp"
#include "schema/text/text.hpp"

namespace stanze::terminal {
namespace {

using Status = agents::Session::Status;

// This sends the lines of standard input, and prints what happens as lines.
class Plain final : public agents::Session::Observer {
public:
    Plain(agents::EventLoop& loop, agents::Session& session, bool is_host)
        : loop_(loop), session_(session), is_host_(is_host), watcher_(loop, [this] { read(); }) {
        carry_on();
    }

    void on_update(const Update& update) override {
        if (is_host_ && update.web && std::exchange(told_, *update.web) != *update.web) {
            print(link_in_words(session_.browser_link(), session_.mirror().language()));
        }
        print(text_of(update.events));
        if (const Overlay* overlay = update.new_overlay()) {
            announce(overlay->gauges);
        }
        if (update.welcome || update.done != 0) {
            send_held();
        }
        carry_on();
    }

    void on_status(Status status) override {
        if (const auto event = status_notice(std::exchange(status_, status), status,
                                             session_.mirror().language())) {
            print(event->text);
        }
        if (status == Status::left || status == Status::failed) {
            loop_.stop();
        }
    }

private:
    static void print(const std::string& text) {
        if (!text.empty()) {
            std::cout << text::printable(text) << '\n' << std::flush;
        }
    }

    // "status" has the later values. The texts of a fight say how health changes.
    void announce(std::vector<GaugeView> gauges) {
        std::erase_if(gauges, [&](const GaugeView& gauge) {
            return gauge.id.starts_with('@') || !announced_.insert(gauge.id).second;
        });
        print(gauges_text(gauges));
    }

    void read() {
        for (std::string& line : reader_.read()) {
            held_.push_back(std::move(line));
        }
        send_held();
        is_reading_ = false;
        carry_on();
    }

    // A blank line counts only in a story, and only the welcome says whether this is one. The link
    // may change with any earlier line.
    bool must_wait(const std::string& line) const {
        return line == link_command ? status_ == Status::joining || session_.unanswered() > 0
                                    : status_ == Status::joining && line.empty();
    }

    void send_held() {
        while (!held_.empty() && !must_wait(held_.front())) {
            std::string line = std::move(held_.front());
            held_.pop_front();
            if (line == link_command) {
                print(link_in_words(session_.browser_link(), session_.mirror().language()));
            } else if (!line.empty() || session_.view().story) {
                session_.send(Line{std::move(line)});
            }
        }
    }

    // An endless pipe waits while much is unanswered.
    void carry_on() {
        constexpr std::size_t most_unanswered = 2 * limits::queued_commands;
        if (is_reading_) {
            return;
        }
        const std::size_t unanswered = session_.unanswered() + held_.size();
        if (!reader_.is_at_end() && unanswered < most_unanswered) {
            is_reading_ = true;
            watcher_.watch();
        } else if (unanswered == 0 && status_ != Status::joining) {
            loop_.stop();
        }
    }

    agents::EventLoop& loop_;
    agents::Session& session_;
    bool is_host_;
    WebAddress told_;
    std::set<std::string> announced_;
    Status status_ = Status::joining;
    LineReader reader_;
    std::deque<std::string> held_;
    bool is_reading_ = false;
    InputWatcher watcher_;
};

}  // namespace

std::unique_ptr<agents::Session::Observer> make_plain_frontend(agents::EventLoop& loop,
                                                               agents::Session& session,
                                                               bool is_host) {
    return std::make_unique<Plain>(loop, session, is_host);
}

}  // namespace stanze::terminal
