#include "server/xmpp/sending/stanza_sender.hpp"

#include <algorithm>
#include <utility>

#include "agents/xmpp/xml.hpp"

namespace stanze::server {
namespace {

using xmpp::Element;

// All that a client must get in order takes one way, since a service may be slower than none.
bool is_for_a_service(const Element& stanza) {
    const std::string& type = stanza["type"];
    return stanza.name == "message"
               ? type != "error"
               : stanza.name == "presence" && (type.empty() || type == "unavailable");
}

// Returns nothing unless the JID is one client's address.
std::string_view domain_of_client(std::string_view jid) {
    const std::size_t slash = jid.find('/');
    const std::size_t at = jid.find('@');
    return slash == std::string_view::npos || at > slash ? "" : jid.substr(at + 1, slash - at - 1);
}

bool differs_only_in_address(const Element& one, const Element& other) {
    return one.name == other.name && one["from"] == other["from"] && one["type"] == other["type"] &&
           one.children == other.children;
}

}  // namespace

void StanzaSender::send(const Element& stanza, std::span<const std::string> recipients) {
    if (!is_gathering_) {
        pacer_.send(stanza, recipients);
        return;
    }
    if (held_for_.empty() || !differs_only_in_address(held_, stanza)) {
        release();
        held_ = stanza;
    }
    held_for_.insert(held_for_.end(), recipients.begin(), recipients.end());
}

void StanzaSender::gather(const std::function<void()>& task) {
    is_gathering_ = true;
    task();
    is_gathering_ = false;
    release();
}

void StanzaSender::release() {
    if (!held_for_.empty()) {
        pacer_.send(held_, std::exchange(held_for_, {}));
    }
}

void StanzaSender::dispatch(const Element& stanza, std::span<const std::string> recipients) {
    counts_.copies += recipients.size();
    const bool may_be_copied = is_for_a_service(stanza);
    std::map<std::string_view, std::vector<std::string_view>> by_domain;
    for (const std::string& jid : recipients) {
        by_domain[may_be_copied ? domain_of_client(jid) : ""].push_back(jid);
    }
    static const FanOutService direct;
    for (const auto& [domain, jids] : by_domain) {
        switch (const FanOutService& route = domain.empty() ? direct : routes_.to(domain);
                route.kind) {
            case FanOutService::Kind::none:
                send_each(stanza, jids);
                break;
            case FanOutService::Kind::multicast:
                send_by_multicast(stanza, route.service, jids);
                break;
            case FanOutService::Kind::stanze_module:
                add_to_bundle(stanza, route.service, jids);
                break;
        }
    }
}

void StanzaSender::send_each(const Element& stanza, Recipients recipients) {
    send_bundles();  // Nothing overtakes.
    Element copy = stanza;
    for (const std::string_view jid : recipients) {
        copy.set("to", std::string(jid));
        transmit(copy);
    }
}

void StanzaSender::send_by_multicast(const Element& stanza, const std::string& service,
                                     Recipients recipients) {
    while (!recipients.empty()) {
        const std::size_t count = std::min(recipients.size(), multicast_addresses);
        transmit(multicast(stanza, service, recipients.first(count)));
        recipients = recipients.subspan(count);
    }
}

void StanzaSender::add_to_bundle(const Element& stanza, const std::string& service,
                                 Recipients recipients) {
    constexpr std::size_t recipients_at_a_time = 100;
    const std::string xml = xmpp::xml_of(stanza, "to");
    while (!recipients.empty()) {
        const Recipients some = recipients.first(std::min(recipients.size(), recipients_at_a_time));
        if (!bundles_[service].add(xml, some)) {
            send_bundles();
            if (!bundles_[service].add(xml, some)) {
                send_each(stanza, some);
            }
        }
        recipients = recipients.subspan(some.size());
    }
    if (!end_of_the_moment_) {
        end_of_the_moment_ = scheduler_.after({}, [this] { send_bundles(); });
    }
}

void StanzaSender::send_bundles() {
    end_of_the_moment_.reset();
    for (auto& [service, bundle] : bundles_) {
        if (!bundle.is_empty()) {
            transmit(bundle.take(routes_.component(), service));
        }
    }
}

void StanzaSender::transmit(const Element& stanza) {
    ++counts_.stanzas;
    link_.send(stanza);
}

}  // namespace stanze::server
