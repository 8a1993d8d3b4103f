#pragma once

#include "server/xmpp/group/occupants.hpp"

namespace stanze::server {

// What a client's own menus for moderators send (XEP-0045, sections 8 to 10), as our commands.
void answer_muc_admin(const FaceContext& context, const xmpp::Element& request,
                      const Occupants* occupants);

}  // namespace stanze::server
