#include "server/coordinator/coordinator.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "schema/limits.hpp"

namespace stanze::server {
namespace {

// Only the screen that gave an order learns that it is done; the character's others get the rest.
void answer(Entry& entry, std::size_t first_delivery, const Screen& screen, OrderId order) {
    Update update;
    for (Delivery& delivery : std::span(entry.deliveries).subspan(first_delivery)) {
        if (std::erase(delivery.screens, screen) > 0) {
            update = delivery.screens.empty() ? std::move(delivery.update) : delivery.update;
        }
    }
    std::erase_if(entry.deliveries, [](const Delivery& other) { return other.screens.empty(); });
    update.done = order;
    entry.deliveries.push_back({{screen}, std::move(update)});
}

}  // namespace

Coordinator::Coordinator(agents::Scheduler& scheduler, world::Game& game, Store& store,
                         Outlet& outlet, unsigned commands_per_second)
    : scheduler_(scheduler),
      game_(game),
      store_(store),
      commands_per_second_(commands_per_second),
      audience_(game),
      ledger_(store, outlet, [this](const auto& lost) { take_back(lost); }),
      inbox_(scheduler, commands_per_second, [this](const Job& job) { return work_on(job); }) {
    const Saved saved = store_.load(open_game);
    restore(saved, saved.screens);
    next_tick_ = scheduler_.after({}, [this] { tick(); });
}

void Coordinator::tick() {
    next_tick_ = scheduler_.after(std::chrono::seconds(1), [this] { tick(); });
    Entry entry;
    publish(game_.tick(scheduler_.wall_time()), entry);
    enter(std::move(entry));
    schedule_work();
}

void Coordinator::schedule_work() {
    if (!game_.has_work() || std::exchange(is_work_scheduled_, true)) {
        return;
    }
    next_work_ = scheduler_.after({}, [this] {
        is_work_scheduled_ = false;
        Entry entry;
        publish(game_.work(), entry);
        enter(std::move(entry));
        schedule_work();
    });
}

void Coordinator::open(const Caller& caller, bool resume) {
    if (!caller.client.empty()) {
        inbox_.cancel(caller);  // It will send them again.
    }
    enqueue({resume ? Job::Kind::resume : Job::Kind::open, caller});
}

bool Coordinator::submit(const Caller& caller, Order order) {
    auto input = cleaned(std::move(order.input));
    if (!input) {
        refuse(caller, order.id, input.error());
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
    if (caller.screen.door == Door::agent) {
        inbox_.cancel(caller);
    }
    enqueue({Job::Kind::close, caller});
}

void Coordinator::refresh() {
    Entry entry;
    for (const auto& [screen, address] : presence_.all()) {
        entry.deliveries.push_back(
            {{screen}, {.view = audience_.view_of(presence_.character_on(screen))}});
    }
    enter(std::move(entry));
}

bool Coordinator::enqueue(const Job& job) {
    const bool is_queued = inbox_.push(job);
    if (!is_queued) {
        refuse(job.caller, job.order.id,
               fmt::format("Too fast, so that was not done: the limit is {} commands a second, "
                           "with {} more queued.",
                           commands_per_second_, limits::queued_commands));
    }
    return is_queued;
}

void Coordinator::refuse(const Caller& caller, OrderId order, const std::string& reason) {
    ledger_.enter(
        {.deliveries = {{{caller.screen}, {.events = {refusal(reason)}, .done = order}}}});
}

bool Coordinator::work_on(const Job& job) {
    const Caller& caller = job.caller;
    Entry entry;
    bool is_finished = true;
    if (job.kind == Job::Kind::open || job.kind == Job::Kind::resume) {
        open_screen(caller, job.kind == Job::Kind::resume, entry);
    } else if (job.kind == Job::Kind::close && presence_.is_open(caller.screen)) {
        close_screen(caller.screen, presence_.character_on(caller.screen), entry);
    } else if (job.kind == Job::Kind::memo && is_open(caller)) {
        memos_.keep(presence_.character_on(caller.screen), job.memo.text, entry.writes);
    } else if (job.kind == Job::Kind::order) {
        if (caller.client.empty() && !is_open(caller)) {
            open_screen(caller, /*resume=*/false, entry);
        }
        is_finished = !is_open(caller) || carry_out(caller, job.order, entry);
    }
    if (!is_finished && game_.has_work()) {
        publish(game_.work(), entry);  // It may be what the order waits for.
    }
    enter(std::move(entry));
    schedule_work();
    return is_finished;
}

// A client may have said hello as somebody else since.
bool Coordinator::is_open(const Caller& caller) const {
    const Member* member =
        presence_.is_open(caller.screen) ? roster_.find(caller.address) : nullptr;
    return member != nullptr && member->character == presence_.character_on(caller.screen);
}

// An NPC has one agent. False if the caller has to leave it to another.
bool Coordinator::make_room(const Caller& caller, const EntityId& character, Entry& entry) {
    if (presence_.is_open(caller.screen)) {
        close_screen(caller.screen, presence_.character_on(caller.screen), entry);
    }
    const auto others = presence_.screens_of(character);
    if (!character.is_player() && !others.empty()) {
        send_away(caller.has_key ? others.front() : caller.screen,
                  fmt::format("Another agent plays \"{}\" now.", character.value), entry);
        return caller.has_key;
    }
    if (others.size() >= limits::screens_per_account) {
        send_away(others.front(),
                  fmt::format("This screen makes way for a newer one: the limit is {}.",
                              limits::screens_per_account),
                  entry);
    }
    return true;
}

void Coordinator::send_away(Screen screen, const std::string& reason, Entry& entry) {
    entry.deliveries.push_back({{screen}, {.events = {notice(reason)}, .bye = true}});
    if (presence_.is_open(screen)) {
        const EntityId character = presence_.character_on(screen);
        close_screen(std::move(screen), character, entry);
    }
}

void Coordinator::open_screen(const Caller& caller, bool resume, Entry& entry) {
    const Member* known = roster_.find(caller.address);
    const Member& member = known != nullptr ? *known : roster_.admit(caller, entry.writes);
    const EntityId& character = member.character;
    if (!is_open(caller)) {
        if (!make_room(caller, character, entry)) {
            return;
        }
        if (!is_played(character)) {
            publish(game_.enter(character, member.name), entry);
            audience_.add(character);
        }
        const OpenScreen open{caller.screen, caller.address};
        presence_.open(open, character);
        if (character.is_player()) {  // A mind may have lost its body by the next start.
            entry.writes.emplace_back(open);
        }
    }
    if (caller.wants_actions) {
        wanting_actions_.insert(caller.screen);
    }
    Update update{.welcome = game_.welcome(character), .view = audience_.view_of(character)};
    update.welcome->memo = memos_.of(character);
    if (!resume) {
        update.events = game_.opening(character, /*newcomer=*/known == nullptr);
    }
    if (known == nullptr && character.is_player() && member.name != caller.name) {
        update.events.push_back(notice(
            fmt::format("Your name is taken or not allowed here, so you are {}.", member.name)));
    }
    entry.deliveries.push_back({{caller.screen}, std::move(update)});
    publish(game_.greet(character), entry);
}

void Coordinator::close_screen(Screen screen, const EntityId& character, Entry& entry) {
    presence_.close(screen);
    wanting_actions_.erase(screen);
    entry.writes.emplace_back(ClosedScreen{screen});
    entry.deliveries.push_back({.screens = {std::move(screen)}, .closes = true});
    if (presence_.screens_of(character).empty()) {
        audience_.remove(character);
        publish(game_.leave(character), entry);
    }
}

bool Coordinator::carry_out(const Caller& caller, const Order& order, Entry& entry) {
    const Member& member = *roster_.find(caller.address);
    if (receipts_.covers(member.account, caller.client, order.id)) {
        entry.deliveries.push_back({{caller.screen}, {.done = order.id}});
        return true;
    }
    auto outcome = game_.play(member.character, order.input);
    if (!outcome) {
        return false;
    }
    if (!caller.client.empty()) {
        receipts_.record(member.account, caller.client, order.id, entry.writes);
    }
    if (outcome->quit) {
        // The character's other screens play on.
        entry.deliveries.push_back(
            {{caller.screen}, {.events = {notice("Goodbye.")}, .done = order.id, .bye = true}});
        inbox_.cancel(caller);
        close_screen(caller.screen, member.character, entry);
        return true;
    }
    const std::size_t first_delivery = entry.deliveries.size();
    publish(std::move(*outcome), entry);
    answer(entry, first_delivery, caller.screen, order.id);
    return true;
}

void Coordinator::publish(world::Outcome outcome, Entry& entry) {
    for (auto& [characters, update] : audience_.dispatch(outcome)) {
        Delivery& delivery = entry.deliveries.emplace_back(Delivery{.update = std::move(update)});
        for (const EntityId& character : characters) {
            std::ranges::copy(presence_.screens_of(character),
                              std::back_inserter(delivery.screens));
        }
    }
    for (Fact& fact : outcome.facts) {
        entry.writes.emplace_back(GameFact{open_game, std::move(fact)});
    }
}

// A screen that wants its actions listed can share no update with another.
void Coordinator::enter(Entry entry) {
    if (!wanting_actions_.empty()) {
        for (Delivery& shared : std::exchange(entry.deliveries, {})) {
            std::erase_if(shared.screens, [&](const Screen& screen) {
                if (shared.closes || !wanting_actions_.contains(screen)) {
                    return false;
                }
                entry.deliveries.push_back({{screen}, shared.update});
                entry.deliveries.back().update.actions =
                    game_.actions(presence_.character_on(screen));
                return true;
            });
            if (!shared.screens.empty()) {
                entry.deliveries.push_back(std::move(shared));
            }
        }
    }
    ledger_.enter(std::move(entry));
}

// Nobody is told of these entrances, since as far as anybody knows, nobody ever left.
void Coordinator::restore(const Saved& saved, const std::vector<OpenScreen>& screens) {
    game_.restore(saved.facts);
    roster_ = Roster(saved, game_.character_names());
    receipts_ = Receipts(saved.receipts);
    memos_ = Memos(saved.facts);
    presence_ = {};
    audience_.clear();
    std::vector<EntityId> present;
    for (const OpenScreen& open : screens) {
        if (const Member* member = roster_.find(open.address)) {
            if (presence_.screens_of(member->character).empty()) {
                game_.enter(member->character, member->name);
                present.push_back(member->character);
            }
            presence_.open(open, member->character);
        }
    }
    for (const EntityId& character : present) {
        audience_.add(character);
    }
    std::erase_if(wanting_actions_,
                  [this](const Screen& screen) { return !presence_.is_open(screen); });
}

// After a failed commit, memory goes back to what is on disk, by the same path as after a crash.
void Coordinator::take_back(const std::vector<Delivery>& lost) {
    restore(store_.load(open_game), presence_.all());
    const Event apology = refusal("The server could not save that, so it did not happen.");
    Entry entry;
    for (const auto& [screens, update, closes] : lost) {
        if (closes || update.bye) {
            entry.deliveries.push_back({screens, update, closes});
        } else if (update.welcome && presence_.is_open(screens.front())) {
            const EntityId& character = presence_.character_on(screens.front());
            entry.deliveries.push_back(
                {screens,
                 {.welcome = game_.welcome(character), .view = audience_.view_of(character)}});
        } else if (update.done != 0 || update.welcome) {
            entry.deliveries.push_back({screens, {.events = {apology}, .done = update.done}});
        }
    }
    enter(std::move(entry));
    refresh();
}

}  // namespace stanze::server
