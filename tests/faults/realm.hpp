#pragma once

#include <memory>

#include <spdlog/spdlog.h>

#include "agents/client/session.hpp"
#include "server/host/game_info.hpp"
#include "server/xmpp/xmpp_service.hpp"
#include "tests/faults/network.hpp"
#include "tests/server/rig.hpp"

namespace stanze::tests {

// A real coordinator with its faces, on the false network and a disk that does as it is told.
struct Realm {
    Realm(agents::Scheduler& clock, Network& network, const std::string& name, std::string other)
        : scheduler(clock),
          line(network.line(name + ".test")),
          peer(std::move(other) + ".test"),
          world(world_from(text_of_file("tests/worlds/" + name + ".json"))) {
        spdlog::set_level(spdlog::level::off);
        start();
    }

    void start() {
        service = std::make_unique<server::XmppService>(
            scheduler, line, game, disk,
            server::XmppService::Options{line.address,
                                         {.game_info = server::game_info_of(world),
                                          .portals = {{"ferry", peer}},
                                          .portal_mark = line.address}});
    }

    // It comes back with its link down.
    void crash(bool after_writing) {
        line.cut();
        disk.crash(after_writing);
        service.reset();
        start();
    }

    const server::ServerState& state() const { return service->coordinator().state(); }

    agents::Scheduler& scheduler;
    Network::Line& line;
    std::string peer;
    const world::World world;
    world::NativeGame game{world};
    SlowDisk disk;
    std::unique_ptr<server::XmppService> service;
};

// Stanze's own client.
struct Client : agents::Session::Observer {
    Client(agents::Scheduler& scheduler, Network& network, const std::string& name,
           const std::string& first)
        : address(name + "@test"),
          line(network.line(address + "/own")),
          session(scheduler, line, {.component = first, .is_patient = true}) {
        session.start(*this);
    }

    void on_update(const Update& update) override { read += text_of(update.events) + '\n'; }

    std::string address;
    Network::Line& line;
    agents::Session session;
    std::string read;
};

// The quay and the isle, with a ferry between them.
struct TwoRealms {
    // Until nothing is on its way, and for so many seconds.
    void settle(int seconds = 0) {
        for (int second = 0; second <= seconds; ++second) {
            scheduler.advance(std::chrono::seconds(second == 0 ? 0 : 1));
            while (quay.disk.finish_all() + isle.disk.finish_all() > 0 || network.carry_all()) {
                scheduler.advance();
            }
        }
    }

    void connect_all() {
        for (auto& [address, line] : network.lines) {
            line.connect();
        }
    }

    agents::ManualScheduler scheduler;
    Network network;
    Realm quay{scheduler, network, "quay", "isle"};
    Realm isle{scheduler, network, "isle", "quay"};
};

}  // namespace stanze::tests
