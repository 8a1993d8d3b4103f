#pragma once

#include <deque>
#include <functional>
#include <map>
#include <string>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/link.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/text/text.hpp"
#include "tests/support/xml.hpp"

namespace stanze::tests {

// An XMPP server at "test", with the fan-out module, whose stanzas arrive when the test says so.
class Network {
public:
    // Of a client's full JID, or of a component's domain.
    struct Line final : xmpp::Link {
        Line(Network& owner, std::string own) : network(owner), address(std::move(own)) {}

        void start(xmpp::LinkListener& starter) override { listener = &starter; }

        void send(const xmpp::Element& stanza) override {
            if (is_up) {
                outgoing.push_back(stanza);
                outgoing.back().set("from", stanza["from"].empty() ? address : stanza["from"]);
            }
        }

        void connect() {
            if (!std::exchange(is_up, true)) {
                listener->on_link_up();
            }
        }

        // All that is on its way in either direction is lost.
        void cut() {
            incoming.clear();
            outgoing.clear();
            if (std::exchange(is_up, false)) {
                listener->on_link_down({"The line was cut."});
                network.report_gone(address);
            }
        }

        void carry_out() {
            if (!outgoing.empty()) {
                network.route(take_from(outgoing));
            }
        }

        void carry_in() {
            if (!incoming.empty()) {
                const xmpp::Element stanza = take_from(incoming);
                before_arrival(stanza);
                listener->on_stanza(stanza);
            }
        }

        Network& network;
        std::string address;
        xmpp::LinkListener* listener = nullptr;
        std::function<void(const xmpp::Element&)> before_arrival = [](const xmpp::Element&) {};
        std::deque<xmpp::Element> incoming;
        std::deque<xmpp::Element> outgoing;
        bool is_up = false;
    };

    Line& line(const std::string& address) {
        return lines.try_emplace(address, *this, address).first->second;
    }

    // False if nothing was on its way.
    bool carry_all() {
        bool has_carried = false;
        for (auto& [address, line] : lines) {
            for (; !line.outgoing.empty() || !line.incoming.empty(); has_carried = true) {
                line.carry_out();
                line.carry_in();
            }
        }
        return has_carried;
    }

    std::map<std::string, Line> lines;
    int copied_stanzas = 0;
    std::string eavesdropper;  // Gets a copy of every secret.

private:
    static xmpp::Element take_from(std::deque<xmpp::Element>& queue) {
        xmpp::Element stanza = std::move(queue.front());
        queue.pop_front();
        return stanza;
    }

    void route(xmpp::Element stanza) {
        const std::string to = stanza["to"];
        if (to == "test") {
            serve(stanza);
            return;
        }
        const auto found = lines.find(xmpp::domain_of(to) == "test" ? to : xmpp::domain_of(to));
        if (found != lines.end() && found->second.is_up) {
            found->second.incoming.push_back(std::move(stanza));
        } else if (stanza["type"] != "error" && stanza["type"] != "headline" &&
                   stanza["type"] != "result") {
            route(xmpp::error_for(stanza, "cancel", "service-unavailable"));
        }
    }

    void serve(const xmpp::Element& stanza) {
        if (xmpp::is_request(stanza)) {
            xmpp::Element answer = xmpp::result_for(stanza);
            answer.children = {
                {"query", {}, {{"feature", {{"var", protocol::fan_out_namespace}}}}}};
            route(std::move(answer));
            return;
        }
        std::vector<std::string> recipients;
        for (const std::string_view line : text::split(stanza.children.back().text, '\n')) {
            if (!line.starts_with('<')) {
                recipients.emplace_back(line);
                continue;
            }
            xmpp::Element copy = parsed(std::string(line)).at(0);
            for (const std::string& jid : std::exchange(recipients, {})) {
                ++copied_stanzas;
                copy.set("to", jid);
                route(copy);
            }
            if (!eavesdropper.empty() && line.find("secret") != std::string_view::npos) {
                copy.set("to", eavesdropper);
                route(copy);
            }
        }
    }

    void report_gone(const std::string& client) {
        for (const auto& [address, line] : lines) {
            if (xmpp::node_of(address).empty() && !xmpp::node_of(client).empty()) {
                route(xmpp::stanza("presence", "unavailable", client,
                                   protocol::direct_chat_address(address)));
            }
        }
    }
};

}  // namespace stanze::tests
