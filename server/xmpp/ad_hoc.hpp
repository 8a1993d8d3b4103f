#pragma once

#include "server/xmpp/face.hpp"

// The moderators' powers as ad-hoc commands (XEP-0050), each with a form made from its arguments.
namespace stanze::server {

// Those that the asker may use.
xmpp::Element list_of_commands(const FaceContext& context, const xmpp::Element& request);
void execute_command(const FaceContext& context, const xmpp::Element& request);

}  // namespace stanze::server
