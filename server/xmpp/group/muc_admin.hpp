#pragma once

#include "server/xmpp/group/occupants.hpp"

namespace stanze::server {

// Turns what a client's moderation menus send (XEP-0045, sections 8 to 10) into our commands.
void answer_muc_admin(const EndpointContext& context, const xmpp::Element& request,
                      const Occupants* occupants);

}  // namespace stanze::server
