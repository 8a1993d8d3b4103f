#pragma once

#include <cstdint>
#include <string>

#include "agents/client/view_mirror.hpp"

namespace stanze::agents {

// An agent perceives and acts through a channel: an XMPP session, or a coordinator in its own
// process.
class Channel {
public:
    enum class Status : std::uint8_t { joining, playing, reconnecting, left, failed };

    class Observer {
    public:
        virtual ~Observer() = default;

        // The mirror already includes the update.
        virtual void on_update(const Update& update) = 0;
        virtual void on_status(Status /*status*/) {}
    };

    virtual ~Channel() = default;

    virtual void start(Observer& observer) = 0;

    // Returns the id that the answer will carry, or 0 if the input was refused on the spot.
    virtual OrderId send(Input input) = 0;

    // An NPC's mind stores its state so. A memo is sent once, and may be lost.
    virtual void leave_memo(std::string text) = 0;

    virtual const ViewMirror& mirror() const = 0;
    virtual std::size_t unanswered() const = 0;

    const View& view() const { return mirror().view(); }
};

}  // namespace stanze::agents
