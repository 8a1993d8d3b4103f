#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "server/assets/asset_service.hpp"
#include "server/xmpp/common/context.hpp"
#include "world/view/presentation.hpp"

namespace stanze::server {

// Serves our own clients, and any other that speaks the JSON payload.
class AgentEndpoint {
public:
    AgentEndpoint(const EndpointContext& context, AssetService assets);

    void on_payload(const xmpp::Element& message, const xmpp::Element& payload);
    void deliver(std::span<const std::string> jids, const Update& update);
    void replace_assets(AssetStore assets) { assets_.replace_assets(std::move(assets)); }
    void closed(const std::string& jid);

    // Orders may have been lost with the link, and later ones must not overtake them.
    void ask_for_new_greetings();

private:
    void on_hello(const std::string& jid, const Hello& hello);
    void on_fetch(const Caller& caller, const Fetch& fetch);
    void on_preview(const Caller& caller, const PreviewRequest& question);
    std::optional<Telling> objection_to(const std::string& address) const;
    std::optional<std::string> guest_address(const std::string& jid,
                                             const std::string& secret) const;
    Catalogue avatars() const;
    bool shows_an_avatar(const std::string& hash) const;
    void present(std::span<const std::string> jids, const Update& update);
    void send(std::span<const std::string> jids, const Update& update);

    const EndpointContext& context_;
    AssetService assets_;
    world::Presentations presentations_;
    std::string own_address_;
    std::unordered_map<std::string, std::string> clients_;  // It has each JID that has said hello.
    std::size_t newcomers_ = 0;
};

}  // namespace stanze::server
