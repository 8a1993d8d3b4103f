#pragma once

#include <memory>

#include "agents/client/asset_fetcher.hpp"
#include "agents/client/ticket.hpp"
#include "agents/runtime/event_loop.hpp"
#include "frontends/graphical/play/game_screen.hpp"

namespace stanze::graphical {

// One stay in one world: the session and its assets, wired to the screen that shows them.
class Visit final : private agents::Session::Observer {
public:
    Visit(agents::EventLoop& loop, Studio& studio, agents::Ticket ticket);
    ~Visit() override;

    Screen& screen() { return *screen_; }

    // True once for each file that has come.
    bool take_arrivals();
    bool is_over() const;

    // Empty unless the session has failed.
    std::string failure() const;
    const std::string& title() const { return session_.mirror().title(); }

private:
    void on_update(const Update& update) override;
    void on_status(agents::Session::Status /*status*/) override { show_connection(); }
    void choose_screen();
    void forget_assets(const Catalogue& before, const Catalogue& now);
    void show_connection();

    const Sender send_ = [this](Input input) { return session_.send(std::move(input)); };
    const Deed quit_ = [this] { has_quit_ = true; };
    Studio& studio_;
    std::shared_ptr<void> host_;
    std::string invitation_;
    xmpp::ServerLink link_;
    agents::Session session_;
    agents::AssetFetcher fetcher_;
    std::unique_ptr<GameScreen> screen_;
    std::pair<std::string, EntityId> self_;  // With its world's title, since ids recur abroad.
    unsigned arrivals_ = 0;
    bool has_quit_ = false;
};

}  // namespace stanze::graphical
