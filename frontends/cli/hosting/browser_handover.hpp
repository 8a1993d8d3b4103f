#pragma once

#include <set>
#include <string>

#include <sys/types.h>

#include "server/host/loopback_http.hpp"

namespace stanze::cli {

// Leads a browser to a link that holds a password. Other users can read a program's arguments, so
// the browser is given an address that redirects there: once, and only for this user.
class BrowserHandover {
public:
    BrowserHandover(agents::EventLoop& loop, std::string secret_link);

    std::string one_time_url();

    // Starts $BROWSER, or else the desktop's browser, which outlives this process.
    void open_browser();
    bool has_browser_failed();
    bool is_done() const { return is_done_; }

private:
    server::LoopbackHttp::Answer answer(const server::LoopbackHttp::Request& request);

    std::string secret_link_;
    std::set<std::string> targets_;
    server::LoopbackHttp http_;
    pid_t opener_ = 0;
    bool has_failed_ = false;
    bool is_done_ = false;
};

}  // namespace stanze::cli
