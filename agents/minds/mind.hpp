#pragma once

#include <map>
#include <optional>

#include "agents/minds/pursuit_runner.hpp"

namespace stanze::agents {

// This is an NPC's mind. At each update, and now and then between, it perceives, appraises, chooses
// and acts. It knows only what its channel has told it, and acts by commands.
class Mind final : public Channel::Observer {
public:
    Mind(Scheduler& scheduler, Channel& channel, unsigned seed);

    void on_update(const Update& update) override;

    // Returns its state now, with the scores behind its choice, once it has been briefed.
    std::optional<MindState> introspect();

private:
    void load_briefing(const Welcome& welcome);
    void advance_to_now();
    void update_situation(const Situation& situation);
    void perceive(const Event& event);
    void attend_to(const PersonView& player, const Event& event);
    Candidate current_candidate();
    void think();
    void choose();
    void answer_invitation(const Pursuit& chosen);
    void conclude(const Pursuit& pursuit);
    Circumstances circumstances(bool is_unfinished) const;
    MindState snapshot();
    void save_memo();

    Scheduler& scheduler_;
    Channel& channel_;
    MindContext context_;
    Voice voice_;
    bool is_briefed_ = false;
    bool has_lived_ = false;  // Time has passed since its last memo.
    std::optional<PursuitRunner> runner_;
    std::optional<Pursuit> invitation_;
    std::map<EntityId, Clock::time_point> greeted_;
    Clock::time_point lived_until_;
    Clock::time_point addressed_until_;
    Clock::time_point next_thought_aloud_;
    Clock::time_point next_memo_;
    Clock::time_point next_thought_;
    Timer timer_;
};

}  // namespace stanze::agents
