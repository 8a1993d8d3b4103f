#include "agents/minds/mind.hpp"

#include <algorithm>
#include <utility>

#include "agents/minds/appraisal.hpp"
#include "agents/minds/assignments.hpp"
#include "agents/minds/beliefs.hpp"
#include "agents/minds/explanations.hpp"
#include "agents/minds/feelings.hpp"
#include "agents/minds/relationships.hpp"
#include "schema/lookup.hpp"
#include "schema/minds/vocabulary.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/protocol/event_kinds.hpp"

namespace stanze::agents {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr auto time_between_greetings = 20s;
constexpr auto time_between_memos = 45s;
constexpr auto time_to_read_a_line = 60s;
constexpr auto time_to_type_a_line = 15s;
constexpr double hours_between_thoughts = 0.25;
constexpr std::size_t choices_shown = 6;

}  // namespace

Mind::Mind(Scheduler& scheduler, Channel& channel, unsigned seed)
    : scheduler_(scheduler),
      channel_(channel),
      context_(channel.view(), seed),
      voice_(context_, channel) {}

void Mind::on_update(const Update& update) {
    advance_to_now();
    if (update.welcome) {
        load_briefing(*update.welcome);
    }
    const auto& situation = context_.view.situation;
    if (!is_briefed_ || !situation) {
        return;
    }
    update_situation(*situation);
    if (runner_) {
        runner_->on_answer(update, scheduler_.now());
    }
    if (situation->running) {
        std::ranges::for_each(update.events, [this](const Event& event) { perceive(event); });
    }
    think();
}

// After a reconnection, the state in memory is newer than the stored memo.
void Mind::load_briefing(const Welcome& welcome) {
    if (!welcome.briefing) {
        return;
    }
    runner_.reset();
    invitation_.reset();
    // After an edit of the world, the stored memo has followed any renamed ids, and ours has not.
    const bool is_edited = context_.briefing != *welcome.briefing;
    context_.briefing = *welcome.briefing;
    context_.routes = RouteMap(context_.briefing.map, context_.description().territory);
    if (!std::exchange(is_briefed_, true) || is_edited) {
        context_.state = protocol::decode_mind_state(welcome.memo).value_or(MindState{});
        next_memo_ =
            scheduler_.now() + lasting(context_.between(1, Seconds(time_between_memos).count()));
    }
    feelings::fit_needs_to_world(context_);
}

void Mind::advance_to_now() {
    const auto elapsed = scheduler_.now() - std::exchange(lived_until_, scheduler_.now());
    if (!context_.situation.running || elapsed <= 0s) {
        return;
    }
    has_lived_ = true;
    feelings::TimeSpent spent{context_.hours_in(Seconds(elapsed).count())};
    if (runner_ && runner_->is_engaged()) {
        const Pursuit& pursuit = runner_->pursuit();
        spent = {spent.hours, pursuit.activity, pursuit.place, pursuit.is_work()};
        runner_->spend(spent.hours);
    }
    feelings::pass_time(context_, spent);
    relationships::fade(context_, spent.hours);
    beliefs::fade(context_, spent.hours);
    assignments::fade(context_, spent.hours);
}

void Mind::update_situation(const Situation& situation) {
    if (situation.epoch != context_.state.epoch) {
        runner_.reset();
        context_.state = {.epoch = situation.epoch};
        beliefs::start_afresh(context_);
        feelings::fit_needs_to_world(context_);
    }
    if (situation.calls != context_.situation.calls && situation.running) {
        const bool is_new = context_.situation.calls.empty();
        for (const std::string& activity : situation.calls) {
            beliefs::forget_doubts(context_, activity);
        }
        if (is_new) {
            feelings::feel(context_, "fear", 25);
            context_.state.assignment.reset();
        }
        if (is_new || situation.calls.empty()) {
            voice_.remark(is_new ? "alarm" : "all clear");
        }
    }
    context_.situation = situation;
}

void Mind::perceive(const Event& event) {
    const bool is_for_it = is_only_for_minds(event.kind) || event.aside ||
                           event.kind == EventKind::whispered ||
                           event.thing == context_.view.self ||
                           (event.target == context_.view.self && event.kind != EventKind::said);
    if (context_.is_asleep() &&
        (event.kind == EventKind::overheard ? !event.actor.empty()
                                            : !is_for_it && event.cue != "attack")) {
        return;
    }
    if (appraise(context_, event) || event.kind == EventKind::ordered) {
        next_memo_ = std::min(next_memo_, scheduler_.now() + 1s);
    }
    const PersonView* actor = context_.view.scene.find_person(event.actor);
    if (event.kind == EventKind::ordered) {
        addressed_until_ = {};
        if (event.cue == order::report && !event.words.empty()) {
            voice_.reply(event.actor, explain(context_, voice_, event, current_candidate()));
        } else {
            assignments::take_order(context_, voice_, event);
        }
    } else if (event.kind == EventKind::invited) {
        invitation_ = {Pursuit::Aim::activity, context_.here(),
                       context_.briefing.find_activity(event.cue), event.thing, event.actor};
    } else if (event.aside) {
        addressed_until_ = scheduler_.now() + time_to_read_a_line;
    } else if (actor != nullptr && actor->player) {
        // Two minds that answered each other would never stop.
        attend_to(*actor, event);
    }
}

void Mind::attend_to(const PersonView& player, const Event& event) {
    const auto now = scheduler_.now();
    const bool is_spoken_to =
        event.kind == EventKind::whispered ||
        (event.kind == EventKind::said && event.target == context_.view.self &&
         (event.cue.empty() || event.cue == answered_cue));
    const bool is_given = event.kind == EventKind::gave && event.target == context_.view.self;
    if (event.kind == EventKind::arrived) {
        relationships::shift_opinion(context_, player.id, player.name, 0);
        std::erase_if(greeted_, [&](const auto& entry) { return now >= entry.second; });
        if (greeted_
                .try_emplace(player.id, now + time_between_greetings *
                                                  (context_.description().personality ? 9 : 1))
                .second) {
            voice_.greet(player);
        }
    } else if (is_spoken_to) {
        feelings::relieve(context_, built_in::company, 8);
        if (event.cue.empty()) {
            voice_.answer(player, event);
        }
    } else if (is_given) {
        voice_.hand_back(event);
    }
    if (is_spoken_to || is_given) {
        addressed_until_ = std::max(addressed_until_, now + time_to_type_a_line);
    }
}

// Being asked must not change what it does, so the dice are put back.
Candidate Mind::current_candidate() {
    if (!runner_) {
        return {};
    }
    const auto random = context_.random;
    const auto candidates = weigh_pursuits(context_, circumstances(true));
    context_.random = random;
    const Candidate* found = find_by(candidates, runner_->pursuit(), &Candidate::pursuit);
    return found != nullptr ? *found : Candidate{runner_->pursuit()};
}

void Mind::think() {
    if (!context_.situation.running || context_.self() == nullptr) {
        save_memo();
        timer_.reset();
        return;
    }
    const auto now = scheduler_.now();
    auto next =
        now + lasting(std::min(hours_between_thoughts * context_.situation.hour_seconds, 15.0));
    appraise_company(context_);
    beliefs::observe(context_);
    if (!runner_ || !runner_->awaits_answer()) {
        voice_.show_mood();
        choose();
    }
    if (runner_ && !runner_->awaits_answer()) {
        next = std::min(next, runner_->act(now));
    }
    if (now >= next_thought_aloud_) {
        next_thought_aloud_ =
            now + lasting(context_.between(25, 80) *
                          (1 - (0.3 * context_.trait(&Personality::extraversion))));
        voice_.think_aloud();
    }
    if (now >= next_memo_) {
        save_memo();
    }
    next = std::min(next, next_memo_);
    if (!timer_ || next < next_thought_ || next_thought_ <= now) {
        next_thought_ = next;
        timer_ = scheduler_.after(next - now, [this] {
            advance_to_now();
            think();
        });
    }
}

Circumstances Mind::circumstances(bool is_unfinished) const {
    Circumstances given{
        .invitation = invitation_,
        .is_addressed = scheduler_.now() < addressed_until_ && context_.sees_a_player()};
    if (runner_) {
        given.current = &runner_->pursuit();
        given.is_unfinished = is_unfinished;
        given.promise = is_unfinished ? runner_->promise() : 0;
    }
    return given;
}

void Mind::choose() {
    using Result = PursuitRunner::Result;
    const auto now = scheduler_.now();
    PursuitRunner& current =
        runner_ ? *runner_
                : runner_.emplace(context_, voice_, channel_,
                                  Candidate{{Pursuit::Aim::idle, context_.here()}}, now);
    const Result result = current.review(now);
    const Pursuit before = current.pursuit();
    if (current.is_engaged()) {
        assignments::note_progress(context_, before, result == Result::finished);
    }
    if (result == Result::finished) {
        conclude(before);
    }
    // One who has asked somebody, or said yes, waits for them and takes up no other offer.
    if (result == Result::going_on && current.awaits_partner() &&
        context_.situation.calls.empty() && !context_.state.assignment) {
        answer_invitation(before);
        return;
    }
    const auto candidates = weigh_pursuits(context_, circumstances(result == Result::going_on));
    assignments::drop_if_over(context_, voice_, candidates);
    const Candidate& best = candidates.front();
    if (best.pursuit != before || result == Result::failed ||
        (result == Result::finished && !before.partner.empty())) {
        const auto not_before = current.not_before();
        runner_.emplace(context_, voice_, channel_, best, not_before);
        voice_.announce_choice(best);
    } else if (result == Result::finished) {
        current.start_stint(best);
    }
    answer_invitation(best.pursuit);
}

void Mind::answer_invitation(const Pursuit& chosen) {
    if (const auto asked = std::exchange(invitation_, std::nullopt); asked == chosen && runner_) {
        runner_->accept_invitation();
    } else if (const PersonView* other =
                   asked ? context_.view.scene.find_person(asked->partner) : nullptr) {
        voice_.remark("decline", other->id);
    }
}

void Mind::conclude(const Pursuit& pursuit) {
    const auto& patrol = context_.description().patrol;
    if (pursuit.aim == Pursuit::Aim::patrol) {
        int& step = context_.state.patrol_step;
        do {
            step = (std::max(step, 0) + 1) % static_cast<int>(patrol.size());
        } while (patrol[(static_cast<std::size_t>(step) + patrol.size() - 1) % patrol.size()] !=
                 pursuit.room);
    } else if (pursuit.activity != nullptr && appraise_stint(context_, pursuit)) {
        voice_.remark("letdown");
    }
}

MindState Mind::snapshot() {
    MindState state = context_.state;
    const PersonView* self = context_.self();
    state.name = self != nullptr ? self->name : context_.view.self.value;
    state.room = context_.view.scene.room.name;
    state.shows = self != nullptr ? self->mood : "";
    if (!context_.situation.running || !runner_ || self == nullptr) {
        return state;
    }
    state.pursuit = describe(context_, runner_->pursuit());
    const auto random = context_.random;  // Being watched must not change what it does.
    for (const Candidate& candidate : weigh_pursuits(context_, circumstances(true))) {
        if (state.choices.size() < choices_shown) {
            ScoredChoice& choice = state.choices.emplace_back(
                ScoredChoice{describe(context_, candidate.pursuit), candidate.score});
            for (const auto& [why, points] : candidate.reasons) {
                choice.reasons.push_back({std::string(why), points});
            }
        }
    }
    context_.random = random;
    return state;
}

std::optional<MindState> Mind::introspect() {
    advance_to_now();
    return is_briefed_ ? std::optional(snapshot()) : std::nullopt;
}

void Mind::save_memo() {
    if (std::exchange(has_lived_, false)) {
        channel_.leave_memo(protocol::encode(snapshot()));
    }
    next_memo_ = scheduler_.now() + time_between_memos;
}

}  // namespace stanze::agents
