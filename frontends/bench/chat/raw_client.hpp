#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <string>

#include "agents/runtime/socket.hpp"

namespace stanze::bench {

// This is a client for any chat server. It parses nothing and only looks for marks in what comes,
// so that it costs little, and the same for every contender.
class RawClient {
public:
    struct Step {
        std::string sent;
        std::string awaited;
    };
    using Script = std::deque<Step>;
    using Listener = std::function<void(std::uint64_t remark)>;

    RawClient(agents::EventLoop& loop, const HostAndPort& endpoint, Script script,
              Listener on_remark);

    // Returns sixty bytes of speech, whose number a client reports when it hears them.
    static std::string remark(std::uint64_t number);

    void send(std::string_view bytes) { socket_.send(bytes); }
    bool is_ready() const { return script_.empty(); }
    const std::string& awaited() const { return script_.front().awaited; }
    std::uint64_t stanzas() const { return stanzas_; }

private:
    void on_bytes(const std::string& bytes);
    void follow_script(std::string_view text);
    void scan_tag(std::string_view tag);
    void scan_remarks(std::string_view text) const;

    Script script_;
    Listener on_remark_;
    agents::Socket socket_;
    std::string unscanned_;
    std::string unmatched_;
    std::uint64_t stanzas_ = 0;
};

}  // namespace stanze::bench
