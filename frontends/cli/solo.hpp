#pragma once

#include <map>
#include <ostream>
#include <string>

#include "agents/runtime/event_loop.hpp"
#include "frontends/cli/playable.hpp"
#include "server/coordinator/coordinator.hpp"

namespace stanze::cli {

// The real coordinator with no XMPP and no store. What the first player reads is printed as it is,
// and what any other reads comes after their name in brackets.
class Solo final : private server::Outlet {
public:
    Solo(const Playable& playable, std::string first_player, std::ostream& output);

    // "bo> take lamp" is typed by bo.
    void play(std::string_view line);
    bool has_players() const { return coordinator_.has_screens(); }

private:
    void finish_turns();
    server::Caller caller_for(const std::string& typed);
    void deliver(std::span<const server::Screen> screens, const Update& update) override;
    void closed(const server::Screen& /*screen*/) override {}

    std::string first_player_;
    std::ostream& output_;
    std::map<std::string, std::string> names_;  // As first typed, by their folded form.
    OrderId last_order_ = 0;
    bool is_story_;
    agents::EventLoop loop_;  // Runs only for a story's slices, so no time passes by itself.
    std::unique_ptr<world::Game> game_;
    server::NoStore store_;
    server::Coordinator coordinator_;
};

}  // namespace stanze::cli
