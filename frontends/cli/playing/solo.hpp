#pragma once

#include <map>
#include <ostream>
#include <string>

#include "frontends/cli/playable.hpp"
#include "server/simulation/simulation.hpp"

namespace stanze::cli {

// Players who type into a simulation. What the first player reads is printed as it is,
// and what any other reads comes after their name in brackets.
class Solo final : private server::Outlet {
public:
    Solo(const Playable& playable, std::string first_player, std::ostream& output, bool has_minds);

    // "bo> take lamp" is typed by bo.
    void play(std::string_view typed);
    bool has_players();

private:
    server::Caller caller_for(const std::string& typed);
    void deliver(std::span<const server::Screen> screens, const Update& update) override;
    void closed(const server::Screen& /*screen*/) override {}

    std::string first_player_;
    std::ostream& output_;
    std::map<std::string, std::string> names_;  // As first typed, by their folded form.
    OrderId last_order_ = 0;
    bool is_story_;
    bool has_minds_;
    bool has_printed_ = false;
    server::Simulation simulation_;
};

}  // namespace stanze::cli
