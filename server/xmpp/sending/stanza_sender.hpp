#pragma once

#include <functional>
#include <span>
#include <vector>

#include "agents/runtime/scheduler.hpp"
#include "server/xmpp/sending/envelopes.hpp"
#include "server/xmpp/sending/pacer.hpp"
#include "server/xmpp/sending/routes.hpp"

namespace stanze::server {

// Sends the endpoints' stanzas, each only once if the XMPP server can copy it to its recipients.
class StanzaSender {
public:
    struct Counts {
        std::uint64_t stanzas = 0;
        std::uint64_t copies = 0;  // The XMPP server makes so many of them.
    };

    StanzaSender(agents::Scheduler& scheduler, xmpp::Link& link, const std::string& component)
        : scheduler_(scheduler),
          link_(link),
          routes_(link, component),
          pacer_(scheduler, [this](const xmpp::Element& stanza, auto recipients) {
              dispatch(stanza, recipients);
          }) {}

    void send(const xmpp::Element& stanza) { send(stanza, {&stanza["to"], 1}); }

    // Sends it to these, whatever recipient it names.
    void send(const xmpp::Element& stanza, std::span<const std::string> recipients);

    // Of what the task sends, stanzas in a row that differ only in recipient and id become one.
    void gather(const std::function<void()>& task);

    Routes& routes() { return routes_; }
    const Counts& counts() const { return counts_; }

private:
    void dispatch(const xmpp::Element& stanza, std::span<const std::string> recipients);
    void send_each(const xmpp::Element& stanza, Recipients recipients);
    void send_by_multicast(const xmpp::Element& stanza, const std::string& service,
                           Recipients recipients);
    void add_to_bundle(const xmpp::Element& stanza, const std::string& service,
                       Recipients recipients);
    void send_bundles();
    void transmit(const xmpp::Element& stanza);
    void release();

    agents::Scheduler& scheduler_;
    xmpp::Link& link_;
    Routes routes_;
    Pacer pacer_;
    Counts counts_;
    std::map<std::string, Bundle>
        bundles_;  // Each service has one for all that is sent at one moment.
    agents::Timer end_of_the_moment_;
    bool is_gathering_ = false;
    xmpp::Element held_;
    std::vector<std::string> held_for_;
};

}  // namespace stanze::server
