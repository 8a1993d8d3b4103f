#include <set>

#include "agents/runtime/files.hpp"
#include "agents/runtime/manual_scheduler.hpp"
#include "server/coordinator/coordinator.hpp"
#include "server/store/tables.hpp"
#include "tests/scenarios/stage.hpp"
#include "world/native/native_game.hpp"

namespace stanze::tests {
namespace {

using namespace server;

class InProcess final : public Stage, private UpdateSink, private Store {
public:
    explicit InProcess(const world::World& world) : world_(world) { start(); }

    void join(const std::string& player) override {
        if (present_.insert(player).second) {
            coordinator_->open(caller(player));
        }
    }

    void type(const std::string& player, const std::string& line) override {
        coordinator_->submit(caller(player), {1, Line{line}});
    }

    void vanish(const std::string& player) override { coordinator_->close(caller(player)); }
    void restart() override { start(); }

private:
    static Caller caller(const std::string& player) {
        return {
            .connection = {EndpointKind::direct_chat, player}, .address = player, .name = player};
    }

    void start() {
        coordinator_.reset();
        tables_ = std::make_unique<Tables>(folder_ / "stanze.db", world_.identity);
        game_ = std::make_unique<world::NativeGame>(world_);
        coordinator_ =
            std::make_unique<Coordinator>(scheduler_, *game_, static_cast<Store&>(*this),
                                          static_cast<UpdateSink&>(*this), ServerConfig{});
    }

    void lend(const std::function<void(Tables&)>& borrower) override { borrower(*tables_); }
    void commit(Writes writes, Done done) override { done(tables_->commit(writes)); }
    void closed(const Connection& connection) override { present_.erase(connection.jid()); }

    void deliver(std::span<const Connection> connections, const Update& update) override {
        for (const Connection& connection : connections) {
            note(connection.jid(), update);
        }
    }

    const world::World& world_;
    agents::TemporaryFolder folder_;
    agents::ManualScheduler scheduler_;
    std::set<std::string> present_;
    std::unique_ptr<Tables> tables_;
    std::unique_ptr<world::NativeGame> game_;
    std::unique_ptr<Coordinator> coordinator_;
};

}  // namespace

std::unique_ptr<Stage> in_process(const world::World& world) {
    return std::make_unique<InProcess>(world);
}

}  // namespace stanze::tests
