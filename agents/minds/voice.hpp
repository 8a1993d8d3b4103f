#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "agents/client/channel.hpp"
#include "agents/minds/acquaintance.hpp"
#include "agents/minds/choice.hpp"

namespace stanze::agents {

// How a mind lets itself be seen. It says no line twice running, and no idle word with no player
// there. The rules let through only so many of those in a room.
class Voice {
public:
    Voice(Psyche& psyche, Channel& channel) : psyche_(psyche), channel_(channel) {}

    // The author's for the occasion, or else one of ours; empty if the author has given none.
    std::string line_for(std::string_view occasion, const std::string& name = {});

    void remark(std::string_view occasion, const std::string& name = {});
    void reply(const EntityId& player, std::string_view occasion, const std::string& name = {});
    void report_to(const EntityId& player);
    void greet(const PersonView& player);
    void answer(const PersonView& player, const Event& speech);
    void hand_back(const Event& gift);

    void set_out(const Candidate& chosen);
    void set_to(const Pursuit& pursuit);
    void converse_with(const EntityId& partner);

    // Whatever is most on its mind.
    void muse();
    void show_mood();

private:
    std::string pick(const Lines& lines);
    void idly(const char* verb, std::string words, const EntityId& target = {});
    bool think_of_need(std::string_view id);
    void send(Command command);

    Psyche& psyche_;
    Channel& channel_;
    std::deque<std::size_t> lately_said_;
};

}  // namespace stanze::agents
