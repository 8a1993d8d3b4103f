#pragma once

#include <span>
#include <string>

#include "schema/protocol/update.hpp"
#include "server/store/records.hpp"

// What passes between the coordinator and its faces.
namespace stanze::server {

struct Caller {
    Screen screen;
    std::string address;   // Finds the account.
    std::string name;      // Wished for, in case the account is new.
    EntityId body;         // Set only for a mind that may play this NPC.
    std::string client;    // Set for a client that sends unanswered orders again.
    bool has_key = false;  // For the body, so that it comes before the host's own mind.
    bool wants_actions = false;

    static std::string address_of(const EntityId& body) { return "mind:" + body.value; }
};

class Outlet {
public:
    virtual ~Outlet() = default;
    virtual void deliver(std::span<const Screen> screens, const Update& update) = 0;
    virtual void closed(const Screen& screen) = 0;
};

}  // namespace stanze::server
