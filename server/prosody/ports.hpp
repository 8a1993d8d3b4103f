#pragma once

#include <cstdint>
#include <string>

#include "schema/result.hpp"

// These choose the ports and IP addresses that a server listens on.
namespace stanze::server {

inline constexpr const char* loopback = "127.0.0.1";
inline constexpr const char* every_address = "0.0.0.0";

// Returns the port if it can be listened on. Prosody would only log a busy port, and run on.
Result<std::uint16_t> usable_port(const std::string& address, std::uint16_t port,
                                  std::string_view option = "--port");

// Picks a port from below the range of outgoing connections, so that it is likely to stay free.
Result<std::uint16_t> free_port(const std::string& address);

bool is_every_address(const std::string& address);
bool is_loopback(const std::string& address);

// Returns the address at which this machine reaches what listens on the given one.
std::string reachable(const std::string& listen_address);

// Returns an address of this machine that others on its network can reach.
std::string outward_address();

// Returns the private address that phones on the same network are likeliest to reach, or nothing.
std::string local_network_address();

}  // namespace stanze::server
