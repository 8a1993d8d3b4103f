#include "agents/client/join_details.hpp"

#include <fmt/core.h>

#include "agents/client/password_store.hpp"
#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/jid.hpp"
#include "schema/protocol/player_name.hpp"
#include "schema/text/names.hpp"

namespace stanze::agents {

Result<std::string> user_for_name(const std::string& name) {
    return check_player_name(name).and_then([&]() -> Result<std::string> {
        if (auto user = xmpp::prepared_node(name)) {
            return std::move(*user);
        }
        return fail(fmt::format("XMPP does not allow \"{}\" as the name of an account.", name));
    });
}

std::string with_own_resource(const std::string& user, const std::string& domain) {
    return fmt::format("{}@{}/stanze-{}", user, domain, random_word(8));
}

Result<JoinDetails> details_for_invitation(const Invitation& invitation, const std::string& name) {
    if (!invitation.server) {
        return fail("This invitation is only an address; add --jid with your XMPP account.");
    }
    const Invitation::Server& server = *invitation.server;
    const PasswordStore passwords(server);
    return user_for_name(name).map([&](const std::string& user) {
        return JoinDetails{
            {.endpoint = server.endpoint,
             .jid = with_own_resource(user, server.domain),
             .password = passwords.password_for(user),
             .trust = xmpp::Trust::pinned(server.fingerprint),
             .invitation_token = server.token},
            {.component = invitation.component, .name = name, .invitation = invitation},
            [passwords, name] { passwords.note_name(name); },
            invitation.to_string()};
    });
}

}  // namespace stanze::agents
