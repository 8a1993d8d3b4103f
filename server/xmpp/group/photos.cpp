#include "server/xmpp/group/photos.hpp"

#include <algorithm>

#include "agents/xmpp/stanzas.hpp"
#include "schema/text/base64.hpp"

namespace stanze::server {
namespace {

using xmpp::Element;

constexpr std::size_t most_relays = 256;

Element vcard_for(const Element& request, std::vector<Element> contents) {
    return result_with(request, {"vCard", {{"xmlns", xmpp::ns::vcard}}, std::move(contents)});
}

}  // namespace

void Photos::on_request(const Element& request, const Occupant* occupant) {
    if (occupant == nullptr) {
        context_.sender.send(vcard_for(request, {}));
    } else if (!cards_.has_own_photo(occupant->card.address)) {
        const std::string base64 = text::to_base64(cards_.picture_in(occupant->card.colour));
        context_.sender.send(vcard_for(request, {{"PHOTO",
                                                  {},
                                                  {xmpp::text_element("TYPE", "image/png"),
                                                   xmpp::text_element("BINVAL", base64)}}}));
    } else {
        Element passed_on = xmpp::stanza("iq", "get", context_.component, occupant->card.address);
        passed_on.children.push_back({"vCard", {{"xmlns", xmpp::ns::vcard}}});
        context_.sender.send(passed_on);
        relays_.push_front({{"iq", request.attributes}, std::move(passed_on)});
        relays_.resize(std::min(relays_.size(), most_relays));
    }
}

bool Photos::on_answer(const Element& answer) {
    const auto relay = std::ranges::find_if(relays_, [&](const Relay& any) {
        return any.passed_on["id"] == answer["id"] && any.passed_on["to"] == answer["from"];
    });
    if (relay == relays_.end()) {
        return false;
    }
    const Element* vcard = answer.find("vCard", xmpp::ns::vcard);
    const Element* photo = vcard != nullptr ? vcard->find("PHOTO") : nullptr;
    context_.sender.send(
        vcard_for(relay->request, photo != nullptr ? std::vector{*photo} : std::vector<Element>{}));
    relays_.erase(relay);
    return true;
}

}  // namespace stanze::server
