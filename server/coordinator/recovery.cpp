
#include <fmt/core.h>

#include "server/coordinator/coordinator.hpp"
#include "server/coordinator/startup.hpp"
#include "server/log/log.hpp"

// After a failed commit, or an exception in a command, memory goes back to what is on disk by the
// same path as after a crash. So there is no code to undo anything.
namespace stanze::server {

void Coordinator::restore(const Saved& saved, const std::vector<OpenConnection>& connections) {
    journal_.clear();
    games_.close_all();
    state_.load(saved);
    orders_.load(saved);
    games_.load_pause(saved);
    games_.decide_on_lobby(saved);
    start_games(state_, games_, store_, journal_);
    login_.reopen(connections);
}

// If the disk cannot be read either, orders are refused, and each tick tries again.
void Coordinator::recover(const std::vector<OpenConnection>& connections) {
    try {
        restore(store_.read(&Tables::load), connections);
        is_recovering_ = false;
        trouble_.clear();
    } catch (const std::exception& error) {
        if (!state_.config.survives_faults) {
            throw;
        }
        if (std::exchange(trouble_, unreadable_database(error)).empty()) {
            log_error(trouble_);
        }
        is_recovering_ = true;
        stranded_ = connections;
        games_.close_all();
        state_.presence.clear();
        journal_.clear();
        outbox_.clear();
    }
}

void Coordinator::take_back(const std::vector<Delivery>& lost) {
    if (swap_) {
        swap_->take_back();
    }
    if (!is_recovering_) {
        recover(state_.presence.connections());
    }
    for (const auto& [connections, update, closes, reply] : lost) {
        const OnlineUser* user = connections.empty() || is_recovering_
                                     ? nullptr
                                     : state_.presence.on(connections.front());
        if (closes || update.bye) {
            outbox_.add({connections, update, closes});
        } else if (update.welcome && update.view && user != nullptr) {
            outbox_.send(connections, greeter_.full_update_for(*user));
        } else if (update.done != 0 || (update.welcome && update.view)) {
            const Event apology = refusal(
                in_words(user != nullptr ? user->language : in_english, "server.unsaved"_msg));
            outbox_.add({connections, {.events = {apology}, .done = update.done}, false, reply});
        }
    }
    commit();
    refresh();
}

// Returns false if the step threw. Its changes are dropped, and earlier ones are stored first.
bool Coordinator::survives(const std::function<void()>& step, const Job* job) {
    const bool is_new_connection =
        job != nullptr && !job->reply && state_.presence.on(job->caller.connection) == nullptr;
    try {
        step();
        return true;
    } catch (const std::exception& error) {
        journal_.clear();
        outbox_.clear();
        if (!state_.config.survives_faults) {
            throw;
        }
        log_error(fmt::format(
            R"(Something failed, and was undone: {}. "stanze doctor" checks the data folder.)",
            error.what()));
    }
    is_recovering_ = true;
    std::vector<OpenConnection> open = state_.presence.connections();
    if (job != nullptr) {
        const Connection& connection = job->caller.connection;
        outbox_.add(
            {.connections = {connection},
             .update = {.events = {refusal(in_words(language_of(job->caller), "server.fault"_msg))},
                        .done = job->order.id,
                        .bye = is_new_connection},
             .reply = job->reply});
        if (is_new_connection) {
            std::erase_if(
                open, [&](const OpenConnection& other) { return other.connection == connection; });
            outbox_.close(connection);
        }
    }
    outbox_.once_settled([this, open = std::move(open)] {
        recover(open);
        refresh();
    });
    commits_.add({}, outbox_.deliveries());
    return false;
}

}  // namespace stanze::server
