#include "schema/protocol/invitation.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <fmt/core.h>

#include "schema/protocol/addresses.hpp"
#include "schema/text/text.hpp"

namespace stanze {
namespace {

constexpr std::string_view server_scheme = "stanze://";
constexpr std::string_view address_scheme = "xmpp:play@";

bool is_base64url(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '-' || c == '_';
}

bool is_hostname(std::string_view host) {
    return !host.empty() && host == text::printable(host) &&
           host.find_first_of(" \n@/") == std::string_view::npos;
}

// [DOMAIN@]HOST:PORT/KEY
std::optional<Invitation::Server> parse_server(std::string_view text) {
    const auto parts = text::split(text, '/');
    if (parts.size() != 2) {
        return std::nullopt;
    }
    const std::string_view key = parts[1];
    if (key.size() != Invitation::fingerprint_characters + Invitation::token_characters ||
        !std::ranges::all_of(key, is_base64url)) {
        return std::nullopt;
    }
    const auto places = text::split(parts[0], '@');
    const auto endpoint = HostAndPort::parse(places.back());
    if (!endpoint || places.size() > 2 || !is_hostname(places.front())) {
        return std::nullopt;
    }
    return Invitation::Server{
        .domain = places.size() == 2 ? std::string(places.front()) : endpoint->host,
        .endpoint = *endpoint,
        .fingerprint = std::string(key.substr(0, Invitation::fingerprint_characters)),
        .token = std::string(key.substr(Invitation::fingerprint_characters))};
}

}  // namespace

Result<HostAndPort> HostAndPort::parse(std::string_view host_and_port) {
    const auto colon = std::min(host_and_port.rfind(':'), host_and_port.size());
    std::string_view host = host_and_port.substr(0, colon);
    if (host.starts_with('[') && host.ends_with(']')) {
        host = host.substr(1, host.size() - 2);
    }
    const std::string_view digits = host_and_port.substr(std::min(colon + 1, host_and_port.size()));
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), port);
    if (!is_hostname(host) || error != std::errc{} || end != digits.end() || port == 0) {
        return fail(fmt::format("\"{}\" is not HOST:PORT, such as localhost:5347.", host_and_port));
    }
    return HostAndPort{std::string(host), port};
}

std::string HostAndPort::to_string() const {
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                               : fmt::format("[{}]:{}", host, port);
}

bool Invitation::resembles(std::string_view word) {
    word = text::trimmed(word);
    return word.starts_with("stanze:") || word.starts_with("xmpp:");
}

Result<Invitation> Invitation::parse(std::string_view word) {
    word = text::trimmed(word);
    if (word.starts_with(address_scheme) && is_hostname(word.substr(address_scheme.size()))) {
        return Invitation{.component = std::string(word.substr(address_scheme.size()))};
    }
    if (word.starts_with(server_scheme)) {
        if (const auto server = parse_server(word.substr(server_scheme.size()))) {
            return Invitation{protocol::component_of(server->domain), server};
        }
    }
    return fail("That invitation is damaged or cut short; copy the whole word again.");
}

std::string Invitation::to_string() const {
    if (!server) {
        return std::string(address_scheme) + component;
    }
    return fmt::format("{}{}{}/{}{}", server_scheme,
                       server->domain == server->endpoint.host ? "" : server->domain + '@',
                       server->endpoint.to_string(), server->fingerprint, server->token);
}

}  // namespace stanze
