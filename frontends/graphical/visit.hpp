#pragma once

#include <optional>

#include "agents/client/asset_fetcher.hpp"
#include "agents/client/ticket.hpp"
#include "agents/runtime/event_loop.hpp"
#include "frontends/graphical/play/play_screen.hpp"
#include "frontends/graphical/story/story_screen.hpp"

namespace stanze::graphical {

// One stay in one world: the session and its assets, wired to the screen that shows them.
class Visit final : private agents::Session::Observer {
public:
    Visit(agents::EventLoop& loop, Studio& studio, agents::Ticket ticket);
    ~Visit() override;

    Screen& screen();

    // True once for each file that has come.
    bool take_arrivals();
    bool is_over() const;

    // Empty unless the session has failed.
    std::string failure() const;
    const std::string& title() const { return session_.mirror().title(); }

private:
    void on_update(const Update& update) override;
    void on_status(agents::Session::Status /*status*/) override { show_connection(); }
    void show_connection();

    Studio& studio_;
    std::shared_ptr<void> host_;
    std::string invitation_;
    xmpp::ServerLink link_;
    agents::Session session_;
    agents::AssetFetcher fetcher_;
    PlayScreen screen_;
    std::optional<StoryScreen> story_screen_;  // It takes over if the welcome is a story's.
    unsigned arrivals_ = 0;
    bool has_quit_ = false;
};

}  // namespace stanze::graphical
