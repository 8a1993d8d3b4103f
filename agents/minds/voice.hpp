#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agents/client/channel.hpp"
#include "agents/minds/choice.hpp"

namespace stanze::agents {

using Sayings = std::vector<Saying>;

// This sends all that a mind says, thinks and shows. It says no line twice running, and makes no
// idle remark with no player there. The rules let through only so many of those in a room.
class Voice {
public:
    Voice(MindContext& mind, Channel& channel) : mind_(mind), channel_(channel) {}

    // Picks one of the author's lines for the occasion, or else a stock line. An author's empty
    // list gives none.
    Sayings line_for(std::string_view occasion, const EntityId& person = {});

    void remark(std::string_view occasion, const EntityId& person = {});
    void reply(const EntityId& player, std::string_view occasion);
    void reply(const EntityId& player, Sayings sayings);
    void report_to(const EntityId& player);
    void greet(const PersonView& player);
    void answer(const PersonView& player, const Event& speech);
    void hand_back(const Event& gift);

    void announce_choice(const Candidate& chosen);
    void announce_start(const Pursuit& pursuit);
    void converse_with(const EntityId& partner);

    void think_aloud();
    void show_mood();

private:
    std::size_t pick_among(std::span<const std::string> lines);
    Sayings pick(const Lines& lines, const EntityId& person = {});
    void send_if_watched(const char* verb, Sayings sayings, const EntityId& target = {});
    void think_of_need(std::string_view id);
    void send(Command command);

    MindContext& mind_;
    Channel& channel_;
    std::deque<std::size_t> lately_said_;
};

}  // namespace stanze::agents
