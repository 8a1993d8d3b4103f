#include "agents/xmpp/stanzas.hpp"

#include "agents/runtime/secrets.hpp"
#include "schema/protocol/addresses.hpp"

namespace stanze::xmpp {
namespace {

constexpr std::size_t id_characters = 16;

Element reply_to(const Element& request, std::string type) {
    return {request.name,
            {{"type", std::move(type)},
             {"from", request["to"]},
             {"to", request["from"]},
             {"id", request["id"]}}};
}

}  // namespace

Element stanza(std::string name, std::string type, std::string from, std::string to) {
    return {std::move(name),
            {{"type", std::move(type)},
             {"from", std::move(from)},
             {"to", std::move(to)},
             {"id", agents::random_word(id_characters)}}};
}

Element iq_with(Element content, std::string type, std::string from, std::string to) {
    Element iq = stanza("iq", std::move(type), std::move(from), std::move(to));
    iq.children.push_back(std::move(content));
    return iq;
}

Element ping(std::string from, std::string to) {
    return iq_with({"ping", {{"xmlns", ns::ping}}}, "get", std::move(from), std::move(to));
}

Element payload(std::string json, bool more_follows) {
    return {.name = std::string(protocol::payload_element),
            .attributes = {{"xmlns", std::string(protocol::payload_namespace)},
                           {"more", more_follows ? "true" : ""}},
            .text = std::move(json)};
}

Element result_for(const Element& request) {
    return reply_to(request, "result");
}

Element error_for(const Element& request, std::string type, std::string condition,
                  std::string text) {
    Element error{"error", {{"type", std::move(type)}}};
    error.children.push_back({std::move(condition), {{"xmlns", ns::stanza_errors}}});
    if (!text.empty()) {
        error.children.push_back({"text", {{"xmlns", ns::stanza_errors}}, {}, std::move(text)});
    }
    Element reply = reply_to(request, "error");
    reply.children.push_back(std::move(error));
    return reply;
}

bool is_request(const Element& stanza) {
    return stanza.name == "iq" && (stanza["type"] == "get" || stanza["type"] == "set");
}

bool is_ping(const Element& stanza) {
    return is_request(stanza) && stanza.find("ping", ns::ping) != nullptr;
}

const Element* payload_of(const Element& stanza) {
    return stanza.find(protocol::payload_element, protocol::payload_namespace);
}

std::string error_condition(const Element& stanza) {
    if (stanza["type"] != "error") {
        return "";
    }
    if (const Element* error = stanza.find("error")) {
        for (const Element& child : error->children) {
            if (child["xmlns"] == ns::stanza_errors && child.name != "text") {
                return child.name;
            }
        }
    }
    return "undefined-condition";
}

std::string error_text(const Element& stanza) {
    const Element* error = stanza.find("error");
    const Element* text = error != nullptr ? error->find("text") : nullptr;
    return text != nullptr ? text->text : error_condition(stanza);
}

}  // namespace stanze::xmpp
