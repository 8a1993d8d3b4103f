#pragma once

#include <filesystem>
#include <optional>
#include <variant>

#include "agents/xmpp/link_multiplexer.hpp"
#include "agents/xmpp/server_link.hpp"
#include "schema/limits.hpp"
#include "server/host/control_socket.hpp"
#include "server/host/data_folder.hpp"
#include "server/host/loopback_http.hpp"
#include "server/host/npc_runner.hpp"
#include "server/host/reloader.hpp"
#include "server/prosody/private_prosody.hpp"
#include "server/store/sqlite_store.hpp"

namespace stanze::server {

// Wires together all that serves one world: the store, an XMPP server or the link to one, the
// coordinator, and the NPCs' minds.
class Host {
public:
    struct Options {
        std::filesystem::path data_folder;
        std::variant<PrivateProsody::Options, xmpp::ComponentLogin> xmpp;
        ServerConfig rules{limits::commands_per_second};  // Host fills in the game_info.
        bool runs_minds = true;
        Reloader::Reader read_again;  // Without one, the world cannot be reloaded.
        bool watches = false;
        std::optional<std::uint16_t> metrics_port;
        std::string web_url;  // With an existing XMPP server, the page is served from here.
    };

    struct WebAddresses {
        WebAddress shared;
        WebAddress local;  // A browser on this machine keeps its rank here.
    };

    // A request on the control socket begins with one of these words.
    static constexpr const char* minds_request = "minds";
    static constexpr const char* keys_request = "keys";
    static constexpr const char* moderation_request = "mod";  // The answer is an update, as JSON.
    static constexpr const char* reload_request = "reload";
    static constexpr const char* status_request = "status";

    // The answers to those two begin with one of these.
    static constexpr const char* success = "done";
    static constexpr const char* failure = "failed";

    // Runs the loop until a player can join. A Failure that can be foreseen changes nothing.
    Host(agents::EventLoop& loop, HostedWorld hosted_world, const Options& options);

    // Runs the loop, for a few seconds at most, until all is stored and the players have been told.
    void wind_down();

    Invitation invitation() const;
    // These return nothing if browsers cannot play.
    std::optional<WebAddress> web_address() const;
    std::optional<WebAddresses> web_addresses() const;  // It needs the private server.
    Coordinator& coordinator() { return service_->coordinator(); }
    std::optional<PrivateProsody>& prosody() { return prosody_; }

    // Asks the server that runs on the data folder, if one does.
    static std::optional<std::string> ask_for_invitation(const std::filesystem::path& data_folder);
    static std::optional<WebAddresses> ask_for_web_addresses(
        const std::filesystem::path& data_folder);

private:
    ServerConfig config_for(const Options& options);
    NpcRunner::NpcLink link_for(GameId game, const EntityId& body);
    Invitation invitation_with(const std::string& token) const;
    std::string status() const;
    LoopbackHttp::Answer metrics_for(const LoopbackHttp::Request& request) const;
    void answer(const std::string& request, const ControlSocket::Answer& send);

    agents::EventLoop& loop_;
    HostedWorld hosted_world_;
    DataFolder folder_;
    std::optional<PrivateProsody> prosody_;
    Invitation invitation_;
    std::optional<WebAddress> outside_page_;
    std::unique_ptr<Tables> tables_;
    std::unique_ptr<SqliteStore> store_;
    std::unique_ptr<xmpp::ServerLink> link_;
    std::unique_ptr<xmpp::LinkMultiplexer> multiplexer_;
    std::unique_ptr<XmppService> service_;
    std::unique_ptr<NpcRunner> npcs_;
    std::optional<Reloader> reloader_;
    std::optional<ControlSocket> control_;
    std::optional<LoopbackHttp> metrics_;
};

}  // namespace stanze::server
