#include "agents/minds/mind.hpp"

#include <algorithm>
#include <utility>

#include "agents/minds/appraisal.hpp"
#include "agents/minds/beliefs.hpp"
#include "agents/minds/errands.hpp"
#include "agents/minds/feelings.hpp"
#include "schema/minds/vocabulary.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr auto time_between_greetings = 20s;
constexpr auto time_between_memos = 45s;
constexpr auto time_to_read_a_line = 60s;
constexpr auto time_to_type_a_line = 15s;
constexpr double hours_between_thoughts = 0.25;
constexpr std::size_t appeals_shown = 6;

}  // namespace

Mind::Mind(Scheduler& scheduler, Channel& channel, unsigned seed)
    : scheduler_(scheduler),
      channel_(channel),
      psyche_(channel.view(), seed),
      voice_(psyche_, channel) {}

void Mind::on_update(const Update& update) {
    live_until_now();
    if (update.welcome) {
        wake(*update.welcome);
    }
    const auto& situation = psyche_.view.situation;
    if (!is_briefed_ || !situation) {
        return;
    }
    take_in(*situation);
    if (undertaking_) {
        undertaking_->on_answer(update, scheduler_.now());
    }
    if (situation->running) {
        std::ranges::for_each(update.events, [this](const Event& event) { perceive(event); });
    }
    think();
}

// After a break in the line, what it has in its head is newer than its memo.
void Mind::wake(const Welcome& welcome) {
    if (!welcome.briefing) {
        return;
    }
    undertaking_.reset();
    invitation_.reset();
    // After an edit of the world, the stored memo has followed any renamed ids, and ours has not.
    const bool is_edited = psyche_.briefing != *welcome.briefing;
    psyche_.briefing = *welcome.briefing;
    psyche_.atlas = Atlas(psyche_.briefing.map, psyche_.mind().territory);
    if (!std::exchange(is_briefed_, true) || is_edited) {
        psyche_.state = protocol::decode_mind_state(welcome.memo).value_or(MindState{});
        next_memo_ =
            scheduler_.now() + lasting(psyche_.between(1, Seconds(time_between_memos).count()));
    }
    feelings::settle(psyche_);
}

void Mind::live_until_now() {
    const auto elapsed = scheduler_.now() - std::exchange(lived_until_, scheduler_.now());
    if (!psyche_.situation.running || elapsed <= 0s) {
        return;
    }
    has_lived_ = true;
    feelings::Spell spell{psyche_.hours_in(Seconds(elapsed).count())};
    if (undertaking_ && undertaking_->is_engaged()) {
        const Pursuit& pursuit = undertaking_->pursuit();
        spell = {spell.hours, pursuit.activity, pursuit.place, pursuit.is_work()};
        undertaking_->spend(spell.hours);
    }
    feelings::live(psyche_, spell);
    acquaintance::fade(psyche_, spell.hours);
    beliefs::fade(psyche_, spell.hours);
    errands::fade(psyche_, spell.hours);
}

void Mind::take_in(const Situation& situation) {
    if (situation.epoch != psyche_.state.epoch) {
        undertaking_.reset();
        psyche_.state = {.epoch = situation.epoch};
        beliefs::start_afresh(psyche_);
        feelings::settle(psyche_);
    }
    if (situation.calls != psyche_.situation.calls && situation.running) {
        const bool is_new = psyche_.situation.calls.empty();
        for (const std::string& activity : situation.calls) {
            beliefs::hope_for(psyche_, activity);
        }
        if (is_new) {
            feelings::feel(psyche_, "fear", 25);
            psyche_.state.errand.reset();
        }
        if (is_new || situation.calls.empty()) {
            voice_.remark(is_new ? "alarm" : "all clear");
        }
    }
    psyche_.situation = situation;
}

void Mind::perceive(const Event& event) {
    const bool is_for_it = event.kind >= EventKind::ordered || event.aside ||
                           event.kind == EventKind::whispered || event.thing == psyche_.view.self ||
                           event.target == psyche_.view.self;
    if (psyche_.is_asleep() &&
        (event.kind == EventKind::overheard ? !event.actor.empty()
                                            : !is_for_it && event.cue != "attack")) {
        return;
    }
    if (appraise(psyche_, event) || event.kind == EventKind::ordered) {
        next_memo_ = std::min(next_memo_, scheduler_.now() + 1s);
    }
    const PersonView* actor = psyche_.view.scene.find_person(event.actor);
    if (event.kind == EventKind::ordered) {
        addressed_until_ = {};
        errands::take_order(psyche_, voice_, event);
    } else if (event.kind == EventKind::invited) {
        invitation_ = {Pursuit::Aim::activity, psyche_.here(),
                       psyche_.briefing.find_activity(event.cue), event.thing, event.actor};
    } else if (event.aside) {
        addressed_until_ = scheduler_.now() + time_to_read_a_line;
    } else if (actor != nullptr &&
               actor->player) {  // Two minds that answered each other would never stop.
        attend_to(*actor, event);
    }
}

void Mind::attend_to(const PersonView& player, const Event& event) {
    const auto now = scheduler_.now();
    const bool is_spoken_to =
        event.kind == EventKind::whispered ||
        (event.kind == EventKind::said && event.cue.empty() && is_named_in(event.words));
    const bool is_given = event.kind == EventKind::gave && event.target == psyche_.view.self;
    if (event.kind == EventKind::arrived) {
        acquaintance::judge(psyche_, player.id, player.name, 0);
        std::erase_if(greeted_, [&](const auto& entry) { return now >= entry.second; });
        if (greeted_
                .try_emplace(player.id,
                             now + time_between_greetings * (psyche_.mind().personality ? 9 : 1))
                .second) {
            voice_.greet(player);
        }
    } else if (is_spoken_to) {
        feelings::relieve(psyche_, usual::company, 8);
        voice_.answer(player, event);
    } else if (is_given) {
        voice_.hand_back(event);
    }
    if (is_spoken_to || is_given) {
        addressed_until_ = std::max(addressed_until_, now + time_to_type_a_line);
    }
}

bool Mind::is_named_in(const std::string& speech) const {
    const PersonView* self = psyche_.self();
    const auto heard = text::words(speech);
    return self != nullptr &&
           std::ranges::any_of(text::words(self->name), [&](const std::string& word) {
               return word != "the" && word != "of" && word != "a" &&
                      text::has_phrase(heard, {word});
           });
}

void Mind::think() {
    if (!psyche_.situation.running || psyche_.self() == nullptr) {
        keep_memo();
        timer_.reset();
        return;
    }
    const auto now = scheduler_.now();
    auto next =
        now + lasting(std::min(hours_between_thoughts * psyche_.situation.hour_seconds, 15.0));
    appraise_company(psyche_);
    beliefs::observe(psyche_);
    if (!undertaking_ || !undertaking_->awaits_answer()) {
        voice_.show_mood();
        choose();
    }
    if (undertaking_ && !undertaking_->awaits_answer()) {
        next = std::min(next, undertaking_->act(now));
    }
    if (now >= next_musing_) {
        next_musing_ = now + lasting(psyche_.between(25, 80) *
                                     (1 - (0.3 * psyche_.trait(&Personality::extraversion))));
        voice_.muse();
    }
    if (now >= next_memo_) {
        keep_memo();
    }
    next = std::min(next, next_memo_);
    if (!timer_ || next < next_thought_ || next_thought_ <= now) {
        next_thought_ = next;
        timer_ = scheduler_.after(next - now, [this] {
            live_until_now();
            think();
        });
    }
}

Circumstances Mind::circumstances(bool is_unfinished) const {
    Circumstances given{
        .invitation = invitation_,
        .is_addressed = scheduler_.now() < addressed_until_ && psyche_.sees_a_player()};
    if (undertaking_) {
        given.current = &undertaking_->pursuit();
        given.is_unfinished = is_unfinished;
        given.promise = is_unfinished ? undertaking_->promise() : 0;
    }
    return given;
}

void Mind::choose() {
    using Result = Undertaking::Result;
    const auto now = scheduler_.now();
    Undertaking& current =
        undertaking_ ? *undertaking_
                     : undertaking_.emplace(psyche_, voice_, channel_,
                                            Candidate{{Pursuit::Aim::idle, psyche_.here()}}, now);
    const Result result = current.review(now);
    const Pursuit before = current.pursuit();
    if (current.is_engaged()) {
        errands::note_progress(psyche_, before, result == Result::finished);
    }
    if (result == Result::finished) {
        conclude(before);
    }
    // One who has asked somebody, or said yes, waits for them and takes up no other offer.
    if (result == Result::going_on && current.awaits_partner() && psyche_.situation.calls.empty() &&
        !psyche_.state.errand) {
        answer_invitation(before);
        return;
    }
    const auto candidates = weigh_pursuits(psyche_, circumstances(result == Result::going_on));
    errands::drop_if_over(psyche_, voice_, candidates);
    const Candidate& best = candidates.front();
    if (best.pursuit != before || result == Result::failed ||
        (result == Result::finished && !before.partner.empty())) {
        const auto not_before = current.not_before();
        undertaking_.emplace(psyche_, voice_, channel_, best, not_before);
        voice_.set_out(best);
    } else if (result == Result::finished) {
        current.go_on(best);
    }
    answer_invitation(best.pursuit);
}

void Mind::answer_invitation(const Pursuit& chosen) {
    if (const auto asked = std::exchange(invitation_, std::nullopt);
        asked == chosen && undertaking_) {
        undertaking_->accept_invitation();
    } else if (const PersonView* other =
                   asked ? psyche_.view.scene.find_person(asked->partner) : nullptr) {
        voice_.remark("decline", other->name);
    }
}

void Mind::conclude(const Pursuit& pursuit) {
    const auto& patrol = psyche_.mind().patrol;
    if (pursuit.aim == Pursuit::Aim::patrol) {
        int& step = psyche_.state.patrol_step;
        do {
            step = (std::max(step, 0) + 1) % static_cast<int>(patrol.size());
        } while (patrol[(static_cast<std::size_t>(step) + patrol.size() - 1) % patrol.size()] !=
                 pursuit.room);
    } else if (pursuit.activity != nullptr && appraise_stint(psyche_, pursuit)) {
        voice_.remark("letdown");
    }
}

MindState Mind::snapshot() {
    MindState state = psyche_.state;
    const PersonView* self = psyche_.self();
    state.name = self != nullptr ? self->name : psyche_.view.self.value;
    state.room = psyche_.view.scene.room.name;
    state.shows = self != nullptr ? self->mood : "";
    if (!psyche_.situation.running || !undertaking_ || self == nullptr) {
        return state;
    }
    state.pursuit = describe(psyche_, undertaking_->pursuit());
    const auto dice = psyche_.random;  // To be watched must not change what it does.
    for (const Candidate& candidate : weigh_pursuits(psyche_, circumstances(true))) {
        if (state.appeals.size() < appeals_shown) {
            ScoredChoice& appeal = state.appeals.emplace_back(
                ScoredChoice{describe(psyche_, candidate.pursuit), candidate.score});
            for (const auto& [why, points] : candidate.reasons) {
                appeal.reasons.push_back({std::string(why), points});
            }
        }
    }
    psyche_.random = dice;
    return state;
}

std::optional<MindState> Mind::introspect() {
    live_until_now();
    return is_briefed_ ? std::optional(snapshot()) : std::nullopt;
}

void Mind::keep_memo() {
    if (std::exchange(has_lived_, false)) {
        channel_.leave_memo(protocol::encode(snapshot()));
    }
    next_memo_ = scheduler_.now() + time_between_memos;
}

}  // namespace stanze::agents
