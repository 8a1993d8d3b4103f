#pragma once

#include <set>
#include <vector>

#include "server/coordinator/audience.hpp"
#include "server/coordinator/inbox.hpp"
#include "server/coordinator/ledger.hpp"
#include "server/coordinator/memos.hpp"
#include "server/coordinator/presence.hpp"
#include "server/coordinator/receipts.hpp"
#include "server/coordinator/roster.hpp"

namespace stanze::server {

// The only authority. It sequences and nothing more: find the player, let the game decide, commit,
// tell the witnesses. It begins where the store left off, with the same screens open.
class Coordinator {
public:
    Coordinator(agents::Scheduler& scheduler, world::Game& game, Store& store, Outlet& outlet,
                unsigned commands_per_second);

    // Answered with a welcome and a view and, unless it resumes, the text that a player opens on.
    void open(const Caller& caller, bool resume = false);

    // For a caller that is not a client of ours, it first opens the screen if need be. False if
    // the caller's queue is full, so that there is no point in going on with a pasted text.
    bool submit(const Caller& caller, Order order);
    void keep(const Caller& caller, Memo memo);
    void close(const Caller& caller);

    // Shows every screen where it is, for when updates may have been lost.
    void refresh();

    bool is_played(const EntityId& character) const {
        return !presence_.screens_of(character).empty();
    }
    std::string memo_of(const EntityId& body) const { return memos_.of(body); }
    std::vector<OpenScreen> screens() const { return presence_.all(); }

private:
    void tick();
    void schedule_work();
    bool enqueue(const Job& job);
    void refuse(const Caller& caller, OrderId order, const std::string& reason);
    bool work_on(const Job& job);
    bool is_open(const Caller& caller) const;
    bool make_room(const Caller& caller, const EntityId& character, Entry& entry);
    void send_away(Screen screen, const std::string& reason, Entry& entry);
    void open_screen(const Caller& caller, bool resume, Entry& entry);
    void close_screen(Screen screen, const EntityId& character, Entry& entry);
    bool carry_out(const Caller& caller, const Order& order, Entry& entry);
    void publish(world::Outcome outcome, Entry& entry);
    void enter(Entry entry);
    void restore(const Saved& saved, const std::vector<OpenScreen>& screens);
    void take_back(const std::vector<Delivery>& lost);

    agents::Scheduler& scheduler_;
    world::Game& game_;
    Store& store_;
    unsigned commands_per_second_;
    Roster roster_;
    Receipts receipts_;
    Memos memos_;
    Presence presence_;
    std::set<Screen> wanting_actions_;
    Audience audience_;
    Ledger ledger_;
    Inbox inbox_;
    agents::Timer next_tick_;
    agents::Timer next_work_;
    bool is_work_scheduled_ = false;
};

}  // namespace stanze::server
