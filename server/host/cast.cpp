#include "server/host/cast.hpp"

#include <algorithm>

#include "agents/runtime/files.hpp"
#include "agents/runtime/secrets.hpp"
#include "schema/protocol/codec.hpp"

namespace stanze::server {
namespace {

constexpr std::size_t secret_characters = 43;
constexpr auto time_between_rounds = std::chrono::seconds(2);

}  // namespace

Cast::Cast(agents::Scheduler& scheduler, XmppService& service, const std::vector<EntityId>& bodies,
           const std::filesystem::path& secret_file, std::string component, Dialler dial)
    : scheduler_(scheduler),
      service_(service),
      component_(std::move(component)),
      dial_(std::move(dial)) {
    if (bodies.empty()) {
        return;
    }
    agents::create_file_if_missing(secret_file, agents::random_word(secret_characters));
    secret_ = agents::read_file(secret_file);
    for (const EntityId& body : bodies) {
        npcs_.try_emplace(body);
        service_.addresses().set_key(body, key_of(body));
    }
    if (dial_) {
        fill_vacancies();
    }
}

std::string Cast::key_of(const EntityId& body) const {
    return agents::derived_word(secret_, "body " + body.value);
}

void Cast::fill_vacancies() {
    for (auto& [body, npc] : npcs_) {
        if ((!npc || npc->has_left()) && !service_.coordinator().is_played(body)) {
            npc.reset();
            auto [jid, link] = dial_(body);
            service_.addresses().entrust(body, jid);
            npc = std::make_unique<agents::Npc>(
                scheduler_, std::move(link),
                agents::Session::Options{.component = component_, .is_patient = true});
        }
    }
    next_round_ = scheduler_.after(time_between_rounds, [this] { fill_vacancies(); });
}

bool Cast::is_awake() const {
    return std::ranges::none_of(npcs_, [](const auto& entry) {
        return entry.second && entry.second->session.status() == agents::Session::Status::joining;
    });
}

std::string Cast::keys() const {
    std::string lines;
    for (const auto& [body, npc] : npcs_) {
        lines += key_of(body) + ' ' + body.value + '\n';
    }
    return lines;
}

std::string Cast::states() {
    std::string lines;
    for (auto& [body, npc] : npcs_) {
        const bool is_ours = npc && !npc->has_left();
        const bool is_live = is_ours && npc->session.status() == agents::Session::Status::playing;
        auto live = is_live ? npc->mind.introspect() : std::nullopt;
        MindState state = live ? std::move(*live)
                               : protocol::decode_mind_state(service_.coordinator().memo_of(body))
                                     .value_or(MindState{.name = body.value});
        state.body = body;
        if (!service_.coordinator().is_played(body) || (is_ours && !is_live)) {
            state.pursuit = "(no agent plays it)";
        }
        lines += protocol::encode(state) + '\n';
    }
    return lines;
}

}  // namespace stanze::server
