#pragma once

#include <filesystem>
#include <string>

#include "agents/runtime/event_loop.hpp"

namespace stanze::server {

// Remembers across restarts at which address "mod web on" has opened the game. The file's time says
// when the server last ran.
class WebOpening {
public:
    WebOpening(agents::EventLoop& loop, std::filesystem::path file)
        : loop_(loop), file_(std::move(file)) {}

    // Returns the address if it is recent and is still this machine's, and otherwise nothing.
    std::string address_to_reopen() const;
    bool is_remembered() const;

    void remember(const std::string& address);
    void forget();

private:
    void keep_fresh();

    agents::EventLoop& loop_;
    std::filesystem::path file_;
    agents::Timer next_touch_;
};

}  // namespace stanze::server
