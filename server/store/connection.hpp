#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <string>

namespace stanze::server {

// Names a way in for clients: the JSON payload, the chat with play@, or the room game@.
enum class EndpointKind : std::uint8_t { agent, direct_chat, group_chat };

// Identifies one connected client. An account may have several, which all show the same character.
// Copies share their JID, since every command lists all the connections in a room.
class Connection {
public:
    Connection() = default;
    Connection(EndpointKind endpoint, std::string jid)
        : endpoint_(endpoint), jid_(std::make_shared<const std::string>(std::move(jid))) {}

    EndpointKind endpoint() const { return endpoint_; }

    const std::string& jid() const {
        static const std::string none;
        return jid_ ? *jid_ : none;
    }

    bool operator==(const Connection& other) const {
        return endpoint_ == other.endpoint_ && jid() == other.jid();
    }

    std::strong_ordering operator<=>(const Connection& other) const {
        return endpoint_ != other.endpoint_ ? endpoint_ <=> other.endpoint_ : jid() <=> other.jid();
    }

private:
    EndpointKind endpoint_ = EndpointKind::agent;
    std::shared_ptr<const std::string> jid_;
};

}  // namespace stanze::server
