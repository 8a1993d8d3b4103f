#pragma once

#include <set>
#include <vector>

#include "server/coordinator/changeover.hpp"
#include "server/coordinator/house.hpp"
#include "server/coordinator/inbox.hpp"
#include "server/coordinator/receipts.hpp"

namespace stanze::server {

class Errand;

// The only authority. It sequences and nothing more: find the player, let the community or their
// game decide, commit, tell the witnesses. It begins where the store left off, with the same
// screens open.
class Coordinator {
public:
    struct Counts {
        std::uint64_t orders = 0;
        std::uint64_t orders_refused = 0;  // For coming too fast.
    };

    Coordinator(agents::Scheduler& scheduler, world::Game& game, Store& store, Outlet& outlet,
                HouseRules rules);

    // Answered with a welcome and a view and, unless it resumes, the text that a player opens on.
    void open(const Caller& caller, bool resume = false);

    // For a caller that is not a client of ours, it first opens the screen if need be. False if
    // the caller's queue is full, so that there is no point in going on with a pasted text.
    bool submit(const Caller& caller, Order order);
    void keep(const Caller& caller, Memo memo);
    void close(const Caller& caller);

    // A moderator's command that comes through no screen. With no address, it is the command
    // line's.
    void moderate(const std::string& address, const std::string& line, Reply reply);

    // Shows every screen where it is, for when updates may have been lost.
    void refresh();

    // Stores and tells what somebody has done to the open game behind the players' backs.
    void announce(world::Outcome outcome);

    // For what another coordinator asks. It is dropped while orders are held up, and asked again.
    void act(const std::function<void(Entry&)>& deed);

    // Carries out no more orders, stores what it has been putting off, and tells the players.
    void wind_down(agents::Task done);

    // One at a time. Orders wait for one commit meanwhile, and nobody is disconnected.
    void reload(Reload reload);

    // For looking things up. It may be a commit ahead of what has been delivered.
    House& house() { return house_; }
    std::vector<OpenScreen> screens() const { return house_.presence.screens(); }
    const Counts& counts() const { return counts_; }
    const Ledger& ledger() const { return ledger_; }

    // Why every order is refused for now. Empty if they are not.
    const std::string& trouble() const { return trouble_; }

private:
    void tick();
    void tick_games();
    void schedule_work();
    bool enqueue(const Job& job);
    void refuse(const Job& job, const std::string& reason);
    Inbox::Step work_on(Job& job);
    Inbox::Step take_step(Job& job, Entry& entry);
    Visitor* visitor_of(const Caller& caller);
    Inbox::Step carry_out(Job& job, Visitor& visitor, Entry& entry);
    Inbox::Step decide(Job& job, Visitor& visitor, Entry& entry);
    Inbox::Step carry_on(Job& job, Visitor& visitor, Entry& entry);
    Inbox::Step conclude(Job& job, Visitor& visitor, const Input& input, world::Outcome outcome,
                         Entry& entry);
    bool carry_out_moderation(const Job& job, Entry& entry);
    Errand errand_for(const std::string& address, Member* member, Entry& entry);
    void enter(Entry entry);
    void swap_worlds();
    void finish_reload();
    bool is_held_up() const {
        return is_stopping_ || is_recovering_ || (changeover_ && changeover_->holds_up_orders());
    }

    // These are in recovery.cpp.
    void restore(const Saved& saved, const std::vector<OpenScreen>& screens, Entry& entry);
    void take_back(const std::vector<Delivery>& lost);
    bool survives(const std::function<void()>& step, const Job* job = nullptr);
    void recover(const std::vector<OpenScreen>& screens, Entry& entry);

    House house_;
    Receipts receipts_;
    std::set<Screen> wanting_actions_;
    // By the address whose job waits for the disk.
    std::map<std::string, std::uint64_t> awaited_marks_;
    Ledger ledger_;
    Inbox inbox_;
    std::unique_ptr<Changeover> changeover_;
    agents::Timer next_step_of_reload_;
    agents::Timer next_tick_;
    agents::Timer next_work_;
    std::set<GameId> working_;
    GameId last_worker_{};
    Counts counts_;
    bool is_work_scheduled_ = false;
    bool is_stopping_ = false;
    bool is_recovering_ =
        false;  // Memory cannot be trusted until it has been read from disk again.
    std::string trouble_;
    std::vector<OpenScreen> stranded_;  // Those that were open when the trouble began.
};

}  // namespace stanze::server
