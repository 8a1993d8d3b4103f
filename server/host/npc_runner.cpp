#include "server/host/npc_runner.hpp"

#include <algorithm>
#include <utility>

#include "agents/runtime/secrets.hpp"
#include "schema/protocol/codec.hpp"

namespace stanze::server {
namespace {

constexpr auto time_between_rounds = std::chrono::seconds(2);

}  // namespace

NpcRunner::NpcRunner(agents::Scheduler& scheduler, XmppService& service,
                     std::vector<EntityId> bodies, std::string secret, std::string component,
                     Connector connect)
    : scheduler_(scheduler),
      service_(service),
      secret_(std::move(secret)),
      component_(std::move(component)),
      connect_(std::move(connect)) {
    service_.coordinator().on_party_waking([this] { fill_vacancies_soon(); });
    set_bodies(std::move(bodies));
    fill_vacancies();
}

void NpcRunner::set_bodies(std::vector<EntityId> bodies) {
    std::ranges::sort(bodies);
    for (const EntityId& body : std::exchange(bodies_, std::move(bodies))) {
        service_.addresses().forget_key(body);
    }
    // Their addresses stay entrusted, or a greeting still on its way would be a new player's.
    std::erase_if(running_, [this](const auto& entry) {
        return !std::ranges::binary_search(bodies_, entry.first.second);
    });
    for (const EntityId& body : bodies_) {
        service_.addresses().set_key(body, key_of(body));
    }
    fill_vacancies_soon();
}

void NpcRunner::fill_vacancies_soon() {
    next_round_ = scheduler_.after({}, [this] { fill_vacancies(); });
}

std::string NpcRunner::key_of(const EntityId& body) const {
    return agents::derived_word(secret_, "body " + body.value);
}

bool NpcRunner::is_played(GameId game, const EntityId& body) {
    return service_.coordinator().state().presence.has(Caller::address_of(body, game));
}

void NpcRunner::fill_vacancies() {
    const Games& games = service_.coordinator().games();
    const auto is_on = [&](GameId game) {
        return game == open_game ? !games.has_lobby()
                                 : is_party_game(game) && games.all().contains(game) &&
                                       games.all().at(game).has_people();
    };
    std::erase_if(running_, [&](const auto& entry) {
        if (!is_on(entry.first.first)) {
            service_.addresses().dismiss(entry.second.jid);
        }
        return !is_on(entry.first.first);
    });
    for (const auto& [game, instance] : games.all()) {
        for (const EntityId& body : is_on(game) ? std::span(bodies_) : std::span<EntityId>{}) {
            fill(game, body);
        }
    }
    if (!bodies_.empty()) {
        next_round_ = scheduler_.after(time_between_rounds, [this] { fill_vacancies(); });
    }
}

void NpcRunner::fill(GameId game, const EntityId& body) {
    RunningNpc& running = running_[{game, body}];
    if ((running.npc && !running.npc->has_left()) || is_played(game, body)) {
        return;
    }
    running.npc.reset();
    if (auto opened = connect_(game, body)) {
        running.jid = opened->jid;
        service_.addresses().entrust(body, running.jid, game);
        running.npc = std::make_unique<agents::Npc>(
            scheduler_, std::move(opened->link),
            agents::Session::Options{.component = component_, .is_patient = true});
    }
}

bool NpcRunner::is_awake() const {
    return std::ranges::none_of(running_, [](const auto& entry) {
        return entry.second.npc &&
               entry.second.npc->session.status() == agents::Session::Status::joining;
    });
}

std::string NpcRunner::keys() const {
    std::string lines;
    for (const EntityId& body : bodies_) {
        lines += key_of(body) + ' ' + body.value + '\n';
    }
    return lines;
}

std::string NpcRunner::states(const std::string& party) {
    const Games& games = service_.coordinator().games();
    const auto busy = std::ranges::find_if(games.all(), [](const auto& entry) {
        return entry.first != lobby_game && entry.second.has_people();
    });
    const Party* named = service_.coordinator().state().parties.named(party);
    if (!party.empty() && named == nullptr) {
        return {};
    }
    const GameId game =
        named != nullptr ? named->game : (busy != games.all().end() ? busy->first : open_game);
    std::string lines;
    for (const EntityId& body : bodies_) {
        const auto running = running_.find({game, body});
        agents::Npc* npc = running != running_.end() ? running->second.npc.get() : nullptr;
        const bool is_ours = npc != nullptr && !npc->has_left();
        const bool is_live = is_ours && npc->session.status() == agents::Session::Status::playing;
        auto live = is_live ? npc->mind.introspect() : std::nullopt;
        MindState state =
            live ? std::move(*live)
                 : protocol::decode_mind_state(service_.coordinator().memo_of(game, body))
                       .value_or(MindState{.name = body.value});
        state.body = body;
        if (!is_played(game, body) || (is_ours && !is_live)) {
            state.pursuit = "(no agent plays it)";
        } else if (!is_ours) {
            state.pursuit = state.pursuit.empty()
                                ? "(played elsewhere; nothing is stored yet)"
                                : state.pursuit + " (played elsewhere; as last stored)";
        }
        lines += protocol::encode(state) + '\n';
    }
    return lines;
}

}  // namespace stanze::server
