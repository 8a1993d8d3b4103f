#include "server/coordinator/coordinator.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "server/community/moderation.hpp"
#include "server/community/muffling.hpp"
#include "server/community/words.hpp"
#include "server/coordinator/entries.hpp"
#include "server/coordinator/greetings.hpp"
#include "server/coordinator/reception.hpp"
#include "server/coordinator/usher.hpp"
#include "server/parties/rounds.hpp"
#include "server/portals/crossing.hpp"

namespace stanze::server {

Coordinator::Coordinator(agents::Scheduler& scheduler, world::Game& game, Store& store,
                         Outlet& outlet, HouseRules rules)
    : house_(scheduler, game, store, outlet, std::move(rules)),
      ledger_(store, outlet, [this](const auto& lost) { take_back(lost); }),
      inbox_(scheduler, house_.rules.commands_per_second,
             [this](Job& job) { return work_on(job); }) {
    const Saved saved = store.read(&Tables::load);
    Entry unsent;  // The outlet is not ready yet.
    restore(saved, saved.screens, unsent);
    Entry carried_over;
    house_.flush(carried_over.writes);
    enter(std::move(carried_over));
    next_tick_ = scheduler.after({}, [this] { tick(); });
}

void Coordinator::tick() {
    next_tick_ = house_.scheduler.after(std::chrono::seconds(1), [this] { tick(); });
    if (!trouble_.empty() && !is_stopping_) {
        Entry entry;
        recover(std::vector(stranded_), entry);
        enter(std::move(entry));
        refresh();
    }
    if (!is_held_up()) {
        tick_games();
    }
}

void Coordinator::tick_games() {
    std::erase_if(house_.venues, [this](const auto& venue) {
        return venue.second.idle_since && ledger_.has_settled(*venue.second.idle_since);
    });
    Entry entry;
    std::vector<GameId> idle;
    const auto tick_each = [&] {
        for (auto& [game, venue] : house_.venues) {
            if (venue.has_people() || !venue.is_of_a_party()) {
                venue.publish(venue.game().tick(house_.scheduler.wall_time()), entry);
                venue.sum_up_crowds(entry);
                working_.insert(game);
            } else if (!venue.idle_since) {
                idle.push_back(game);
            }
            venue.chronicle().flush(entry.writes);
        }
        make_rounds(house_, entry);
    };
    if (!survives(tick_each)) {
        return;
    }
    // A party is let go only once all of it is on disk, so that it can wake at any time.
    for (const GameId game : idle) {
        house_.venues.at(game).idle_since = ledger_.mark() + (entry.writes.empty() ? 0 : 1);
    }
    enter(std::move(entry));
    schedule_work();
}

void Coordinator::schedule_work() {
    std::erase_if(working_, [this](GameId game) {
        Venue* venue = house_.awake(game);
        return venue == nullptr || !venue->game().has_work();
    });
    if (working_.empty() || std::exchange(is_work_scheduled_, true)) {
        return;
    }
    next_work_ = house_.scheduler.after({}, [this] {
        is_work_scheduled_ = false;
        // One slice, and each game in turn.
        const auto next = working_.upper_bound(last_worker_);
        if (!working_.empty()) {
            last_worker_ = next == working_.end() ? *working_.begin() : *next;
        }
        if (is_recovering_) {
            return;
        }
        Entry entry;
        if (Venue* venue = house_.awake(last_worker_);
            venue != nullptr && survives([&] { venue->publish(venue->game().work(), entry); })) {
            enter(std::move(entry));
        }
        schedule_work();
    });
}

void Coordinator::open(const Caller& caller, bool resume) {
    if (!caller.client.empty()) {
        inbox_.cancel(caller.address, caller.screen);  // It will send them again.
    }
    enqueue({resume ? Job::Kind::resume : Job::Kind::open, caller});
}

bool Coordinator::submit(const Caller& caller, Order order) {
    auto input = cleaned(std::move(order.input));
    if (!input) {
        refuse({Job::Kind::order, caller, {order.id}}, input.error());
        return true;
    }
    return enqueue({Job::Kind::order, caller, {order.id, std::move(*input)}});
}

// One that finds the queue full is dropped, since another will follow.
void Coordinator::keep(const Caller& caller, Memo memo) {
    std::ignore = inbox_.push({.kind = Job::Kind::memo, .caller = caller, .memo = std::move(memo)});
}

void Coordinator::close(const Caller& caller) {
    // A chat client may send its lines and hang up, but ours sends again what it still wants.
    if (caller.screen.door() == Door::agent) {
        inbox_.cancel(caller.address, caller.screen);
    }
    enqueue({Job::Kind::close, caller});
}

void Coordinator::moderate(const std::string& address, const std::string& line, Reply reply) {
    const auto input = cleaned(Line{line});
    const Job job{.kind = Job::Kind::moderation,
                  .caller = {.address = address},
                  .order = {1, input.value_or(Line{})},
                  .reply = std::move(reply)};
    input ? void(enqueue(job)) : refuse(job, input.error());
}

void Coordinator::refresh() {
    if (is_recovering_) {
        return;
    }
    Entry entry;
    for (const auto& [screen, address] : screens()) {
        const Visitor& visitor = *house_.presence.on(screen);
        Update update = bearings_of(house_, visitor);
        update.welcome.reset();
        entry.deliveries.push_back({{screen}, std::move(update)});
    }
    enter(std::move(entry));
}

void Coordinator::announce(world::Outcome outcome) {
    Entry entry;
    house_.venue(open_game).publish(std::move(outcome), entry);
    enter(std::move(entry));
}

void Coordinator::act(const std::function<void(Entry&)>& deed) {
    if (Entry entry; !is_held_up() && survives([&] { deed(entry); })) {
        enter(std::move(entry));
    }
}

void Coordinator::wind_down(agents::Task done) {
    is_stopping_ = true;
    Entry entry;
    if (!is_recovering_) {
        house_.checkpoint(entry);
    }
    Delivery farewell{.update = {.events = {notice("The server is stopping. All is saved.")}}};
    for (const Visitor* player : house_.presence.players()) {
        std::ranges::copy(player->screens, std::back_inserter(farewell.screens));
    }
    entry.deliveries.push_back(std::move(farewell));
    entry.deliveries.push_back(milestone(std::move(done)));
    enter(std::move(entry));
}

void Coordinator::reload(Reload reload) {
    if (is_recovering_) {
        reload.on_done(
            fail(std::string("The server cannot read the game, so the world was not changed.")));
        return;
    }
    changeover_ = std::make_unique<Changeover>(house_, std::move(reload));
    Entry entry;
    house_.checkpoint(entry);  // The games are about to be read from the disk.
    entry.deliveries.push_back(milestone([this] { swap_worlds(); }));
    enter(std::move(entry));
}

void Coordinator::swap_worlds() {
    Entry entry{.deliveries = {milestone([this] { changeover_->note_stored(); })}};
    changeover_->swap(entry);
    entry.deliveries.push_back(milestone([this] { finish_reload(); }));
    enter(std::move(entry));
}

// A step at a time, with the players' orders in between.
void Coordinator::finish_reload() {
    next_step_of_reload_ = house_.scheduler.after({}, [this] {
        if (changeover_->survey_next()) {
            finish_reload();
            return;
        }
        const agents::Task conclude = std::move(*changeover_).conclusion();
        changeover_.reset();
        conclude();
    });
}

bool Coordinator::enqueue(const Job& job) {
    const bool is_queued = inbox_.push(job);
    if (!is_queued) {
        ++counts_.orders_refused;
        refuse(job,
               fmt::format("Too fast, so that was not done: the limit is {} commands a second, "
                           "with {} more queued.",
                           house_.rules.commands_per_second, limits::queued_commands));
    }
    return is_queued;
}

void Coordinator::refuse(const Job& job, const std::string& reason) {
    ledger_.enter({.deliveries = {{.screens = {job.caller.screen},
                                   .update = {.events = {refusal(reason)}, .done = job.order.id},
                                   .reply = job.reply}}});
}

Inbox::Step Coordinator::work_on(Job& job) {
    if (!trouble_.empty()) {
        if (job.kind == Job::Kind::order || job.kind == Job::Kind::moderation) {
            refuse(
                job,
                "The server cannot read its database, so nothing was done. Please tell the host.");
        }
        return {};
    }
    if (is_held_up()) {
        return {.is_finished = false};
    }
    Entry entry;
    Inbox::Step step;
    if (!survives([&] { step = take_step(job, entry); }, &job)) {
        awaited_marks_.erase(job.caller.address);
        return {.extra_work = limits::commands_in_a_line};  // Recovery costs everybody time.
    }
    if (step.is_finished) {
        awaited_marks_.erase(job.caller.address);
    }
    if (const Visitor* still_here = visitor_of(job.caller)) {
        working_.insert(still_here->place.game);
    }
    if (Member* doer = house_.roster.find(job.caller.address)) {
        muffle(house_, *doer, entry);
    }
    step.extra_work += bytes_of(entry) / limits::bytes_of_one_command;
    enter(std::move(entry));
    schedule_work();
    return step;
}

Inbox::Step Coordinator::take_step(Job& job, Entry& entry) {
    const Caller& caller = job.caller;
    const bool is_greeting = job.kind == Job::Kind::open || job.kind == Job::Kind::resume;
    if (is_greeting || (job.kind == Job::Kind::order && !job.paused_in && caller.client.empty() &&
                        visitor_of(caller) == nullptr)) {
        receive(house_, caller,
                job.kind == Job::Kind::resume ? Greeting::resumption : Greeting::opening, entry);
    }
    Visitor* visitor = visitor_of(caller);
    if (job.kind == Job::Kind::moderation) {
        return {carry_out_moderation(job, entry)};
    }
    if (job.kind == Job::Kind::close && house_.presence.on(caller.screen) != nullptr) {
        Usher(house_, entry).close(caller.screen);
    } else if (job.kind == Job::Kind::memo && visitor != nullptr && !visitor->is_player()) {
        house_.venue_of(*visitor).memos().keep(visitor->place.game, visitor->place.character,
                                               job.memo.text, entry.writes);
    } else if (job.kind == Job::Kind::order && visitor != nullptr) {
        return carry_out(job, *visitor, entry);
    } else if (is_greeting && visitor != nullptr && caller.wants_actions) {
        wanting_actions_.insert(caller.screen);
    }
    return {};
}

// A client may have said hello as somebody else since.
Visitor* Coordinator::visitor_of(const Caller& caller) {
    Visitor* visitor = house_.presence.on(caller.screen);
    return visitor != nullptr && visitor->address == caller.address ? visitor : nullptr;
}

// A line that pauses gets its receipt with its first part, so that no part is ever done twice.
Inbox::Step Coordinator::carry_out(Job& job, Visitor& visitor, Entry& entry) {
    const Caller& caller = job.caller;
    const AccountId account = visitor.member != nullptr ? visitor.member->account : nobody;
    const bool has_receipts = account != nobody && !caller.client.empty();
    const bool has_digest = account != nobody && caller.message != 0;
    const bool is_first_part = !job.paused_in;
    const std::size_t first_delivery = entry.deliveries.size();
    Inbox::Step step;
    if (!is_first_part) {
        step = carry_on(job, visitor, entry);
    } else if (has_digest && receipts_.has_seen(account, caller.message)) {
        entry.deliveries.push_back(
            {{caller.screen}, {.events = {notice("That message came twice, and counted once.")}}});
    } else if (!has_receipts || !receipts_.covers(account, caller.client, job.order.id)) {
        step = decide(job, visitor, entry);
        if (!step.is_finished && !job.paused_in) {
            return step;
        }
        ++counts_.orders;
        // The order may have been to delete the account.
        if (has_receipts && house_.roster.find(account) != nullptr) {
            receipts_.record(account, caller.client, job.order.id, entry.writes);
        } else if (has_digest && house_.roster.find(account) != nullptr) {
            receipts_.record_message(account, caller.message, entry.writes);
        }
    }
    if (caller.screen.door() == Door::group_chat ? is_first_part : step.is_finished) {
        answer(entry, first_delivery, caller.screen, job.order.id);
    }
    return step;
}

Inbox::Step Coordinator::decide(Job& job, Visitor& visitor, Entry& entry) {
    const Input& input = job.order.input;
    // A chat client that has sat through a restart has had no greeting to bring these.
    if (auto notices = notices_for(house_, visitor, entry.writes); !notices.empty()) {
        entry.deliveries.push_back({visitor.screens, {.events = std::move(notices)}});
    }
    if (house_.journeys.under_way().contains(visitor.address)) {
        entry.deliveries.push_back(
            {{job.caller.screen},
             {.events = {refusal("You are between worlds, so that was not done.")}}});
        return {};
    }
    const bool is_of_community = visitor.is_player() && house_.rules.has_community();
    if (is_of_community && is_for_the_community(house_, visitor, input)) {
        Errand errand = errand_for(job.caller.address, visitor.member, entry);
        return {errand.run([&] { attend_to(errand, visitor, input); },
                           {.screens = {job.caller.screen}})};
    }
    Venue& venue = house_.venue_of(visitor);
    auto outcome = visitor.place.is_watching ? world::Outcome{.quit = true}
                                             : venue.game().play(visitor.place.character, input);
    if (!outcome) {
        if (venue.game().has_work()) {
            venue.publish(venue.game().work(), entry);  // It may be what the order waits for.
        }
        return {.is_finished = false};
    }
    if (is_of_community) {
        add_to_help(visitor, input, house_.rules.programme.is_story, *outcome);
    }
    return conclude(job, visitor, input, std::move(*outcome), entry);
}

// A move to another game, a reload or a failed commit drops what is left of a paused line.
Inbox::Step Coordinator::carry_on(Job& job, Visitor& visitor, Entry& entry) {
    world::Outcome outcome = job.paused_in == visitor.place
                                 ? house_.venue_of(visitor).game().carry_on(visitor.place.character)
                                 : world::Outcome{};
    if (outcome.tellings.empty() && outcome.facts.empty() && !outcome.has_more && !outcome.quit) {
        entry.deliveries.push_back(
            {{job.caller.screen},
             {.events = {refusal("That line was interrupted, and not all of it was done.")}}});
        return {};
    }
    return conclude(job, visitor, Line{"(continued)"}, std::move(outcome), entry);
}

Inbox::Step Coordinator::conclude(Job& job, Visitor& visitor, const Input& input,
                                  world::Outcome outcome, Entry& entry) {
    const bool quits = outcome.quit;
    const std::string portal = outcome.portal;
    const Inbox::Step step{!outcome.has_more || quits || !portal.empty(), outcome.extra_commands};
    job.paused_in = step.is_finished ? std::nullopt : std::optional(visitor.place);
    // What a line did before its "quit" has happened, and must be stored like anything else.
    if (!quits || !outcome.facts.empty() || outcome.extra_commands > 0) {
        const bool is_muted = visitor.is_player() && house_.is_muted(*visitor.member);
        house_.venue_of(visitor).publish_answer(visitor, input, is_muted, std::move(outcome),
                                                entry);
    }
    if (quits) {
        // Their other screens play on.
        Usher(house_, entry).send_away({job.caller.screen, job.caller.address}, notice("Goodbye."));
    } else if (!portal.empty()) {
        set_off(house_, visitor, portal, entry);
    }
    return step;
}

bool Coordinator::carry_out_moderation(const Job& job, Entry& entry) {
    Member stranger;
    Member* member = house_.roster.find(job.caller.address);
    Errand errand =
        errand_for(job.caller.address,
                   member != nullptr || job.caller.address.empty() ? member : &stranger, entry);
    return errand.run([&] { moderation(errand, std::get<Line>(job.order.input).text); },
                      {.update = {.done = job.order.id}, .reply = job.reply});
}

Errand Coordinator::errand_for(const std::string& address, Member* member, Entry& entry) {
    const std::uint64_t mark = awaited_marks_.try_emplace(address, ledger_.mark()).first->second;
    return {house_, entry, member, ledger_.has_settled(mark)};
}

void Coordinator::enter(Entry entry) {
    for (const auto& [screen, address] : entry.dismissed) {
        inbox_.cancel(address, screen);
    }
    if (!wanting_actions_.empty()) {
        add_actions(house_, wanting_actions_, entry);
    }
    if (!entry.writes.empty()) {
        house_.flush(entry.writes);
    }
    ledger_.enter(std::move(entry));
}

}  // namespace stanze::server
