#pragma once

#include <cstdint>

#include "agents/minds/voice.hpp"
#include "agents/runtime/scheduler.hpp"

namespace stanze::agents {

// This carries out one pursuit: it walks there, gets a partner's consent, and does the activity.
class PursuitRunner {
public:
    enum class Result : std::uint8_t { going_on, finished, failed };

    PursuitRunner(MindContext& mind, Voice& voice, Channel& channel, const Candidate& chosen,
                  Clock::time_point not_before);

    const Pursuit& pursuit() const { return pursuit_; }
    bool awaits_partner() const { return stage_ == Stage::inviting || stage_ == Stage::joining; }
    bool is_engaged() const { return stage_ == Stage::engaged; }
    bool awaits_answer() const { return awaited_ != 0; }

    // Returns what is left of the score that the pursuit was chosen for.
    double promise() const { return score_ * hours_left_ / hours_; }
    Clock::time_point not_before() const { return not_before_; }

    void accept_invitation() { is_invited_ = true; }
    void start_stint(const Candidate& chosen);
    void spend(double hours);
    void on_answer(const Update& update, Clock::time_point now);

    // Judges how the pursuit stands, by what the mind sees now.
    Result review(Clock::time_point now);

    // Takes the next step if it is time to. Returns when to come back at the latest.
    Clock::time_point act(Clock::time_point now);

private:
    enum class Stage : std::uint8_t { travelling, inviting, joining, engaged };

    bool is_doing_it() const;
    bool has_partner_joined() const;
    bool is_sated() const;
    Clock::duration pace() const;
    void begin(Clock::time_point now);
    void engage();

    MindContext& mind_;
    Voice& voice_;
    Channel& channel_;
    Pursuit pursuit_;
    Stage stage_ = Stage::travelling;
    double score_ = 0;
    double hours_ = 1;
    double hours_left_ = 1;
    bool is_for_needs_ = false;
    bool is_invited_ = false;
    bool has_spoken_ = false;
    bool is_refused_ = false;
    OrderId awaited_ = 0;
    std::string direction_;  // It is set while a step awaits its answer.
    Clock::time_point not_before_;
    Clock::time_point deadline_;  // A partner has to join in by then.
};

}  // namespace stanze::agents
