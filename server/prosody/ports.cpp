#include "server/prosody/ports.hpp"

#include <array>
#include <memory>
#include <random>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "agents/runtime/socket.hpp"

namespace stanze::server {

Result<std::uint16_t> usable_port(const std::string& address, std::uint16_t port,
                                  std::string_view option) {
    const std::error_code error = agents::try_listening(address, port);
    if (!error) {
        return port;
    }
    if (error == std::errc::address_in_use) {
        return fail(
            fmt::format("Port {} is already in use; stop what uses it, or choose another with {}.",
                        port, option));
    }
    if (error == std::errc::invalid_argument) {
        return fail(fmt::format("Cannot listen on \"{}\", which is not an IP address.", address));
    }
    return fail(fmt::format("Cannot listen on {} port {}: {}.", address, port, error.message()));
}

Result<std::uint16_t> free_port(const std::string& address) {
    constexpr int most_attempts = 100;
    std::random_device random;
    std::uniform_int_distribution<std::uint16_t> any_port(20000, 29999);
    auto port = usable_port(address, any_port(random));
    for (int attempt = 1; !port && attempt < most_attempts; ++attempt) {
        port = usable_port(address, any_port(random));
    }
    return port;
}

std::string reachable(const std::string& listen_address) {
    if (listen_address == "::") {
        return "::1";
    }
    return listen_address == every_address ? loopback : listen_address;
}

std::string outward_address() {
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) {
        return loopback;
    }
    const std::unique_ptr<ifaddrs, decltype(&::freeifaddrs)> list(first, &::freeifaddrs);
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET &&
            (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            const auto* address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr);
            std::array<char, INET_ADDRSTRLEN> dotted{};
            return ::inet_ntop(AF_INET, &address->sin_addr, dotted.data(), dotted.size());
        }
    }
    return loopback;
}

}  // namespace stanze::server
