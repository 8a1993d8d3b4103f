#include "server/xmpp/common/chat_message.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstring>

#include <fmt/core.h>

#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {
namespace {

using xmpp::Element;

// A shorter id may be a mere count, which another of the account's clients reaches too.
constexpr std::size_t shortest_unique_id = 16;

std::string attribute_of(const Element* element, std::string_view name) {
    return element != nullptr ? (*element)[name] : "";
}

std::size_t number_in(const std::string& text, std::size_t absent) {
    std::from_chars(text.data(), text.data() + text.size(), absent);
    return absent;
}

// By XEP-0428, a reply's quotation is not its sender's words, and a reaction or a retraction is
// nothing but a fallback.
std::string without_fallbacks(const Element& message, const std::string& body) {
    std::u32string characters = text::decode(body);
    bool has_fallback = false;
    for (const Element& fallback : message.children) {
        if (fallback.name == "fallback" && fallback["xmlns"] == "urn:xmpp:fallback:0") {
            const Element* range = fallback.find("body");
            const std::size_t end = std::min(
                number_in(attribute_of(range, "end"), characters.size()), characters.size());
            const std::size_t start = std::min(number_in(attribute_of(range, "start"), 0), end);
            characters.replace(start, end - start, end - start, U'\0');
            has_fallback = true;
        }
    }
    std::erase(characters, U'\0');
    return has_fallback ? text::encode(characters) : body;
}

// OMEMO's housekeeping has no payload, and is nobody's message.
bool holds_ciphertext(const Element& message, const Element* body) {
    const Element* omemo = message.find("encrypted");
    if (omemo != nullptr) {
        return body != nullptr || omemo->find("payload") != nullptr;
    }
    return message.find("encryption", "urn:xmpp:eme:0") != nullptr ||
           message.find("x", "jabber:x:encrypted") != nullptr ||
           message.find("openpgp") != nullptr ||
           (body != nullptr && body->text.starts_with("?OTR"));
}

}  // namespace

LanguageWish wish_in(const Element& stanza) {
    if (const Element* body = stanza.find("body");
        body != nullptr && !(*body)["xml:lang"].empty()) {
        return {.locales = {(*body)["xml:lang"]}};
    }
    const std::string& tag = stanza["xml:lang"];
    return tag.empty() || tag == in_english.code() ? LanguageWish{}
                                                   : LanguageWish{.locales = {tag}};
}

bool is_quotation(std::string_view line) {
    const auto starts_word = [](unsigned char c) {
        return c == '@' || c >= 0x80 || std::isalnum(c) != 0;
    };
    return line.starts_with('>') && line.size() > 1 && !starts_word(line[1]);
}

std::vector<std::string> with_quotations_marked(std::vector<std::string> lines) {
    const auto looks_like_a_command = [](const std::string& line) {
        return line.starts_with('>') && !is_quotation(line);
    };
    const auto is_prose = [&](const std::string& line) {
        return !line.starts_with('!') && !looks_like_a_command(line);
    };
    if (std::ranges::any_of(lines, is_prose)) {
        for (std::string& line : lines) {
            if (looks_like_a_command(line)) {
                line.insert(line.begin() + 1, ' ');
            }
        }
    }
    return lines;
}

ChatMessage::ChatMessage(const Element& message)
    : id(message["id"]),
      origin_id(attribute_of(message.find("origin-id", xmpp::ns::stanza_ids), "id")),
      replaces(attribute_of(message.find("replace", xmpp::ns::corrections), "id")),
      is_delayed(message.find("delay", xmpp::ns::delay) != nullptr ||
                 message.find("x", "jabber:x:delay") != nullptr),
      is_encrypted(holds_ciphertext(message, message.find("body"))),
      wish(wish_in(message)) {
    if (const Element* given = message.find("body")) {
        body = without_fallbacks(message, given->text);
    }
    if (const std::string& own = origin_id.empty() ? id : origin_id; !own.empty()) {
        identity_ = agents::hash_of(fmt::format(
            "{}\n{}\n{}", own.size() < shortest_unique_id ? message["from"] : "", own, body));
    }
}

std::int64_t ChatMessage::digest_of_line(std::size_t number) const {
    std::int64_t digest = 0;
    if (!identity_.empty()) {
        std::memcpy(&digest, agents::derived_word(identity_, std::to_string(number)).data(),
                    sizeof digest);
    }
    return digest;
}

std::optional<Key> ChatMessage::doubt() const {
    if (!replaces.empty()) {
        return "group_chat.corrected"_msg;
    }
    return is_delayed ? std::optional("group_chat.delayed"_msg) : std::nullopt;
}

}  // namespace stanze::server
