#include "agents/xmpp/gloox/tags.hpp"

#include "schema/limits.hpp"

namespace stanze::xmpp {

Element element_of(const gloox::Tag& tag, std::size_t depth) {
    Element element{.name = tag.name(), .text = tag.cdata()};
    for (const auto* attribute : tag.attributes()) {
        if (attribute->prefix().empty()) {
            element.attributes.emplace_back(attribute->name(), attribute->value());
        } else if (attribute->prefix() == "xml" && attribute->name() == "lang") {
            element.attributes.emplace_back("xml:lang", attribute->value());
        }
    }
    if (depth < limits::stanza_depth) {
        for (const gloox::Tag* child : tag.children()) {
            element.children.push_back(element_of(*child, depth + 1));
        }
    }
    return element;
}

}  // namespace stanze::xmpp
