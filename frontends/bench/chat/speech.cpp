// This measures room speech at full speed, with the same clients on the same server: in turn
// through the server's own group chat, and through the game's.

#include <random>
#include <unordered_map>

#include <fmt/core.h>

#include "frontends/bench/bench.hpp"
#include "frontends/bench/chat/peers.hpp"
#include "frontends/bench/chat/scripts.hpp"
#include "frontends/bench/figures.hpp"
#include "frontends/bench/ring_world.hpp"

namespace stanze::bench {
namespace {

using namespace std::chrono_literals;

constexpr int remarks_in_flight = 100;

// This returns the bytes that a player sends in order to make the remark.
using SpeechFormat = std::function<std::string(int player, const std::string& remark)>;

// This keeps a fixed number of remarks in flight, and checks that each reaches all of its room.
class Conversation {
public:
    Conversation(agents::EventLoop& loop, const TrialPlan& plan)
        : loop_(loop), ring_{plan.players_or(1000)}, round_(plan.seconds.value_or(3)) {}

    const RingWorld& ring() const { return ring_; }

    void connect(const HostAndPort& server,
                 const std::function<RawClient::Script(int player)>& script) {
        connect_all(loop_, clients_, ring_.players, [&](int player) {
            clients_.emplace_back(
                loop_, server, script(player),
                [this, player](std::uint64_t remark) { on_heard(player, remark); });
        });
        loop_.run_for(500ms);
    }

    // Returns the deliveries a second.
    double round(SpeechFormat format) {
        format_ = std::move(format);
        deliveries_ = 0;
        for (int count = 0; count < remarks_in_flight; ++count) {
            speak();
        }
        loop_.run_for(round_);
        const double rate = static_cast<double>(deliveries_) / Seconds(round_).count();
        format_ = nullptr;
        if (!loop_.run_until([this] { return unheard_.empty(); }, 60s)) {
            throw Failure(
                fmt::format("{} remarks did not reach all of their room.", unheard_.size()));
        }
        return rate;
    }

private:
    struct Remark {
        int room;
        int listeners_left;
    };

    void speak() {
        const int player = std::uniform_int_distribution(0, ring_.players - 1)(chance_);
        const int room = ring_.room_of(player);
        unheard_[++last_remark_] = {room, ring_.people_in(room)};
        clients_[player].send(format_(player, RawClient::remark(last_remark_)));
    }

    void on_heard(int player, std::uint64_t number) {
        const auto remark = unheard_.find(number);
        if (remark == unheard_.end() || remark->second.room != ring_.room_of(player)) {
            throw Failure("A remark was heard twice, or in another room.");
        }
        ++deliveries_;
        if (--remark->second.listeners_left == 0) {
            unheard_.erase(remark);
            if (format_) {
                speak();
            }
        }
    }

    agents::EventLoop& loop_;
    RingWorld ring_;
    std::chrono::seconds round_;
    std::deque<RawClient> clients_;
    SpeechFormat format_;
    std::unordered_map<std::uint64_t, Remark> unheard_;
    std::minstd_rand chance_{std::random_device{}()};
    std::uint64_t last_remark_ = 0;
    std::uint64_t deliveries_ = 0;
};

void compare(const TrialPlan& plan, const std::string& name, Peer::Kind kind,
             bool has_stream_management) {
    agents::EventLoop loop;
    const Peer peer(loop, kind);
    Conversation conversation(loop, plan);
    const RingWorld& ring = conversation.ring();
    const agents::TemporaryFolder folder;
    const ServerProcess server(loop, plan.stanze, ring.written_in(folder.path()), peer.options());
    conversation.connect(peer.endpoint(), [&](int player) {
        const int room = ring.room_of(player);
        RawClient::Script script = xmpp_login(has_stream_management);
        script.push_back(join(servers_own_room(room), player));
        script.push_back(join(game_room, player));
        script.push_back({group_message(game_room, fmt::format("!door{}", room)),
                          fmt::format("<subject>Room {}<", room)});
        return script;
    });
    std::vector<double> theirs;
    std::vector<double> ours;
    std::vector<double> ratios;
    for (int round = 0; round < plan.rounds; ++round) {
        theirs.push_back(conversation.round([&](int player, const std::string& remark) {
            return group_message(servers_own_room(ring.room_of(player)), remark);
        }));
        ours.push_back(conversation.round([](int /*player*/, const std::string& remark) {
            return group_message(game_room, remark);
        }));
        ratios.push_back(ours.back() / theirs.back());
    }
    fmt::print("{:<32}{:>10.0f}{:>10.0f}{:>7.2f} ({:.2f} to {:.2f})\n",
               name + (has_stream_management ? ", stream management" : ""), median(theirs),
               median(ours), median(ratios), std::ranges::min(ratios), std::ranges::max(ratios));
}

void measure_tinymux(const TrialPlan& plan) {
    agents::EventLoop loop;
    const Peer peer(loop, Peer::Kind::tinymux);
    Conversation conversation(loop, plan);
    const RingWorld& ring = conversation.ring();
    RawClient::Script digging{{"connect wizard potrzebie\n", "Limbo"}};
    for (int room = 0; room < ring.rooms(); ++room) {
        digging.push_back({fmt::format("@dig Room {0}=door{0}\n", room), "Linked."});
    }
    std::deque<RawClient> wizard;
    connect_all(loop, wizard, 1,
                [&](int) { wizard.emplace_back(loop, peer.endpoint(), digging, nullptr); });
    conversation.connect(peer.endpoint(), [&](int player) {
        return RawClient::Script{{fmt::format("create player{} password\n", player), "Limbo"},
                                 {fmt::format("door{}\n", ring.room_of(player)), "Room "}};
    });
    std::vector<double> rates(plan.rounds);
    std::ranges::generate(rates, [&] {
        return conversation.round(
            [](int /*player*/, const std::string& remark) { return "say " + remark + '\n'; });
    });
    fmt::print("{:<32}{:>10.0f}\n", "tinymux", median(rates));
}

}  // namespace

void measure_speech(const TrialPlan& plan) {
    fmt::print("{:<32}{:>10}{:>10}{:>7}\n", "Deliveries a second", "Its own", "Stanze", "Ratio");
    for (const auto& [name, kind] :
         {std::pair{"prosody", Peer::Kind::prosody}, std::pair{"ejabberd", Peer::Kind::ejabberd},
          std::pair{"tinymux", Peer::Kind::tinymux}}) {
        if (!plan.peers.empty() && std::ranges::count(plan.peers, std::string(name)) == 0) {
            continue;
        }
        if (!Peer::is_installed(kind)) {
            fmt::print("{:<32}is not installed\n", name);
        } else if (kind == Peer::Kind::tinymux) {
            measure_tinymux(plan);
        } else {
            compare(plan, name, kind, /*has_stream_management=*/false);
            compare(plan, name, kind, /*has_stream_management=*/true);
        }
    }
}

}  // namespace stanze::bench
