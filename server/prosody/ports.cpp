#include "server/prosody/ports.hpp"

#include <memory>
#include <random>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace stanze::server {

namespace ip = boost::asio::ip;

Result<std::uint16_t> usable_port(const std::string& address, std::uint16_t port,
                                  std::string_view option) {
    try {
        boost::asio::io_context context;
        const ip::tcp::acceptor trial(context, {ip::make_address(address), port});
        return trial.local_endpoint().port();
    } catch (const boost::system::system_error& error) {
        if (error.code() == boost::asio::error::address_in_use) {
            return fail(fmt::format(
                "Port {} is already in use; stop what uses it, or choose another with {}.", port,
                option));
        }
        if (error.code() == boost::asio::error::invalid_argument) {
            return fail(
                fmt::format("Cannot listen on \"{}\", which is not an IP address.", address));
        }
        return fail(
            fmt::format("Cannot listen on {} port {}: {}.", address, port, error.code().message()));
    }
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
            return ip::address_v4(ntohl(address->sin_addr.s_addr)).to_string();
        }
    }
    return loopback;
}

}  // namespace stanze::server
