#pragma once

#include <cstdint>
#include <string>

#include "schema/result.hpp"

namespace stanze::server {

inline constexpr const char* loopback = "127.0.0.1";
inline constexpr const char* every_address = "0.0.0.0";

// The port, if it can be listened on. Prosody only logs a busy port, and runs on.
Result<std::uint16_t> usable_port(const std::string& address, std::uint16_t port,
                                  std::string_view option = "--port");

// A usable port from below the range of outgoing connections, so that it is likely to stay free.
Result<std::uint16_t> free_port(const std::string& address);

// Where this machine reaches what listens on that address.
std::string reachable(const std::string& listen_address);

// An address of this machine that others on its network can reach.
std::string outward_address();

}  // namespace stanze::server
