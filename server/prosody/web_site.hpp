#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "schema/protocol/community.hpp"

namespace stanze::server {

// Holds what the host has asked for about the browser client.
struct WebOptions {
    std::filesystem::path folder;       // It holds the page's files.
    std::optional<std::uint16_t> port;  // It defaults to last time's, and 0 asks for any.
    std::string listen_address;         // If it is empty, only this machine is let in.
    std::string proxy_url;              // It is https, and ends in a slash.
};

// Says where the private Prosody serves the page just now, and so what its address is.
struct WebSite {
    std::filesystem::path folder;
    std::uint16_t port = 0;
    std::string proxy_url;
    std::string outer_address;    // Other machines connect here, unless it is empty.
    bool is_https = false;        // This is about the outer address only.
    std::string public_hostname;  // It stands for the outer address in links, unless it is empty.

    // These return the IP addresses to listen on.
    std::vector<std::string> http_addresses() const;
    std::vector<std::string> https_addresses() const;

    // A request for any other host name may come from a site that has pointed its own name here.
    std::vector<std::string> hostnames() const;

    WebAddress address() const;
    // A browser on this machine keeps its rank at this address.
    WebAddress local_address() const;
};

}  // namespace stanze::server
