#pragma once

#include <deque>
#include <functional>
#include <string>

#include "agents/client/view_mirror.hpp"

namespace stanze::agents {

// Sends a story a player's lines and keys, in order. A key travels as its name, and "down" is also
// a way to walk. So a key waits for the last answer, and is dropped if no key is wanted by then
// or too many inputs are waiting. A line waits behind a key.
class StoryInputQueue {
public:
    using Sender = std::function<OrderId(Input)>;

    StoryInputQueue(const ViewMirror& mirror, Sender send)
        : mirror_(mirror), send_(std::move(send)) {}

    void type(std::string line);
    void press(std::string key_name);

    // The mirror must already include the update.
    void on_update(const Update& update);

    bool is_key_wanted() const;

private:
    struct Typed {
        std::string text;
        bool is_key = false;
    };

    void carry_on();

    const ViewMirror& mirror_;
    Sender send_;
    std::deque<Typed> waiting_;
    OrderId awaited_ = 0;
};

}  // namespace stanze::agents
