#include "server/host/cast.hpp"

#include <algorithm>
#include <utility>

#include "agents/runtime/secrets.hpp"
#include "schema/protocol/codec.hpp"

namespace stanze::server {
namespace {

constexpr auto time_between_rounds = std::chrono::seconds(2);

}  // namespace

Cast::Cast(agents::Scheduler& scheduler, XmppService& service, std::vector<EntityId> bodies,
           std::string secret, std::string component, Dialler dial)
    : scheduler_(scheduler),
      service_(service),
      secret_(std::move(secret)),
      component_(std::move(component)),
      dial_(std::move(dial)) {
    service_.coordinator().house().on_waking = [this] { fill_vacancies_soon(); };
    recast(std::move(bodies));
    fill_vacancies();
}

void Cast::recast(std::vector<EntityId> bodies) {
    std::ranges::sort(bodies);
    for (const EntityId& body : std::exchange(bodies_, std::move(bodies))) {
        service_.addresses().forget_key(body);
    }
    // Their addresses stay entrusted, or a greeting still on its way would be a new player's.
    std::erase_if(parts_, [this](const auto& entry) {
        return !std::ranges::binary_search(bodies_, entry.first.second);
    });
    for (const EntityId& body : bodies_) {
        service_.addresses().set_key(body, key_of(body));
    }
    fill_vacancies_soon();
}

void Cast::fill_vacancies_soon() {
    next_round_ = scheduler_.after({}, [this] { fill_vacancies(); });
}

std::string Cast::key_of(const EntityId& body) const {
    return agents::derived_word(secret_, "body " + body.value);
}

bool Cast::is_played(GameId game, const EntityId& body) {
    return service_.coordinator().house().presence.has(Caller::address_of(body, game));
}

void Cast::fill_vacancies() {
    House& house = service_.coordinator().house();
    const auto is_on = [&](GameId game) {
        const Venue* venue = house.awake(game);
        return game == open_game
                   ? !house.has_lobby()
                   : venue != nullptr && venue->is_of_a_party() && venue->has_people();
    };
    std::erase_if(parts_, [&](const auto& entry) {
        if (!is_on(entry.first.first)) {
            service_.addresses().dismiss(entry.second.jid);
        }
        return !is_on(entry.first.first);
    });
    for (const auto& [game, venue] : house.venues) {
        for (const EntityId& body : is_on(game) ? std::span(bodies_) : std::span<EntityId>{}) {
            fill(game, body);
        }
    }
    if (!bodies_.empty()) {
        next_round_ = scheduler_.after(time_between_rounds, [this] { fill_vacancies(); });
    }
}

void Cast::fill(GameId game, const EntityId& body) {
    Part& part = parts_[{game, body}];
    if ((part.npc && !part.npc->has_left()) || is_played(game, body)) {
        return;
    }
    part.npc.reset();
    if (auto line = dial_(game, body)) {
        part.jid = line->jid;
        service_.addresses().entrust(body, part.jid, game);
        part.npc = std::make_unique<agents::Npc>(
            scheduler_, std::move(line->link),
            agents::Session::Options{.component = component_, .is_patient = true});
    }
}

bool Cast::is_awake() const {
    return std::ranges::none_of(parts_, [](const auto& entry) {
        return entry.second.npc &&
               entry.second.npc->session.status() == agents::Session::Status::joining;
    });
}

std::string Cast::keys() const {
    std::string lines;
    for (const EntityId& body : bodies_) {
        lines += key_of(body) + ' ' + body.value + '\n';
    }
    return lines;
}

std::string Cast::states(const std::string& party) {
    House& house = service_.coordinator().house();
    const auto busy = std::ranges::find_if(house.venues, [](const auto& entry) {
        return entry.first != lobby_game && entry.second.has_people();
    });
    const Party* named = house.parties.named(party);
    if (!party.empty() && named == nullptr) {
        return {};
    }
    const GameId game =
        named != nullptr ? named->game : (busy != house.venues.end() ? busy->first : open_game);
    std::string lines;
    for (const EntityId& body : bodies_) {
        const auto part = parts_.find({game, body});
        agents::Npc* npc = part != parts_.end() ? part->second.npc.get() : nullptr;
        const bool is_ours = npc != nullptr && !npc->has_left();
        const bool is_live = is_ours && npc->session.status() == agents::Session::Status::playing;
        auto live = is_live ? npc->mind.introspect() : std::nullopt;
        MindState state = live ? std::move(*live)
                               : protocol::decode_mind_state(house.venue(game).memos().of(body))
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
