#include "server/xmpp/portal_endpoint.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/text/text.hpp"
#include "server/log/log.hpp"

namespace stanze::server {
namespace {

using namespace std::chrono_literals;
using xmpp::Element;

constexpr auto time_between_retries = 1s;
constexpr auto longest_peer_silence = 3s;

Element element(const char* name) {
    return {name, {{"xmlns", protocol::portal_namespace}}};
}

bool is_line(const std::string& text, std::size_t most_characters) {
    return text == text::single_line(text) && text::count_characters(text) <= most_characters;
}

bool is_sound(const Keepsake& keepsake) {
    return !keepsake.home.empty() && keepsake.home.find(':') == std::string::npos &&
           !keepsake.id.empty() && is_line(keepsake.name, limits::keepsake_text_bytes) &&
           is_line(keepsake.description, limits::keepsake_text_bytes);
}

bool is_of_a_player(const std::string& address) {
    const auto node = xmpp::prepared_node(xmpp::node_of(address));
    return node && address == *node + '@' + xmpp::domain_of(address);
}

bool is_sound(const Traveller& traveller, bool may_be_erased = false) {
    return (is_of_a_player(traveller.address) || (may_be_erased && traveller.address.empty())) &&
           is_line(traveller.description, limits::description_characters) &&
           is_line(traveller.pronouns, limits::name_characters) &&
           traveller.belongings.size() <= limits::things_through_a_portal &&
           std::ranges::all_of(traveller.belongings,
                               [](const Keepsake& keepsake) { return is_sound(keepsake); });
}

Element verdict_on(const Traveller& traveller, const Journeys::Verdict& verdict) {
    Element answer = element("verdict");
    answer.set("address", traveller.address);
    answer.set("journey", std::to_string(traveller.journey));
    answer.text = verdict;
    return answer;
}

}  // namespace

void PortalEndpoint::stop() {
    next_round_.reset();
    for (const auto& [portal, peer] : state().config.portals) {
        context_.coordinator.set_reachable(peer, false);
    }
}

void PortalEndpoint::make_round() {
    for (const auto& [portal, peer] : state().config.portals) {
        if (context_.scheduler.now() - last_heard_[peer] > longest_peer_silence &&
            context_.coordinator.set_reachable(peer, false)) {
            log_warning(fmt::format("The portal to {} is shut, since it does not answer.", peer));
        }
        poll(peer);
    }
    for (const auto& [address, journey] : std::map(state().journeys.under_way())) {
        hand_over(address);
    }
    next_round_ = context_.scheduler.after(time_between_retries, [this] { make_round(); });
}

void PortalEndpoint::ask(const std::string& peer, Element question, const std::string& id) {
    Element iq = xmpp::iq_with(std::move(question), "set", context_.component, peer);
    if (!id.empty()) {
        iq.set("id", id);
    }
    context_.sender.send(iq);
}

// A page keeps its id when it is asked for again, so that a slow answer still counts.
void PortalEndpoint::poll(const std::string& peer) {
    constexpr std::size_t id_characters = 16;
    Reading& reading = readings_[peer];
    if (reading.is_done) {
        ask(peer, element("knock"));
        return;
    }
    if (reading.request_id.empty()) {
        reading.request_id = agents::random_word(id_characters);
    }
    Element question = element("crossings");
    question.text = reading.after;
    ask(peer, std::move(question), reading.request_id);
}

void PortalEndpoint::send_crossings(const Element& request, const Element& question) {
    const auto [crossings, next] = state().crossings.page_after(request["from"], question.text);
    Element page = element("crossings");
    for (const CrossingLog::Crossing& crossing : crossings) {
        page.children.push_back(
            xmpp::text_element(crossing.came_here ? "received" : "sent",
                               protocol::encode(traveller_of(state().roster, crossing))));
    }
    if (!next.empty()) {
        page.children.push_back(xmpp::text_element("next", next));
    }
    const Element answer = result_with(request, std::move(page));
    context_.coordinator.once_stored([this, answer] { context_.sender.send(answer); });
}

void PortalEndpoint::on_crossings(const std::string& peer, const Element& page) {
    std::vector<Coordinator::PeerCrossing> crossings;
    for (const Element& crossing : page.children) {
        const auto traveller = protocol::decode_traveller(crossing.text);
        if (crossing.name != "next" && traveller && is_sound(*traveller, /*may_be_erased=*/true)) {
            crossings.push_back({.traveller = *traveller, .came_here = crossing.name == "sent"});
        }
    }
    const Element* next = page.find("next");
    context_.coordinator.catch_up(peer, crossings,
                                  [this, peer, after = next != nullptr ? next->text : ""] {
                                      readings_[peer] = {.after = after, .is_done = after.empty()};
                                      poll(peer);
                                  });
}

void PortalEndpoint::hand_over(const std::string& address) {
    const auto& under_way = state().journeys.under_way();
    if (const auto found = under_way.find(address);
        found != under_way.end() && readings_[found->second.peer].is_done) {
        context_.coordinator.once_stored([this, journey = found->second] {
            Element payload = element("traveller");
            payload.text = protocol::encode(journey.traveller);
            ask(journey.peer, std::move(payload));
        });
    }
}

bool PortalEndpoint::on_iq(const Element& iq) {
    if (iq.children.empty() || iq.children.front()["xmlns"] != protocol::portal_namespace) {
        return false;
    }
    const Element& content = iq.children.front();
    const std::string& peer = iq["from"];
    const bool is_peer = std::ranges::any_of(
        state().config.portals, [&](const auto& portal) { return portal.second == peer; });
    if (iq["type"] == "result" && content.name == "verdict") {
        context_.coordinator.conclude_journey(peer, content["address"], content["journey"],
                                              content.text);
    } else if (iq["type"] == "result" && is_peer && !readings_[peer].is_done) {
        if (iq["id"] == readings_[peer].request_id) {
            on_crossings(peer, content);
        }
    } else if (iq["type"] == "result" && is_peer) {
        last_heard_[peer] = context_.scheduler.now();
        if (context_.coordinator.set_reachable(peer, true)) {
            log_info(fmt::format("The portal to {} is open.", peer));
        }
    } else if (xmpp::is_request(iq) && !is_peer) {
        context_.sender.send(
            xmpp::error_for(iq, "auth", "forbidden", "No portal leads here from you."));
    } else if (xmpp::is_request(iq) && content.name == "traveller") {
        on_traveller(iq, content);
    } else if (xmpp::is_request(iq) && content.name == "crossings") {
        send_crossings(iq, content);
    } else if (xmpp::is_request(iq)) {
        context_.sender.send(result_with(iq, element("knock")));
    }
    return true;
}

void PortalEndpoint::on_traveller(const Element& request, const Element& payload) {
    const auto traveller = protocol::decode_traveller(payload.text);
    if (!traveller) {
        context_.sender.send(xmpp::error_for(request, "modify", "bad-request", traveller.error()));
        return;
    }
    if (!readings_[request["from"]].is_done) {
        poll(request["from"]);  // The traveller will be handed over again.
        return;
    }
    const auto reply = [this, request, traveller = *traveller](const Journeys::Verdict& verdict) {
        context_.sender.send(result_with(request, verdict_on(traveller, verdict)));
    };
    if (is_sound(*traveller)) {
        context_.coordinator.take_in(request["from"], *traveller, reply);
    } else {
        context_.coordinator.once_stored(
            [reply, verdict = Journeys::refusal_for(*traveller, "portal.unfit"_msg)] {
                reply(verdict);
            });
    }
}

}  // namespace stanze::server
