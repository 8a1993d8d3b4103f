#include "agents/bots/relay.hpp"

#include <utility>

#include "schema/limits.hpp"
#include "schema/protocol/codec.hpp"

namespace stanze::agents {

ProgramRelay::ProgramRelay(EventLoop& loop, Channel& channel, const std::string& command)
    : loop_(loop), channel_(channel), program_(loop, command, [this] { pump(); }) {}

void ProgramRelay::on_update(const Update& update) {
    unread_.insert(unread_.end(), update.events.begin(), update.events.end());
    for (; unread_.size() > limits::bot_unread_events; ++missed_) {
        unread_.pop_front();
    }
    has_joined_ = has_joined_ || update.welcome;
    has_answer_ = has_answer_ || update.done != 0;
    has_news_ = true;
    pump();
}

void ProgramRelay::on_status(Channel::Status status) {
    if (status == Channel::Status::left || status == Channel::Status::failed) {
        loop_.stop();
    }
}

// News waits for the answer to a command, so that a program which answers each line keeps in step.
void ProgramRelay::pump() {
    if (has_news_ && (has_answer_ || channel_.unanswered() == 0) && program_.has_room()) {
        const std::vector<Event> events(std::make_move_iterator(unread_.begin()),
                                        std::make_move_iterator(unread_.end()));
        program_.write_line(
            protocol::encode({events, channel_.view(), channel_.mirror().actions(),
                              std::exchange(has_answer_, false), std::exchange(missed_, 0)}));
        unread_.clear();
        has_news_ = false;
    }
    while (has_joined_ && program_.has_line() &&
           channel_.unanswered() < limits::bot_commands_under_way) {
        // Only to a story does an empty line mean anything.
        if (std::string line = program_.take_line(); !line.empty() || channel_.view().story) {
            channel_.send(Line{std::move(line)});
        }
    }
    if (program_.has_ended() && channel_.unanswered() == 0) {
        loop_.stop();
    }
}

}  // namespace stanze::agents
