#include "server/coordinator/coordinator.hpp"

#include "server/commands/functions.hpp"
#include "server/commands/table.hpp"
#include "server/coordinator/finishing.hpp"

namespace stanze::server {
namespace {

Message too_long_line() {
    return {"input.too_long"_msg, {{"most", limits::line_characters}}};
}

}  // namespace

Coordinator::Coordinator(agents::Scheduler& scheduler, world::Game& game, Store& store,
                         UpdateSink& sink, ServerConfig config)
    : scheduler_(scheduler),
      store_(store),
      outbox_(sink),
      state_(scheduler, journal_, std::move(config)),
      games_(state_, state_.tallies, store, journal_, outbox_, game),
      greeter_(state_, games_, outbox_, command_words),
      placement_(state_, state_.roster, state_.parties, state_.presence, games_, greeter_, outbox_),
      login_(state_, state_.roster, state_.parties, state_.presence, games_, greeter_, placement_,
             outbox_),
      portals_(state_, state_.roster, state_.journeys, state_.crossings, games_, placement_,
               outbox_),
      scope_{state_, state_.roster, state_.parties, state_.access, state_.audit_log,
             games_, greeter_,      placement_,     outbox_,       store},
      commits_(store, sink, [this](const auto& lost) { take_back(lost); }),
      orders_(scope_, portals_, journal_, commits_),
      inbox_(scheduler, state_.config.commands_per_second,
             [this](Job& job) { return work_on(job); }) {
    const Saved saved = store.read(&Tables::load);
    restore(saved, saved.connections);
    outbox_.clear();  // The sink is not ready yet.
    journal_.flush();
    commit();
    next_tick_ = scheduler.after({}, [this] { tick(); });
}

void Coordinator::tick() {
    next_tick_ = scheduler_.after(std::chrono::seconds(1), [this] { tick(); });
    if (!trouble_.empty() && !is_stopping_) {
        recover(std::vector(stranded_));
        refresh();
    }
    if (!is_held_up()) {
        tick_games();
    }
}

void Coordinator::tick_games() {
    std::erase_if(games_.all(), [this](const auto& entry) {
        return entry.second.idle_since && commits_.has_settled(*entry.second.idle_since);
    });
    std::vector<GameId> idle;
    const auto tick_each = [&] {
        games_.count_second();
        for (auto& [game, instance] : games_.all()) {
            if (instance.has_people() || !instance.is_of_a_party()) {
                if (!games_.is_paused()) {
                    instance.publish(instance.game().tick(scheduler_.wall_time()));
                    placement_.assign_roles(instance);  // A game that begins again takes them away.
                }
                instance.count_second();
                working_.insert(game);
            } else if (!instance.idle_since) {
                idle.push_back(game);
            }
            instance.recap_log().flush();
        }
        rotate_timed_seats(scope_);
        placement_.refresh_lobby();
    };
    if (!survives(tick_each)) {
        return;
    }
    // A party is let go only once all of it is on disk, so that it can wake at any time.
    for (const GameId game : idle) {
        games_.all().at(game).idle_since = commits_.mark() + (journal_.is_due() ? 1 : 0);
    }
    commit();
    schedule_work();
}

void Coordinator::schedule_work() {
    std::erase_if(working_, [this](GameId game) {
        const GameInstance* instance = games_.awake(game);
        return instance == nullptr || !instance->has_work();
    });
    if (working_.empty() || std::exchange(is_work_scheduled_, true)) {
        return;
    }
    next_work_ = scheduler_.after({}, [this] {
        is_work_scheduled_ = false;
        // The games take turns, a slice each.
        const auto next = working_.upper_bound(last_worker_);
        if (!working_.empty()) {
            last_worker_ = next == working_.end() ? *working_.begin() : *next;
        }
        if (is_recovering_) {
            return;
        }
        if (GameInstance* instance = games_.awake(last_worker_);
            instance != nullptr && survives([&] { instance->work(); })) {
            commit();
        }
        schedule_work();
    });
}

void Coordinator::open(const Caller& caller, bool resume) {
    if (!caller.client.empty()) {
        inbox_.cancel(caller.address, caller.connection);  // It will send them again.
    }
    enqueue({resume ? Job::Kind::resume : Job::Kind::open, caller});
}

bool Coordinator::submit(const Caller& caller, Order order) {
    auto input = cleaned(std::move(order.input));
    if (!input) {
        refuse({Job::Kind::order, caller, {order.id}}, too_long_line());
        return true;
    }
    return enqueue({Job::Kind::order, caller, {order.id, std::move(*input)}});
}

// A memo that finds the queue full is dropped, since another will follow.
void Coordinator::keep(const Caller& caller, Memo memo) {
    std::ignore = inbox_.push({.kind = Job::Kind::memo, .caller = caller, .memo = std::move(memo)});
}

void Coordinator::close(const Caller& caller) {
    // A chat client may send its lines and hang up, but ours sends again what it still wants.
    if (caller.connection.endpoint() == EndpointKind::agent) {
        inbox_.cancel(caller.address, caller.connection);
    }
    enqueue({Job::Kind::close, caller});
}

void Coordinator::moderate(const std::string& address, const std::string& line, Reply reply) {
    const auto input = cleaned(Line{line});
    const Job job{.kind = Job::Kind::moderation,
                  .caller = {.address = address},
                  .order = {1, input.value_or(Line{})},
                  .reply = std::move(reply)};
    if (input) {
        enqueue(job);
    } else {
        refuse(job, too_long_line());
    }
}

void Coordinator::once_stored(agents::Task task) {
    run_unqueued([&] { outbox_.once_stored(std::move(task)); });
}

void Coordinator::take_in(const std::string& peer, const Traveller& traveller,
                          const std::function<void(const Journeys::Verdict&)>& reply) {
    run_unqueued([&] {
        outbox_.once_stored(
            [reply, verdict = portals_.take_in(peer, traveller)] { reply(verdict); });
    });
}

void Coordinator::conclude_journey(const std::string& peer, const std::string& address,
                                   const std::string& journey, const Journeys::Verdict& verdict) {
    run_unqueued([&] { portals_.conclude(peer, address, journey, verdict); });
}

void Coordinator::catch_up(const std::string& peer, std::span<const PeerCrossing> crossings,
                           agents::Task done) {
    run_unqueued([&] {
        for (const auto& [traveller, came_here] : crossings) {
            portals_.catch_up(peer, traveller, came_here);
        }
        outbox_.once_stored(std::move(done));
    });
}

void Coordinator::confirm_erasure(const std::string& address) {
    run_unqueued([&] { state_.access.remove(Listing::List::erasures, address); });
}

bool Coordinator::set_reachable(const std::string& peer, bool is_reachable) {
    return is_reachable ? state_.reachable_peers.insert(peer).second
                        : state_.reachable_peers.erase(peer) > 0;
}

void Coordinator::run_unqueued(const std::function<void()>& step) {
    if (!is_held_up() && survives(step)) {
        commit();
    }
}

void Coordinator::refresh() {
    if (!is_recovering_) {
        for (const auto& [connection, address] : state_.presence.connections()) {
            Update update = greeter_.full_update_for(*state_.presence.on(connection));
            update.welcome.reset();
            outbox_.send({connection}, std::move(update));
        }
        commit();
    }
}

void Coordinator::announce(world::Outcome outcome) {
    games_.wake(open_game).publish(std::move(outcome));
    commit();
}

void Coordinator::wind_down(agents::Task done) {
    is_stopping_ = true;
    if (!is_recovering_) {
        games_.checkpoint();
    }
    outbox_.tell(state_.presence.players(), as_notice("server.stopping"_msg));
    outbox_.once_settled(std::move(done));
    commit();
}

void Coordinator::reload(Reload reload) {
    if (is_recovering_) {
        reload.on_done(
            fail(std::string("The server cannot read the game, so the world was not changed.")));
        return;
    }
    swap_ = std::make_unique<WorldSwap>(state_, games_, store_, std::move(reload));
    games_.checkpoint();  // The games are about to be read from the disk.
    outbox_.once_settled([this] {
        outbox_.once_settled([this] { swap_->note_stored(); });
        swap_->swap(journal_, placement_, greeter_, outbox_);
        outbox_.once_settled([this] { finish_reload(); });
        commit();
    });
    commit();
}

// It takes a step at a time, with the players' orders in between.
void Coordinator::finish_reload() {
    next_step_of_reload_ = scheduler_.after({}, [this] {
        if (swap_->survey_next()) {
            finish_reload();
            return;
        }
        const agents::Task conclude = std::move(*swap_).conclusion();
        swap_.reset();
        conclude();
    });
}

bool Coordinator::enqueue(const Job& job) {
    const bool is_queued = inbox_.push(job);
    if (!is_queued) {
        ++orders_refused_;
        refuse(job, {"input.too_fast"_msg,
                     {{"rate", state_.config.commands_per_second},
                      {"queued", limits::queued_commands}}});
    }
    return is_queued;
}

// The command line has no address, and reads English.
Language Coordinator::language_of(const Caller& caller) const {
    return caller.address.empty() ? in_english : state_.language_at(caller.address, caller.wish);
}

void Coordinator::refuse(const Job& job, const Message& reason) {
    commits_.add(
        {.deliveries = {{.connections = {job.caller.connection},
                         .update = {.events = {refusal(reason.in(language_of(job.caller)))},
                                    .done = job.order.id},
                         .reply = job.reply}}});
}

Inbox::Step Coordinator::work_on(Job& job) {
    if (!trouble_.empty()) {
        if (job.kind == Job::Kind::order || job.kind == Job::Kind::moderation) {
            refuse(job, "server.unreadable"_msg);
        }
        return {};
    }
    if (is_held_up()) {
        return {.is_finished = false};
    }
    Inbox::Step step;
    if (!survives([&] { step = take_step(job); }, &job)) {
        orders_.forget(job);
        return {.extra_work = limits::commands_in_a_line};  // Recovery costs everybody time.
    }
    if (step.is_finished) {
        orders_.forget(job);
    }
    if (const OnlineUser* still_here = user_of(job.caller)) {
        working_.insert(still_here->place.game);
    }
    if (const Member* doer = state_.roster.find(job.caller.address)) {
        limit_unwanted_lines(state_, *doer, state_.roster.rates_of(*doer).unwanted_lines,
                             outbox_.deliveries());
    }
    step.extra_work +=
        (journal_.bytes() + bytes_of(outbox_.deliveries())) / limits::bytes_of_one_command;
    commit();
    schedule_work();
    return step;
}

Inbox::Step Coordinator::take_step(Job& job) {
    const Caller& caller = job.caller;
    if (job.kind == Job::Kind::moderation) {
        return orders_.moderate(job);
    }
    const bool is_greeting = job.kind == Job::Kind::open || job.kind == Job::Kind::resume;
    if (is_greeting || (job.kind == Job::Kind::order && !job.is_paused && caller.client.empty() &&
                        user_of(caller) == nullptr)) {
        login_.open(caller,
                    job.kind == Job::Kind::resume ? Greeting::resumption : Greeting::opening);
    }
    const OnlineUser* user = user_of(caller);
    if (job.kind == Job::Kind::close && state_.presence.on(caller.connection) != nullptr) {
        placement_.close(caller.connection);
    } else if (job.kind == Job::Kind::memo && user != nullptr && !user->is_player()) {
        games_.of(*user).memos().keep(user->place.character, job.memo.text);
    } else if (job.kind == Job::Kind::order && user != nullptr) {
        return orders_.carry_out(job, *user);
    } else if (is_greeting && user != nullptr && caller.wants_actions) {
        wanting_actions_.insert(caller.connection);
    }
    return {};
}

// A client may have said hello as somebody else since.
const OnlineUser* Coordinator::user_of(const Caller& caller) const {
    const OnlineUser* user = state_.presence.on(caller.connection);
    return user != nullptr && user->address == caller.address ? user : nullptr;
}

// Every step ends here, so the journal and the outbox are empty between steps, but for lazy writes.
void Coordinator::commit() {
    for (const auto& [connection, address] : outbox_.take_dismissals()) {
        inbox_.cancel(address, connection);
    }
    if (!wanting_actions_.empty()) {
        add_actions(state_, games_, wanting_actions_, outbox_.deliveries());
    }
    commits_.add(journal_.take(), outbox_.deliveries());
}

}  // namespace stanze::server
