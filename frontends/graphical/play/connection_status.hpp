#pragma once

#include <functional>
#include <optional>
#include <string>

#include "agents/client/browser_link.hpp"

namespace stanze::graphical {

using Sender = std::function<OrderId(Input)>;

struct ConnectionStatus {
    std::string trouble;             // It is empty while connected.
    std::optional<double> download;  // It goes from 0 to 1 while assets are fetched.
    std::string invitation;
    bool is_host = false;
    std::optional<agents::BrowserLink> link;

    bool operator==(const ConnectionStatus&) const = default;
};

}  // namespace stanze::graphical
