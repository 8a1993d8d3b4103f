#pragma once

#include <memory>
#include <optional>
#include <string>

#include "agents/client/session.hpp"
#include "agents/runtime/event_loop.hpp"
#include "schema/language/message.hpp"

namespace stanze::terminal {

// Both show a session that has not been started, and stop the loop when the player is done.

// The plain one only appends lines, for screen readers and pipes. It ends once its input has ended
// and been answered. A host is told the link for browsers unasked.
std::unique_ptr<agents::Session::Observer> make_plain_frontend(agents::EventLoop& loop,
                                                               agents::Session& session,
                                                               bool is_host);

// A host's banner is the invitation. It stays at the top, unbroken, so that it can be copied. The
// link for browsers joins it.
std::unique_ptr<agents::Session::Observer> make_full_screen_frontend(agents::EventLoop& loop,
                                                                     agents::Session& session,
                                                                     std::string banner);

// Returns whether input and output are a terminal that can show the full screen.
bool has_full_screen();

// Returns what to tell the player, if anything, when a session's status has changed.
inline std::optional<Event> status_notice(agents::Session::Status before,
                                          agents::Session::Status now, Language language) {
    using enum agents::Session::Status;
    if (now == reconnecting) {
        return notice(in_words(language, "terminal.connection_lost"_msg));
    }
    if (now == playing && before == reconnecting) {
        return notice(in_words(language, "terminal.reconnected"_msg));
    }
    return std::nullopt;
}

}  // namespace stanze::terminal
