#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace stanze::xmpp {

// A stanza, or a part of one. Its text is escaped, and made safe, only when it is sent.
struct Element {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Element> children;
    std::string text;

    // Empty if there is none.
    const std::string& operator[](std::string_view attribute) const;
    void set(const std::string& attribute, std::string value);

    const Element* find(std::string_view child, std::string_view xmlns = {}) const;
};

inline Element text_element(std::string name, std::string text) {
    return {.name = std::move(name), .text = std::move(text)};
}

}  // namespace stanze::xmpp
