#include "agents/minds/pursuit_runner.hpp"

#include <algorithm>
#include <utility>

#include "agents/minds/beliefs.hpp"
#include "schema/minds/vocabulary.hpp"

namespace stanze::agents {
namespace {

using namespace std::chrono_literals;
using Aim = Pursuit::Aim;

constexpr Clock::duration patience_with_a_partner = 3s;

}  // namespace

PursuitRunner::PursuitRunner(MindContext& mind, Voice& voice, Channel& channel,
                             const Candidate& chosen, Clock::time_point not_before)
    : mind_(mind),
      voice_(voice),
      channel_(channel),
      pursuit_(chosen.pursuit),
      not_before_(not_before) {
    start_stint(chosen);
}

void PursuitRunner::start_stint(const Candidate& chosen) {
    // An obligation lends no weight once it has ended, so only needs are counted.
    score_ = 0;
    for (const Need& need : mind_.briefing.needs) {
        score_ += need.id != built_in::duty ? chosen.points_for(need.id) : 0;
    }
    is_for_needs_ = score_ > 0 && chosen.points_for("routine") == 0 && !pursuit_.is_work();
    hours_ = pursuit_.activity != nullptr
                 ? pursuit_.activity->hours
                 : mind_.hours_in(mind_.description().pause * mind_.between(0.5, 1.5));
    hours_left_ = hours_;
    has_spoken_ = false;
}

void PursuitRunner::spend(double hours) {
    hours_left_ -= is_engaged() ? std::min(hours, hours_left_) : 0;
}

// A step is long enough to be seen, unless the world's hours are too short for that.
Clock::duration PursuitRunner::pace() const {
    return lasting(std::min({2.5, mind_.situation.hour_seconds / 25.0, mind_.description().pause}));
}

void PursuitRunner::on_answer(const Update& update, Clock::time_point now) {
    if (awaited_ == 0 || update.done != awaited_) {
        return;
    }
    awaited_ = 0;
    is_refused_ = std::ranges::count(update.events, EventKind::refusal, &Event::kind) > 0;
    const std::string direction = std::exchange(direction_, {});
    // Even the least deed takes a moment, so that minds cannot keep each other busy for ever.
    not_before_ = now + (!direction.empty() || is_refused_ ? pace() : pace() / 10);
    if (is_refused_ && !direction.empty()) {
        beliefs::give_up_on_way(mind_, direction);
    } else if (is_refused_ && pursuit_.activity != nullptr) {
        beliefs::give_up_on(mind_, pursuit_.partner.empty() ? pursuit_.place : pursuit_.partner,
                            pursuit_.partner.empty() ? pursuit_.activity->id : built_in::chat);
    }
}

bool PursuitRunner::is_doing_it() const {
    const PersonView* self = mind_.self();
    if (self == nullptr || mind_.here() != pursuit_.room) {
        return false;
    }
    return pursuit_.activity == nullptr
               ? !self->busy
               : self->busy && self->busy->activity == pursuit_.activity->id &&
                     self->busy->at == pursuit_.place && self->busy->with == pursuit_.partner;
}

bool PursuitRunner::has_partner_joined() const {
    const PersonView* other = mind_.view.scene.find_person(pursuit_.partner);
    return other != nullptr && other->busy && other->busy->with == mind_.view.self &&
           other->busy->activity == pursuit_.activity->id;
}

bool PursuitRunner::is_sated() const {
    return is_for_needs_ && pursuit_.activity != nullptr && pursuit_.partner.empty() &&
           std::ranges::all_of(mind_.state.feelings.needs, [&](const Measure& need) {
               return need.amount < 1 || amount_of(pursuit_.activity->satisfies, need.of) <= 0;
           });
}

PursuitRunner::Result PursuitRunner::review(Clock::time_point now) {
    if (is_refused_) {
        return Result::failed;
    }
    if (awaits_partner()) {
        if (now < deadline_ || has_partner_joined()) {
            return Result::going_on;
        }
        beliefs::give_up_on(mind_, pursuit_.partner, built_in::chat);
        return Result::failed;
    }
    if (pursuit_.aim == Aim::seek_company && mind_.here() == pursuit_.room) {
        beliefs::give_up_on(mind_, pursuit_.room, built_in::chat);
        return Result::finished;
    }
    if (!is_engaged()) {
        return Result::going_on;
    }
    if (!pursuit_.partner.empty() && !has_partner_joined()) {
        return hours_left_ < hours_ / 2 ? Result::finished : Result::failed;
    }
    if (!is_doing_it()) {
        return Result::failed;
    }
    return hours_left_ <= 0 || is_sated() ? Result::finished : Result::going_on;
}

void PursuitRunner::engage() {
    if (std::exchange(stage_, Stage::engaged) != Stage::engaged && pursuit_.activity != nullptr &&
        !is_invited_) {
        voice_.announce_start(pursuit_);
    }
}

void PursuitRunner::begin(Clock::time_point now) {
    if (pursuit_.activity == nullptr) {
        awaited_ = channel_.send(Command{npc_verb::stop});
        return;
    }
    Command command{.verb = npc_verb::begin,
                    .thing = pursuit_.place,
                    .target = pursuit_.partner,
                    .cue = pursuit_.activity->id};
    if (const PersonView* other = mind_.view.scene.find_person(pursuit_.partner)) {
        const bool asks = !is_invited_ && !has_partner_joined();
        if (asks && stage_ == Stage::inviting) {
            return;
        }
        stage_ = asks ? Stage::inviting : Stage::joining;
        deadline_ = now + patience_with_a_partner;
        command.verb = asks ? npc_verb::invite : npc_verb::begin;
        command.sayings = asks ? voice_.line_for("invite", other->id) : Sayings{};
    }
    awaited_ = channel_.send(std::move(command));
}

Clock::time_point PursuitRunner::act(Clock::time_point now) {
    if (is_doing_it() && (pursuit_.partner.empty() || has_partner_joined())) {
        engage();
        // Each partner speaks once, and the one who asked speaks first.
        const double turn = hours_ * (is_invited_ ? 0.35 : 0.7);
        if (!pursuit_.partner.empty() && hours_left_ <= turn && !std::exchange(has_spoken_, true)) {
            voice_.converse_with(pursuit_.partner);
        }
        const double hours =
            pursuit_.partner.empty() || has_spoken_ ? hours_left_ : hours_left_ - turn;
        return now + 1ms + lasting(hours * mind_.situation.hour_seconds);
    }
    if (now < not_before_ && !is_invited_) {
        return not_before_;
    }
    if (mind_.here() != pursuit_.room) {
        direction_ = mind_.routes.way_to(pursuit_.room)->first;
        // The cue shows where it is going, so an NPC that only goes to look leaves it out.
        const bool is_sure =
            pursuit_.activity != nullptr &&
            beliefs::doubt_of(mind_, pursuit_.place, pursuit_.activity->id) < beliefs::hopeless / 2;
        awaited_ = channel_.send(Command{
            .verb = "go", .direction = direction_, .cue = is_sure ? pursuit_.activity->id : ""});
    } else if (!is_doing_it()) {
        begin(now);
    }
    return std::max(deadline_, now + pace());
}

}  // namespace stanze::agents
