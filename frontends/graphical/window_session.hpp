#pragma once

#include <memory>

#include "agents/client/asset_fetcher.hpp"
#include "agents/client/join_details.hpp"
#include "agents/runtime/event_loop.hpp"
#include "frontends/graphical/play/game_screen.hpp"

namespace stanze::graphical {

// Connects the window to one server, and shows the screen that suits where the player is.
class WindowSession final : private agents::Session::Observer {
public:
    WindowSession(agents::EventLoop& loop, UiContext& ui, agents::JoinDetails details);
    ~WindowSession() override;

    Screen& screen() { return *screen_; }

    // Returns whether a file has come since the last call.
    bool take_arrivals();
    bool is_over() const;

    // It is empty unless the session has failed.
    std::string failure() const;
    const std::string& title() const { return session_.mirror().title(); }

private:
    void on_update(const Update& update) override;
    void on_status(agents::Session::Status /*status*/) override { show_connection(); }
    void choose_screen();
    void forget_assets(const Catalogue& before, const Catalogue& now);
    void show_connection();

    const Sender send_ = [this](Input input) { return session_.send(std::move(input)); };
    const Callback quit_ = [this] { has_quit_ = true; };
    UiContext& ui_;
    std::shared_ptr<void> hosted_world_;
    std::string invitation_;
    xmpp::ServerLink link_;
    agents::Session session_;
    agents::AssetFetcher fetcher_;
    std::unique_ptr<GameScreen> screen_;
    std::pair<std::string, EntityId> self_;  // The title tells one world's ids from another's.
    unsigned arrivals_ = 0;
    bool has_quit_ = false;
};

}  // namespace stanze::graphical
