#include "server/prosody/web_site.hpp"

#include <array>
#include <climits>

#include <fmt/core.h>
#include <unistd.h>

#include "schema/protocol/web_link.hpp"
#include "schema/text/text.hpp"
#include "server/prosody/ports.hpp"

namespace stanze::server {
namespace {

std::vector<std::string> spelled_out(const std::string& address) {
    if (address == "::") {
        return {every_address, address};  // Prosody takes "::" for IPv6 alone.
    }
    return address.empty() ? std::vector<std::string>{} : std::vector{address};
}

bool covers_loopback(const std::string& address) {
    return is_every_address(address) || address == loopback;
}

std::string url_of(bool is_https, const std::string& host, std::uint16_t port) {
    return fmt::format("{}://{}/", is_https ? "https" : "http",
                       HostAndPort{host, port}.to_string());
}

}  // namespace

std::vector<std::string> WebSite::http_addresses() const {
    std::vector<std::string> addresses = spelled_out(is_https ? "" : outer_address);
    if (!covers_loopback(outer_address)) {
        addresses.emplace_back(loopback);
    }
    return addresses;
}

std::vector<std::string> WebSite::https_addresses() const {
    return spelled_out(is_https ? outer_address : "");
}

std::vector<std::string> WebSite::hostnames() const {
    std::array<char, HOST_NAME_MAX + 1> buffer{};
    ::gethostname(buffer.data(), buffer.size() - 1);
    const std::string machine = text::folded(buffer.data());
    std::vector<std::string> names{"localhost", machine, machine + ".local"};
    if (!public_hostname.empty()) {
        names.push_back(public_hostname);
    }
    if (!proxy_url.empty()) {
        const std::string_view authority = text::split(proxy_url, '/').at(2);
        names.emplace_back(authority.substr(0, authority.find(':')));
    }
    return names;
}

WebAddress WebSite::address() const {
    if (!proxy_url.empty()) {
        return {proxy_url, reaches::internet};
    }
    const std::string& host = public_hostname.empty() ? outer_address : public_hostname;
    if (outer_address.empty() || is_every_address(host)) {
        return {url_of(is_https, loopback, port), reaches::machine};
    }
    const char* widest = is_https ? reaches::internet : reaches::network;
    return {url_of(is_https, host, port), is_loopback(outer_address) ? reaches::machine : widest};
}

WebAddress WebSite::local_address() const {
    return is_https && covers_loopback(outer_address)
               ? address()
               : WebAddress{url_of(/*is_https=*/false, loopback, port), reaches::machine};
}

}  // namespace stanze::server
