#pragma once

#include <map>
#include <random>
#include <string>

#include "agents/client/session.hpp"
#include "schema/mind.hpp"

namespace stanze::agents {

// An NPC's mind: it wanders, greets arrivals, answers when addressed, and hands back what it is
// given. It knows only what its session shows it, and acts by ordinary commands.
class Mind final : public Session::Observer {
public:
    Mind(Scheduler& scheduler, Session& session, MindDescription description, unsigned seed);

    void on_update(const Update& update) override;

private:
    void perceive(const Event& event);
    void greet(const PersonView& player);
    void answer(const PersonView& player, const Event& speech);
    bool is_named_in(const std::string& speech) const;
    void linger();
    void wander();
    void act(Command command);
    std::size_t pick_below(std::size_t count);

    Scheduler& scheduler_;
    Session& session_;
    MindDescription description_;
    std::mt19937 random_;
    Timer next_walk_;
    std::map<EntityId, Clock::time_point> greeted_;
};

}  // namespace stanze::agents
