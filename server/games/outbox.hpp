#pragma once

#include "agents/runtime/scheduler.hpp"
#include "server/state/presence.hpp"
#include "server/state/telling.hpp"
#include "server/store/records.hpp"

namespace stanze::server {

// Receives all that the coordinator says, once it is on disk. XmppService is the real one.
class UpdateSink {
public:
    virtual ~UpdateSink() = default;

    virtual void deliver(std::span<const Connection> connections, const Update& update) = 0;
    virtual void closed(const Connection& connection) = 0;

    // These report that an account has been ranked or muted, has entered a portal, or is deleted.
    virtual void rank_changed(const std::string& /*address*/) {}
    virtual void set_off(const std::string& /*address*/) {}
    virtual void erased(const std::string& /*address*/) {}
};

using Reply = std::function<void(const Update&)>;

// Holds one update, and who is to get it.
struct Delivery {
    std::vector<Connection> connections;
    Update update;
    bool closes = false;  // The connection is closed, and gets no update.
    Reply reply;          // It gets the update, in place of any connection.
};

// Collects what is to be said once the journal's writes have been committed. The order is kept.
class Outbox {
public:
    explicit Outbox(UpdateSink& sink) : sink_(sink) {}

    void add(Delivery delivery) { deliveries_.push_back(std::move(delivery)); }
    void send(std::vector<Connection> connections, Update update) {
        if (!connections.empty()) {
            deliveries_.emplace_back(Delivery{std::move(connections), std::move(update)});
        }
    }
    void tell(std::vector<Connection> connections, Language language, const Telling& telling) {
        send(std::move(connections), {.events = {telling.in(language)}});
    }
    void tell(const OnlineUser& reader, const Telling& telling) {
        tell(reader.connections, reader.language, telling);
    }
    // The readers of one language share a delivery.
    void tell(const std::vector<const OnlineUser*>& readers, const Telling& telling) {
        for (auto& [language, connections] : connections_by_language(readers)) {
            tell(std::move(connections), language, telling);
        }
    }
    void close(const Connection& connection) { add({.connections = {connection}, .closes = true}); }
    // The coordinator then drops the orders that this connection has queued.
    void note_dismissal(OpenConnection open) { dismissed_.push_back(std::move(open)); }

    // Runs the task once all that came before is on disk, and never if that is lost.
    void once_stored(agents::Task task) {
        add({.reply = [task = std::move(task)](const Update&) { task(); }});
    }
    // Runs the task once all that came before is on disk or has been taken back.
    void once_settled(agents::Task task) {
        once_stored(std::move(task));
        deliveries_.back().update.done = 1;  // What answers an order is delivered either way.
    }
    void notify(void (UpdateSink::*news)(const std::string&), const std::string& address) {
        once_stored([&sink = sink_, news, address] { (sink.*news)(address); });
    }

    std::vector<Delivery>& deliveries() { return deliveries_; }
    std::vector<OpenConnection> take_dismissals() { return std::exchange(dismissed_, {}); }
    void clear() {
        deliveries_.clear();
        dismissed_.clear();
    }

private:
    UpdateSink& sink_;
    std::vector<Delivery> deliveries_;
    std::vector<OpenConnection> dismissed_;
};

}  // namespace stanze::server
