#include "agents/xmpp/element.hpp"

#include "schema/lookup.hpp"

namespace stanze::xmpp {

const std::string& Element::operator[](std::string_view attribute) const {
    static const std::string absent;
    const auto* found = find_by(attributes, attribute, &std::pair<std::string, std::string>::first);
    return found == nullptr ? absent : found->second;
}

void Element::set(const std::string& attribute, std::string value) {
    std::erase_if(attributes, [&](const auto& entry) { return entry.first == attribute; });
    attributes.emplace_back(attribute, std::move(value));
}

const Element* Element::find(std::string_view child, std::string_view xmlns) const {
    return find_where(children, [&](const Element& element) {
        return element.name == child && (xmlns.empty() || element["xmlns"] == xmlns);
    });
}

}  // namespace stanze::xmpp
