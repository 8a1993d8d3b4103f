#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace stanze::xmpp {

// An element is a stanza, or a part of one. Its text is cleaned and escaped only when it is sent.
struct Element {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Element> children;
    std::string text;

    // Returns an empty string if there is no such attribute.
    const std::string& operator[](std::string_view attribute) const;
    void set(const std::string& attribute, std::string value);

    const Element* find(std::string_view child, std::string_view xmlns = {}) const;
    bool operator==(const Element&) const = default;
};

inline Element text_element(std::string name, std::string text) {
    return {.name = std::move(name), .text = std::move(text)};
}

}  // namespace stanze::xmpp
