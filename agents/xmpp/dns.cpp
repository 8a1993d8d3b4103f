#include "agents/xmpp/dns.hpp"

#include <array>
#include <limits>
#include <vector>

#include <arpa/nameser.h>
#include <resolv.h>

namespace stanze::xmpp {

Endpoint find_client_endpoint(const std::string& domain) {
    constexpr std::uint16_t standard_port = 5222;
    Endpoint best{domain, standard_port};
    if (domain == "localhost") {
        return best;
    }
    std::vector<unsigned char> answer(NS_MAXMSG);
    const int size = res_query(("_xmpp-client._tcp." + domain).c_str(), ns_c_in, ns_t_srv,
                               answer.data(), NS_MAXMSG);
    ns_msg message{};
    if (size <= 0 || ns_initparse(answer.data(), size, &message) != 0) {
        return best;
    }
    // RFC 2782: priority, weight and port, of two bytes each, and then the host.
    constexpr int port_offset = 4;
    constexpr int host_offset = 6;
    unsigned best_priority = std::numeric_limits<unsigned>::max();
    ns_rr record{};
    for (int index = 0; ns_parserr(&message, ns_s_an, index, &record) == 0; ++index) {
        std::array<char, NS_MAXDNAME> host{};
        if (record.type == ns_t_srv && record.rdlength > host_offset &&
            ns_get16(record.rdata) < best_priority &&
            dn_expand(ns_msg_base(message), ns_msg_end(message), record.rdata + host_offset,
                      host.data(), host.size()) > 1) {
            best_priority = ns_get16(record.rdata);
            best = {host.data(), static_cast<std::uint16_t>(ns_get16(record.rdata + port_offset))};
        }
    }
    return best;
}

}  // namespace stanze::xmpp
