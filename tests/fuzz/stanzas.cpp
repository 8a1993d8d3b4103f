// The XML that reaches a coordinator. Nothing that it sends back may make a server close its
// stream.
#include <spdlog/spdlog.h>

#include "agents/runtime/manual_scheduler.hpp"
#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/xml.hpp"
#include "server/host/game_info.hpp"
#include "server/xmpp/xmpp_service.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/server/rig.hpp"
#include "tests/support/xml.hpp"

namespace stanze::tests {
namespace {

constexpr const char* component = "world.test";

// A server hands on only addresses that it has prepared.
bool is_prepared(const std::string& jid) {
    const std::string node = xmpp::node_of(jid);
    const std::string domain = xmpp::domain_of(jid);
    const std::string resource = xmpp::resource_of(jid);
    return (node.empty() || xmpp::prepared_node(node) == node) &&
           xmpp::prepared_domain(domain) == domain && domain.find('@') == std::string::npos &&
           (resource.empty() || xmpp::prepared_resource(resource) == resource) &&
           jid ==
               (node.empty() ? "" : node + '@') + domain + (resource.empty() ? "" : '/' + resource);
}

struct Server final : xmpp::Link {
    void start(xmpp::LinkListener& starter) override { listener = &starter; }

    void send(const xmpp::Element& stanza) override {
        require(xmpp::domain_of(stanza["from"]) == component && is_prepared(stanza["from"]),
                "all is sent from an address of the component");
        const std::string xml = xmpp::xml_of(stanza);
        require(xml.size() <= limits::stanza_bytes && parsed(xml).size() == 1,
                "this fits, and is XML: " + xml);
    }

    void hand_on(const xmpp::Element& stanza) {
        if (is_prepared(stanza["from"]) && is_prepared(stanza["to"])) {
            listener->on_stanza(stanza);
            scheduler.advance(std::chrono::milliseconds(400));
            disk.finish_all();
        }
    }

    xmpp::LinkListener* listener = nullptr;
    agents::ManualScheduler scheduler;
    SlowDisk disk;
};

}  // namespace
}  // namespace stanze::tests

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace stanze;
    static const world::World mill = tests::mill();
    spdlog::set_level(spdlog::level::off);
    world::NativeGame game(mill);
    tests::Server xmpp;
    server::XmppService service(xmpp.scheduler, xmpp, game, xmpp.disk,
                                {tests::component,
                                 {.game_info = server::game_info_of(mill),
                                  .has_lobby = size % 4 == 0,
                                  .portals = {{"gate", "other.test"}},
                                  .portal_mark = "here"}});
    service.coordinator().set_owner("ada@test");
    xmpp.listener->on_link_up();
    for (const xmpp::Element& stanza :
         tests::parsed(std::string(tests::text_of_input(data, size)))) {
        xmpp.hand_on(stanza);
    }
    return 0;
}
