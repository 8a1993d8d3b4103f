#pragma once

#include <map>
#include <optional>

#include "agents/minds/undertaking.hpp"

namespace stanze::agents {

// An NPC's mind. At each update and now and then between, it perceives, appraises, chooses and
// acts. It knows only what its channel has told it, and acts by commands.
class Mind final : public Channel::Observer {
public:
    Mind(Scheduler& scheduler, Channel& channel, unsigned seed);

    void on_update(const Update& update) override;

    // As of now, with the scores behind its choice. None until it has been briefed.
    std::optional<MindState> introspect();

private:
    void wake(const Welcome& welcome);
    void live_until_now();
    void take_in(const Situation& situation);
    void perceive(const Event& event);
    void attend_to(const PersonView& player, const Event& event);
    bool is_named_in(const std::string& speech) const;
    void think();
    void choose();
    void answer_invitation(const Pursuit& chosen);
    void conclude(const Pursuit& pursuit);
    Circumstances circumstances(bool is_unfinished) const;
    MindState snapshot();
    void keep_memo();

    Scheduler& scheduler_;
    Channel& channel_;
    Psyche psyche_;
    Voice voice_;
    bool is_briefed_ = false;
    bool has_lived_ = false;  // Since its last memo.
    std::optional<Undertaking> undertaking_;
    std::optional<Pursuit> invitation_;
    std::map<EntityId, Clock::time_point> greeted_;
    Clock::time_point lived_until_;
    Clock::time_point addressed_until_;
    Clock::time_point next_musing_;
    Clock::time_point next_memo_;
    Clock::time_point next_thought_;
    Timer timer_;
};

}  // namespace stanze::agents
