#include <algorithm>

#include "agents/runtime/files.hpp"
#include "server/host/host.hpp"
#include "tests/scenarios/stage.hpp"
#include "world/native/native_game.hpp"

namespace stanze::tests {
namespace {

using agents::Session;

struct Player final : Session::Observer {
    Player(Stage& owner, agents::EventLoop& loop, const Invitation& invitation,
           std::string own_name)
        : stage(owner),
          name(std::move(own_name)),
          link(loop, login(invitation.server.value_or(Invitation::Server{}))),
          session(loop, link, {invitation.component, name}) {
        session.start(*this);
    }

    xmpp::ClientLogin login(const Invitation::Server& server) const {
        return {server.endpoint, name + "@localhost/test", "password",
                xmpp::Trust::pinned(server.fingerprint), server.token};
    }

    void on_update(const Update& update) override {
        if (update.done == 0 || update.done != barrier) {
            stage.note(name, update);
        }
    }

    bool is_settled() const {
        return session.status() == Session::Status::left ||
               (session.status() == Session::Status::playing && session.unanswered() == 0);
    }

    Stage& stage;
    std::string name;
    xmpp::ServerLink link;
    Session session;
    OrderId barrier = 0;
};

class OverProsody final : public Stage {
public:
    explicit OverProsody(const world::World& world) : world_(world) { start(); }

    void join(const std::string& player) override {
        players_.try_emplace(player, *this, loop_, host_->invitation(), player);
        settle();
    }

    void type(const std::string& player, const std::string& line) override {
        players_.at(player).session.send(Line{line});
        settle();
    }

    void vanish(const std::string& player) override {
        const EntityId id = players_.at(player).session.view().self;
        players_.erase(player);
        const world::Game& game = host_->coordinator().games().open_game_itself();
        await([&] { return game.scene(game.room_of(id), in_english).find_person(id) == nullptr; });
        settle();
    }

    // Every client loses its connection with Prosody, so who sees whom return is left to chance.
    void restart() override {
        host_.reset();
        start();
        settle();
        take_read();
    }

private:
    void start() {
        host_ = std::make_unique<server::Host>(
            loop_, server::HostedWorld{.open_game = std::make_unique<world::NativeGame>(world_)},
            server::Host::Options{.data_folder = folder_ / "data",
                                  .xmpp = server::PrivateProsody::Options{},
                                  .rules = {},
                                  .runs_minds = false});
    }

    void await(const std::function<bool()>& is_done) {
        if (!loop_.run_until(is_done, std::chrono::seconds(60))) {
            throw Failure("The scenario is stuck.");
        }
    }

    void await_answers() {
        await([this] {
            return std::ranges::all_of(players_,
                                       [](const auto& entry) { return entry.second.is_settled(); });
        });
    }

    // Updates come in order, so the answer to a new question proves that nothing is on its way.
    void settle() {
        await_answers();
        std::erase_if(players_, [](const auto& entry) {
            return entry.second.session.status() == Session::Status::left;
        });
        for (auto& [name, player] : players_) {
            player.barrier = player.session.send(Command{.verb = "inventory"});
        }
        await_answers();
    }

    const world::World& world_;
    agents::TemporaryFolder folder_;
    agents::EventLoop loop_;
    std::unique_ptr<server::Host> host_;
    std::map<std::string, Player> players_;
};

}  // namespace

std::unique_ptr<Stage> over_prosody(const world::World& world) {
    return std::make_unique<OverProsody>(world);
}

}  // namespace stanze::tests
