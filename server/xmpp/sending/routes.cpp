#include "server/xmpp/sending/routes.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "agents/xmpp/stanzas.hpp"
#include "agents/xmpp/xml.hpp"
#include "schema/protocol/addresses.hpp"
#include "server/log/log.hpp"
#include "server/xmpp/sending/envelopes.hpp"

namespace stanze::server {
namespace {

using xmpp::Element;

constexpr std::size_t most_services_asked = 32;

bool offers(const Element& info, std::string_view feature) {
    return std::ranges::any_of(info.children,
                               [&](const Element& child) { return child["var"] == feature; });
}

// It comes back under its own id, whether as copies or as an error.
Element probe_for(const FanOutService& route, const std::string& component) {
    const std::string own = "probe@" + component;
    const Element message = xmpp::stanza("message", "", own, "");
    if (route.kind == FanOutService::Kind::multicast) {
        std::vector<std::string> jids(multicast_addresses);
        std::ranges::generate(
            jids, [&, number = 0]() mutable { return fmt::format("{}/{}", own, ++number); });
        return multicast(message, route.service,
                         std::vector<std::string_view>(jids.begin(), jids.end()));
    }
    Bundle bundle;
    bundle.add(xmpp::xml_of(message), std::array<std::string_view, 1>{own});
    Element envelope = bundle.take(own, route.service);
    envelope.set("id", message["id"]);
    return envelope;
}

}  // namespace

std::string FanOutService::description() const {
    return (kind == Kind::multicast ? "XEP-0033 at " : "mod_stanze_fanout at ") + service;
}

void Routes::start_over() {
    questions_.clear();
    probes_.clear();
    routes_ = {{component_, {}}};
    if (const std::size_t dot = component_.find('.'); dot != std::string::npos) {
        to(std::string_view(component_).substr(dot + 1));
    }
}

const FanOutService& Routes::to(std::string_view domain) {
    auto known = routes_.find(domain);
    if (known == routes_.end()) {
        known = routes_.emplace(domain, FanOutService{}).first;
        search(known->first);
    }
    return known->second;
}

std::vector<FanOutService> Routes::found() const {
    std::vector<FanOutService> found;
    for (const auto& [domain, route] : routes_) {
        if (route.kind != FanOutService::Kind::none) {
            found.push_back(route);
        }
    }
    return found;
}

void Routes::ask(const std::string& whom, const char* xmlns,
                 std::function<void(const Element& query)> on_answer) {
    const Element iq = xmpp::iq_with({"query", {{"xmlns", xmlns}}}, "get", component_, whom);
    questions_[iq["id"]] = {whom, std::move(on_answer)};
    link_.send(iq);
}

// XEP-0033 is the domain's own feature, or that of one of its services.
void Routes::search(const std::string& domain) {
    const auto ask_services = [this, domain](const Element& items) {
        for (const Element& item :
             std::span(items.children)
                 .first(std::min(items.children.size(), most_services_asked))) {
            if (const std::string& service = item["jid"];
                !service.empty() && service != component_) {
                ask(service, xmpp::ns::disco_info, [this, domain, service](const Element& info) {
                    probe_if_offered(domain, service, info);
                });
            }
        }
    };
    ask(domain, xmpp::ns::disco_info, [this, domain, ask_services](const Element& info) {
        if (!probe_if_offered(domain, domain, info)) {
            ask(domain, xmpp::ns::disco_items, ask_services);
        }
    });
}

bool Routes::probe_if_offered(const std::string& domain, const std::string& service,
                              const Element& info) {
    const bool is_module = offers(info, protocol::fan_out_namespace);
    if (!is_module && !offers(info, multicast_namespace)) {
        return false;
    }
    const FanOutService route{
        is_module ? FanOutService::Kind::stanze_module : FanOutService::Kind::multicast, service};
    const Element probe = probe_for(route, component_);
    probes_[probe["id"]] = {domain, route};
    link_.send(probe);
    return true;
}

bool Routes::on_stanza(const Element& stanza) {
    const bool is_error = stanza["type"] == "error";
    if (const auto question = questions_.find(stanza["id"]);
        question != questions_.end() && question->second.asked == stanza["from"]) {
        const Question answered = std::move(questions_.extract(question).mapped());
        if (const Element* query = stanza.find("query"); query != nullptr && !is_error) {
            answered.on_answer(*query);
        }
        return true;
    }
    if (const auto probe = probes_.extract(stanza["id"])) {
        const auto& [domain, route] = probe.mapped();
        if (is_error) {
            log_warning(
                fmt::format("{} will not copy our stanzas, so each player there is sent their own.",
                            route.service));
        } else if (routes_[domain].kind == FanOutService::Kind::none) {
            routes_[domain] = route;
            log_debug(fmt::format("Stanzas for {} are copied by {}.", domain, route.service));
        }
        return true;
    }
    if (is_error && stanza.name == "message") {
        for (auto& [domain, route] : routes_) {
            if (!route.service.empty() && route.service == stanza["from"]) {
                log_warning(fmt::format("{} has stopped copying our stanzas.", route.service));
                route = {};
            }
        }
    }
    return false;
}

}  // namespace stanze::server
