#pragma once

#include <optional>
#include <string>

#include "server/xmpp/agent_endpoint.hpp"
#include "server/xmpp/direct_chat_endpoint.hpp"
#include "server/xmpp/group/group_chat_endpoint.hpp"
#include "server/xmpp/group/photos.hpp"
#include "server/xmpp/portal_endpoint.hpp"
#include "server/xmpp/private_server_endpoint.hpp"
#include "server/xmpp/watchdog.hpp"

namespace stanze::server {

// Connects a coordinator to XMPP. Each stanza goes to the endpoint that it is for, and each update
// to the endpoint of its connection.
class XmppService final : private xmpp::LinkListener, private UpdateSink {
public:
    struct Options {
        std::string component;
        ServerConfig rules;
        AssetStore assets;
    };

    XmppService(agents::Scheduler& scheduler, xmpp::Link& link, world::Game& game, Store& store,
                const Options& options);

    // Takes the assets of a world that has been reloaded.
    void replace_assets(const AssetStore& assets);

    // The task runs once all is stored, and the server has our last words.
    void wind_down(agents::Task done);

    StanzaSender& sender() { return sender_; }
    std::uint64_t stanzas_received() const { return stanzas_received_; }
    AddressBook& addresses() { return addresses_; }
    Coordinator& coordinator() { return coordinator_; }
    bool is_up() const { return is_up_; }
    const std::optional<xmpp::LinkError>& last_error() const { return last_error_; }

private:
    void on_link_up() override;
    void on_link_down(const xmpp::LinkError& error) override;
    void on_stanza(const xmpp::Element& stanza) override;
    void on_request(const xmpp::Element& request, const std::string& node);
    void on_presence(const xmpp::Element& presence, const std::string& node);
    void on_message(const xmpp::Element& message, const std::string& node);
    void deliver(std::span<const Connection> connections, const Update& update) override;
    void closed(const Connection& connection) override;
    void rank_changed(const std::string& address) override { group_chat_.show_card_of(address); }
    void set_off(const std::string& address) override { portals_.hand_over(address); }
    void erased(const std::string& address) override;

    Coordinator coordinator_;
    AddressBook addresses_;
    StanzaSender sender_;
    EndpointContext context_;
    AgentEndpoint agents_;
    DirectChatEndpoint direct_chat_;
    Cards cards_;
    Photos photos_;
    GroupChatEndpoint group_chat_;
    PortalEndpoint portals_;
    PrivateServerEndpoint private_server_;
    Watchdog watchdog_;
    std::string last_words_id_;
    agents::Task after_last_words_;
    std::uint64_t stanzas_received_ = 0;
    bool is_up_ = false;
    bool has_been_up_ = false;
    std::optional<xmpp::LinkError> last_error_;
};

}  // namespace stanze::server
