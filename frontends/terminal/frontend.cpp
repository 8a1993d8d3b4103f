#include "frontends/terminal/frontend.hpp"

namespace stanze::terminal {

std::optional<Event> status_notice(agents::Session::Status before, agents::Session::Status now) {
    using enum agents::Session::Status;
    if (now == reconnecting) {
        return notice("The connection is lost. Reconnecting; what you type will be kept.");
    }
    if (now == playing && before == reconnecting) {
        return notice("Reconnected.");
    }
    return std::nullopt;
}

}  // namespace stanze::terminal
