#include "agents/xmpp/dns.hpp"

#include <set>
#include <thread>

#include <arpa/inet.h>
#include <resolv.h>

#include "agents/runtime/files.hpp"
#include "agents/runtime/process.hpp"
#include "server/prosody/ports.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

// A dnsmasq on loopback, which is this thread's only name server while it lasts.
struct NameServer {
    NameServer() {
        res_init();
        _res.nscount = 1;
        _res.nsaddr_list[0] = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
        while (dnsmasq.is_running() &&
               agents::read_file(folder / "log").find("started") == std::string::npos) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }

    NameServer(const NameServer&) = delete;
    NameServer& operator=(const NameServer&) = delete;
    ~NameServer() { res_init(); }

    agents::TemporaryFolder folder;
    std::uint16_t port = server::free_port(server::loopback).value();
    agents::Process dnsmasq{
        {{"/usr/sbin/dnsmasq", "--no-daemon", "--conf-file=/dev/null", "--no-resolv", "--no-hosts",
          "--bind-interfaces", "--listen-address=127.0.0.1", "--port=" + std::to_string(port),
          "--local=/test/", "--srv-host=_xmpp-client._tcp.cluster.test,spare.test,5224,20",
          "--srv-host=_xmpp-client._tcp.cluster.test,one.test,5222,10",
          "--srv-host=_xmpp-client._tcp.cluster.test,two.test,5223,10"},
         folder / "log"}};
};

std::string nodes_of(const std::string& domain) {
    std::string nodes;
    for (const HostAndPort& node : xmpp::find_client_endpoints(domain)) {
        nodes += node.to_string() + ' ';
    }
    return nodes;
}

TEST_CASE_METHOD(NameServer, "a cluster's nodes come by priority, and equal ones by chance") {
    std::set<std::string> orders;
    for (int count = 0; count < 64; ++count) {
        orders.insert(nodes_of("cluster.test"));
    }
    CHECK(orders == std::set<std::string>{"one.test:5222 two.test:5223 spare.test:5224 ",
                                          "two.test:5223 one.test:5222 spare.test:5224 "});
    CHECK(nodes_of("plain.test") == "plain.test:5222 ");
}

}  // namespace
}  // namespace stanze::tests
