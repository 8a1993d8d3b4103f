#pragma once

#include <cstdint>
#include <string>

#include "agents/client/view_mirror.hpp"

namespace stanze::agents {

// What an agent perceives and acts through: an XMPP session, or a coordinator in its own process.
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

    // The id that its answer will carry; 0 if it was refused on the spot.
    virtual OrderId send(Input input) = 0;

    // For the mind of an NPC. It is sent once, so a later one has to make up for one that is lost.
    virtual void leave_memo(std::string text) = 0;

    virtual const ViewMirror& mirror() const = 0;
    virtual std::size_t unanswered() const = 0;

    const View& view() const { return mirror().view(); }
};

}  // namespace stanze::agents
