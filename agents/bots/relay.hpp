#pragma once

#include <deque>
#include <string>

#include "agents/client/channel.hpp"
#include "agents/runtime/piped_command.hpp"

namespace stanze::agents {

// This lets a program play: updates go to it as lines of JSON, and its lines come back as commands.
// It stops the loop when either side has ended.
class ProgramRelay final : public Channel::Observer {
public:
    ProgramRelay(EventLoop& loop, Channel& channel, const std::string& command);

    void on_update(const Update& update) override;
    void on_status(Channel::Status status) override;

    PipedCommand& program() { return program_; }

private:
    void pump();

    EventLoop& loop_;
    Channel& channel_;
    std::deque<Event> unread_;
    std::size_t missed_ = 0;
    bool has_news_ = false;
    bool has_answer_ = false;
    bool has_joined_ = false;
    PipedCommand program_;
};

}  // namespace stanze::agents
