#include "agents/xmpp/xml.hpp"

#include <algorithm>

#include "schema/text/text.hpp"

// We write XML ourselves, since building gloox's tree would be a fifth of a busy server's work.
namespace stanze::xmpp {
namespace {

void append_escaped(std::string& xml, std::string_view clean, bool is_attribute) {
    for (const char c : clean) {
        switch (c) {
            case '&':
                xml += "&amp;";
                break;
            case '<':
                xml += "&lt;";
                break;
            case '>':
                xml += "&gt;";
                break;
            case '\n':
                xml += "&#10;";
                break;
            case '\'':
                xml += is_attribute ? "&apos;" : "'";
                break;
            case '"':  // gloox would take it for the attribute's end.
                xml += is_attribute ? "&quot;" : "\"";
                break;
            default:
                xml += c;
        }
    }
}

void append_text(std::string& xml, std::string_view text, bool is_attribute) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) {
        append_escaped(xml, text, is_attribute);
    } else {
        append_escaped(xml, text::printable(text), is_attribute);
    }
}

void append(std::string& xml, const Element& element, std::string_view left_out) {
    (xml += '<') += element.name;
    for (const auto& [name, value] : element.attributes) {
        if (!value.empty() && name != left_out) {
            ((xml += ' ') += name) += "='";
            append_text(xml, value, /*is_attribute=*/true);
            xml += '\'';
        }
    }
    if (element.text.empty() && element.children.empty()) {
        xml += "/>";
        return;
    }
    xml += '>';
    append_text(xml, element.text, /*is_attribute=*/false);
    for (const Element& child : element.children) {
        append(xml, child, {});
    }
    ((xml += "</") += element.name) += '>';
}

}  // namespace

std::string xml_of(const Element& element, std::string_view left_out) {
    constexpr std::size_t usual_bytes = 1024;
    std::string xml;
    xml.reserve(usual_bytes);
    append(xml, element, left_out);
    return xml;
}

}  // namespace stanze::xmpp
