#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "agents/runtime/event_loop.hpp"
#include "agents/xmpp/credentials.hpp"
#include "agents/xmpp/element.hpp"

namespace stanze::xmpp {

// A stream is one connection to a server, from its greeting to its end. It must not be destroyed
// from inside one of its own handlers. gloox/stream.cpp implements it.
class Stream {
public:
    struct End {
        enum class Cause : std::uint8_t { lost, not_authorised, refused };

        Cause cause = Cause::lost;
        std::string message;
    };

    struct Handlers {
        std::function<void()> ready;
        std::function<void(const Element&)> stanza;
        std::function<void(const End&)> ended;
    };

    static std::unique_ptr<Stream> open(agents::EventLoop& loop, const ClientLogin& login,
                                        Handlers handlers);
    static std::unique_ptr<Stream> open(agents::EventLoop& loop, const ComponentLogin& login,
                                        Handlers handlers);

    virtual ~Stream() = default;

    // Nothing that is passed here can make the server close the stream for its bytes or its size.
    virtual void send(const Element& stanza) = 0;

    // No handler is called after this.
    virtual void close() = 0;
};

}  // namespace stanze::xmpp
