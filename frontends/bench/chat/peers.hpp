#pragma once

#include <memory>
#include <string>

#include "frontends/bench/server_process.hpp"

namespace stanze::bench {

// A peer is another project's server, tuned and with no limits, on plain TCP. The XMPP ones let
// anybody in at "localhost", have group chats at "rooms.localhost", and take a coordinator.
class Peer {
public:
    enum class Kind : std::uint8_t { prosody, ejabberd, tinymux };

    static bool is_installed(Kind kind);

    Peer(agents::EventLoop& loop, Kind kind);

    HostAndPort endpoint() const;

    // Returns the options that attach `stanze serve` to this server.
    std::vector<std::string> options() const;

private:
    std::vector<std::string> prepare_prosody() const;
    std::vector<std::string> prepare_ejabberd() const;
    std::vector<std::string> prepare_tinymux() const;

    agents::TemporaryFolder folder_;
    std::uint16_t port_;
    std::uint16_t component_port_ = 0;
    std::unique_ptr<agents::Process> process_;
};

}  // namespace stanze::bench
