#pragma once

#include "server/xmpp/common/context.hpp"

// These functions offer the moderators' commands as ad-hoc commands (XEP-0050). Each has a form
// that is made from its row's arguments.
namespace stanze::server {

// Lists those that the asker may use.
xmpp::Element list_of_commands(const EndpointContext& context, const xmpp::Element& request);
void execute_command(const EndpointContext& context, const xmpp::Element& request);

}  // namespace stanze::server
