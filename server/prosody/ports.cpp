#include "server/prosody/ports.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <memory>
#include <random>
#include <tuple>
#include <vector>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "agents/runtime/socket.hpp"

namespace stanze::server {
namespace {

struct Interface {
    std::string name;
    std::string address;
    bool is_shared = false;  // It is not a tunnel.
};

// Leaves out loopback, and addresses that are not IPv4.
std::vector<Interface> running_interfaces() {
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, decltype(&::freeifaddrs)> list(first, &::freeifaddrs);
    std::vector<Interface> found;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET &&
            (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            const auto* address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr);
            std::array<char, INET_ADDRSTRLEN> dotted{};
            ::inet_ntop(AF_INET, &address->sin_addr, dotted.data(), dotted.size());
            found.push_back(
                {entry->ifa_name, dotted.data(), (entry->ifa_flags & IFF_BROADCAST) != 0});
        }
    }
    return found;
}

bool is_within(const std::string& address, const char* network, unsigned bits) {
    in_addr number{};
    return ::inet_pton(AF_INET, address.c_str(), &number) == 1 &&
           ntohl(number.s_addr ^ ::inet_addr(network)) >> (32U - bits) == 0;
}

bool is_private(const std::string& address) {
    return is_within(address, "10.0.0.0", 8) || is_within(address, "172.16.0.0", 12) ||
           is_within(address, "192.168.0.0", 16) || is_within(address, "169.254.0.0", 16);
}

bool has_default_route(const std::string& interface) {
    std::ifstream routes("/proc/net/route");
    for (std::string line; std::getline(routes, line);) {
        if (line.starts_with(interface + "\t00000000\t")) {
            return true;
        }
    }
    return false;
}

}  // namespace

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

bool is_every_address(const std::string& address) {
    return address == every_address || address == "::";
}

bool is_loopback(const std::string& address) {
    return address == "::1" || is_within(address, loopback, 8);
}

std::string reachable(const std::string& listen_address) {
    if (listen_address == "::") {
        return "::1";
    }
    return listen_address == every_address ? loopback : listen_address;
}

std::string outward_address() {
    const std::vector<Interface> all = running_interfaces();
    return all.empty() ? loopback : all.front().address;
}

std::string local_network_address() {
    std::vector<Interface> all = running_interfaces();
    std::erase_if(all, [](const Interface& any) { return !is_private(any.address); });
    // A VPN often has the default route, and a bridge for containers has no device.
    const auto best = std::ranges::max_element(all, {}, [](const Interface& any) {
        std::error_code unreadable;
        return std::tuple(
            any.is_shared, has_default_route(any.name),
            std::filesystem::exists("/sys/class/net/" + any.name + "/device", unreadable));
    });
    return best == all.end() ? "" : best->address;
}

}  // namespace stanze::server
