#pragma once

#include "server/coordinator/order_handler.hpp"
#include "server/coordinator/world_swap.hpp"
#include "server/sessions/login.hpp"

namespace stanze::server {

// The coordinator is the only authority, and all that changes anything is submitted to it. It only
// sequences: it queues a request, has one of its helpers decide, commits the journal, and then
// delivers the outbox. It begins where the store left off, with the same connections open.
class Coordinator {
public:
    // Reports one crossing from a peer's log.
    struct PeerCrossing {
        Traveller traveller;
        bool came_here = false;
    };

    Coordinator(agents::Scheduler& scheduler, world::Game& game, Store& store, UpdateSink& sink,
                ServerConfig config);

    // The caller gets a welcome and a view and, unless it resumes, the text that a player opens on.
    void open(const Caller& caller, bool resume = false);
    // For a caller that is not a client of ours, it first opens the connection if need be. Returns
    // false if the caller's queue is full, so that the rest of a pasted text can be dropped.
    bool submit(const Caller& caller, Order order);
    void keep(const Caller& caller, Memo memo);
    void close(const Caller& caller);
    // Runs a moderator's command that comes through no connection. The command line has no address.
    void moderate(const std::string& address, const std::string& line, Reply reply);

    // These serve other coordinators and the private XMPP server, which ask again until they are
    // answered. So they are dropped while orders are held up. Each callback waits for the commit.
    void once_stored(agents::Task task);
    void take_in(const std::string& peer, const Traveller& traveller,
                 const std::function<void(const Journeys::Verdict&)>& reply);
    void conclude_journey(const std::string& peer, const std::string& address,
                          const std::string& journey, const Journeys::Verdict& verdict);
    void catch_up(const std::string& peer, std::span<const PeerCrossing> crossings,
                  agents::Task done);
    void confirm_erasure(const std::string& address);
    // Opens or shuts the portals to a peer, and returns true if that is a change.
    bool set_reachable(const std::string& peer, bool is_reachable);

    // Shows every connection where it is, since updates may have been lost.
    void refresh();
    // Stores and tells what the editor has done to the open game.
    void announce(world::Outcome outcome);
    // Carries out no more orders, stores what it has been putting off, and tells the players.
    void wind_down(agents::Task done);
    // Takes one reload at a time. Orders wait for one commit meanwhile, and nobody is disconnected.
    void reload(Reload reload);
    void set_owner(std::string address) { state_.config.owner = std::move(address); }
    void on_party_waking(agents::Task task) { games_.on_waking = std::move(task); }

    // These may be a commit ahead of what has been delivered.
    const ServerState& state() const { return state_; }
    const Games& games() const { return games_; }
    // Returns what an NPC's mind last stored, for which a sleeping party's game is read.
    std::string memo_of(GameId game, const EntityId& body) {
        return games_.wake(game).memos().of(body);
    }

    std::uint64_t orders_carried_out() const { return orders_.count(); }
    std::uint64_t orders_refused() const { return orders_refused_; }  // These came too fast.
    const CommitQueue& commits() const { return commits_; }
    // Says why every order is refused for now, and is empty if they are not.
    const std::string& trouble() const { return trouble_; }

private:
    void tick();
    void tick_games();
    void schedule_work();
    bool enqueue(const Job& job);
    void refuse(const Job& job, const Message& reason);
    Language language_of(const Caller& caller) const;
    Inbox::Step work_on(Job& job);
    Inbox::Step take_step(Job& job);
    const OnlineUser* user_of(const Caller& caller) const;
    void run_unqueued(const std::function<void()>& step);
    void commit();
    void finish_reload();
    bool is_held_up() const {
        return is_stopping_ || is_recovering_ || (swap_ && swap_->holds_up_orders());
    }

    // These are in recovery.cpp.
    void restore(const Saved& saved, const std::vector<OpenConnection>& connections);
    void recover(const std::vector<OpenConnection>& connections);
    void take_back(const std::vector<Delivery>& lost);
    bool survives(const std::function<void()>& step, const Job* job = nullptr);

    agents::Scheduler& scheduler_;
    Store& store_;
    Journal journal_;
    Outbox outbox_;
    ServerState state_;
    Games games_;
    Greeter greeter_;
    Placement placement_;
    Login login_;
    Portals portals_;
    CommandScope scope_;
    CommitQueue commits_;
    OrderHandler orders_;
    Inbox inbox_;

    std::set<Connection> wanting_actions_;
    std::unique_ptr<WorldSwap> swap_;
    agents::Timer next_step_of_reload_;
    agents::Timer next_tick_;
    agents::Timer next_work_;
    std::set<GameId> working_;
    GameId last_worker_{};
    std::uint64_t orders_refused_ = 0;
    bool is_work_scheduled_ = false;
    bool is_stopping_ = false;
    bool is_recovering_ = false;  // Memory cannot be trusted until the disk has been read again.
    std::string trouble_;
    std::vector<OpenConnection> stranded_;  // These were open when the trouble began.
};

}  // namespace stanze::server
