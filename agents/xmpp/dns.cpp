#include "agents/xmpp/dns.hpp"

#include <array>
#include <map>
#include <random>

#include <arpa/nameser.h>
#include <resolv.h>

namespace stanze::xmpp {
namespace {

std::vector<HostAndPort> look_up(const std::string& service) {
    std::vector<unsigned char> answer(NS_MAXMSG);
    const int size = res_query(service.c_str(), ns_c_in, ns_t_srv, answer.data(), NS_MAXMSG);
    ns_msg message{};
    if (size <= 0 || ns_initparse(answer.data(), size, &message) != 0) {
        return {};
    }
    // By RFC 2782, a record has two bytes each of priority, weight and port, and then a hostname.
    constexpr int port_offset = 4;
    constexpr int name_offset = 6;
    std::random_device chance;
    std::multimap<std::pair<unsigned, unsigned>, HostAndPort> ranked;
    ns_rr record{};
    for (int index = 0; ns_parserr(&message, ns_s_an, index, &record) == 0; ++index) {
        std::array<char, NS_MAXDNAME> hostname{};
        if (record.type == ns_t_srv && record.rdlength > name_offset &&
            dn_expand(ns_msg_base(message), ns_msg_end(message), record.rdata + name_offset,
                      hostname.data(), hostname.size()) > 1) {
            ranked.insert({{ns_get16(record.rdata), chance()},
                           {hostname.data(),
                            static_cast<std::uint16_t>(ns_get16(record.rdata + port_offset))}});
        }
    }
    std::vector<HostAndPort> endpoints;
    endpoints.reserve(ranked.size());
    for (const auto& [rank, endpoint] : ranked) {
        endpoints.push_back(endpoint);
    }
    return endpoints;
}

}  // namespace

std::vector<HostAndPort> find_client_endpoints(const std::string& domain) {
    constexpr std::uint16_t standard_port = 5222;
    std::vector<HostAndPort> endpoints;
    if (domain != "localhost") {
        endpoints = look_up("_xmpp-client._tcp." + domain);
    }
    return endpoints.empty() ? std::vector<HostAndPort>{{domain, standard_port}} : endpoints;
}

}  // namespace stanze::xmpp
