#include "frontends/cli/input/checks.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "agents/xmpp/jid.hpp"
#include "schema/protocol/player_name.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {

std::string checked_domain(const std::string& domain) {
    constexpr std::size_t longest_domain_bytes = 64;  // A certificate's name holds no more.
    const auto is_label = [](std::string_view label) {
        return !label.empty() && std::ranges::all_of(label, [](unsigned char c) {
            return c >= 0x80 || std::isalnum(c) != 0 || c == '-' || c == '_';
        });
    };
    const std::string prepared = xmpp::prepared_domain(domain).value_or("");
    if (prepared.size() > longest_domain_bytes ||
        !std::ranges::all_of(text::split(prepared, '.'), is_label)) {
        throw WrongCall(fmt::format("\"{}\" is not a domain name of at most {} bytes.",
                                    text::single_line(domain), longest_domain_bytes));
    }
    return prepared;
}

std::vector<HostAndPort> checked_endpoints(const std::vector<std::string>& hostnames_and_ports) {
    std::vector<HostAndPort> endpoints;
    endpoints.reserve(hostnames_and_ports.size());
    for (const std::string& given : hostnames_and_ports) {
        endpoints.push_back(or_wrong_call(HostAndPort::parse(text::trimmed(given))));
    }
    return endpoints;
}

void check_name(const std::string& name) {
    if (const auto allowed = check_player_name(name); !allowed) {
        throw WrongCall(allowed.error());
    }
}

std::string checked_solo_name(const PlayArguments& arguments, std::string_view usual_name) {
    if (arguments.has_hosting_option || Invitation::resembles(arguments.world_or_invitation)) {
        throw WrongCall("--solo takes a world, and no options for hosting.");
    }
    std::string name = arguments.name.value_or(std::string(usual_name));
    check_name(name);
    return name;
}

}  // namespace stanze::cli
