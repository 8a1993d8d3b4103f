#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agents/xmpp/element.hpp"
#include "schema/language/message.hpp"
#include "server/state/language_wish.hpp"

namespace stanze::server {

// Reads a stanza's xml:lang. Prosody, ejabberd and many libraries write a bare "en" there for a
// user who has asked for nothing, so that counts only on the body.
LanguageWish wish_in(const xmpp::Element& stanza);

// Holds what an ordinary chat client has sent, and says whether it can be taken at its word.
struct ChatMessage {
    explicit ChatMessage(const xmpp::Element& message);

    // The digest is the same when a message is sent again. It is 0 if the message has no id.
    std::int64_t digest_of_line(std::size_t number) const;

    // Says why its commands are not carried out, if they are not.
    std::optional<Key> doubt() const;

    std::string body;  // It lacks what is quoted only for clients that know no replies.
    std::string id;
    std::string origin_id;
    std::string replaces;
    bool is_delayed = false;
    bool is_encrypted = false;
    LanguageWish wish;

private:
    std::string identity_;
};

// Clients show a line that starts with ">" as a quotation, and a quotation is never carried out.
// The exception is a line such as ">look", with no space, in a message of nothing but commands.
// This puts a space into every other, so that `is_quotation` can tell from one line.
std::vector<std::string> with_quotations_marked(std::vector<std::string> lines);
bool is_quotation(std::string_view line);

inline constexpr Key quotation_advice = "group_chat.quotation"_msg;
inline constexpr Key encryption_advice = "group_chat.encrypted"_msg;

}  // namespace stanze::server
