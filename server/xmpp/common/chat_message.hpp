#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "agents/xmpp/element.hpp"

namespace stanze::server {

// Holds what an ordinary chat client has sent, and says whether it can be taken at its word.
struct ChatMessage {
    explicit ChatMessage(const xmpp::Element& message);

    // The digest is the same when a message is sent again. It is 0 if the message has no id.
    std::int64_t digest_of_line(std::size_t number) const;

    // Says why its commands are not carried out, and is empty if they are.
    std::string doubt() const;

    std::string body;  // It lacks what is quoted only for clients that know no replies.
    std::string id;
    std::string origin_id;
    std::string replaces;
    bool is_delayed = false;
    bool is_encrypted = false;

private:
    std::string identity_;
};

// Clients show a line that starts with ">" as a quotation, and a quotation is never carried out.
// The exception is a line such as ">look", with no space, in a message of nothing but commands.
// This puts a space into every other, so that `is_quotation` can tell from one line.
std::vector<std::string> with_quotations_marked(std::vector<std::string> lines);
bool is_quotation(std::string_view line);

inline constexpr const char* quotation_advice =
    "A line that starts with > is a quotation, so it was not carried out. Send the command without "
    "it.";

inline constexpr const char* encryption_advice =
    "That message was encrypted, so the game could not read it. Switch encryption off for this "
    "chat, and send it again: in Gajim and Dino, click the padlock beside the text field and "
    "choose Disabled or Unencrypted; in Conversations, tap the padlock at the top and choose "
    "Unencrypted or TLS; in profanity, type /omemo end.";

}  // namespace stanze::server
