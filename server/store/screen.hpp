#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <string>

namespace stanze::server {

enum class Door : std::uint8_t { agent, direct_chat, group_chat };

// One connected client. An account may have several, which all show the same character. Copies
// share their JID, since every command lists all the screens in a room.
class Screen {
public:
    Screen() = default;
    Screen(Door door, std::string jid)
        : door_(door), jid_(std::make_shared<const std::string>(std::move(jid))) {}

    Door door() const { return door_; }

    const std::string& jid() const {
        static const std::string none;
        return jid_ ? *jid_ : none;
    }

    bool operator==(const Screen& other) const {
        return door_ == other.door_ && jid() == other.jid();
    }

    std::strong_ordering operator<=>(const Screen& other) const {
        return door_ != other.door_ ? door_ <=> other.door_ : jid() <=> other.jid();
    }

private:
    Door door_ = Door::agent;
    std::shared_ptr<const std::string> jid_;
};

}  // namespace stanze::server
