#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "schema/result.hpp"

namespace stanze {

// Clients can connect at this hostname and port.
struct HostAndPort {
    std::string host;
    std::uint16_t port = 0;

    static Result<HostAndPort> parse(std::string_view host_and_port);
    std::string to_string() const;
    bool operator==(const HostAndPort&) const = default;
};

// An invitation is the one word that gets a friend into a world. It starts with stanze:// if it
// names a private server, and is otherwise xmpp:play@COMPONENT.
struct Invitation {
    static constexpr std::size_t fingerprint_characters = 27;
    static constexpr std::size_t token_characters = 16;

    // This says how to reach a private XMPP server, recognise it and get an account there.
    struct Server {
        std::string domain;
        HostAndPort endpoint;
        std::string fingerprint;
        std::string token;

        bool operator==(const Server&) const = default;
    };

    std::string component;
    std::optional<Server> server;  // Without one, players bring an account of their own.

    // Tells an invitation, even a damaged one, from the path of a world.
    static bool resembles(std::string_view word);
    static Result<Invitation> parse(std::string_view word);
    std::string to_string() const;
    bool operator==(const Invitation&) const = default;
};

}  // namespace stanze
