#pragma once

#include <functional>
#include <type_traits>

#include "server/store/tables.hpp"

namespace stanze::server {

// Makes writes durable without blocking its caller, and lends out the tables for reading.
class Store {
public:
    using Done = std::function<void(const Result<void>&)>;

    virtual ~Store() = default;

    // Takes one commit at a time, and stores all of it or none. `done` runs on the caller's thread,
    // once the writes are durable or lost.
    virtual void commit(Writes writes, Done done) = 0;

    // Calls one of the tables' readers. A commit that is under way may or may not show.
    template <class Answer, class... Parameters>
    Answer read(Answer (Tables::*reader)(Parameters...),
                std::type_identity_t<Parameters>... arguments) {
        Answer answer;
        lend([&](Tables& tables) { answer = (tables.*reader)(arguments...); });
        return answer;
    }

private:
    virtual void lend(const std::function<void(Tables&)>& borrower) = 0;
};

// Returns what to tell the host when a reader has thrown.
inline std::string unreadable_database(const std::exception& error) {
    return std::string("The database cannot be read: ") + error.what() +
           R"(. Stop the server, and run "stanze doctor"; if it is damaged, restore a backup.)";
}

// Stores nothing, for solo play and simulations.
class NoStore final : public Store {
public:
    void commit(Writes /*writes*/, Done done) override { done({}); }

private:
    void lend(const std::function<void(Tables&)>& /*borrower*/) override {}
};

}  // namespace stanze::server
