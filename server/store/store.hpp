#pragma once

#include <functional>

#include "schema/result.hpp"
#include "server/store/records.hpp"

namespace stanze::server {

class Store {
public:
    using Done = std::function<void(const Result<void>&)>;

    virtual ~Store() = default;

    // Neither may be called while a commit is under way.
    virtual Saved load(GameId game) = 0;

    // All or nothing. `done` runs on the caller's thread, once the writes are durable or lost.
    virtual void commit(Writes writes, Done done) = 0;
};

// For a game that is not to be kept.
class NoStore final : public Store {
public:
    Saved load(GameId /*game*/) override { return {}; }
    void commit(Writes /*writes*/, Done done) override { done({}); }
};

}  // namespace stanze::server
