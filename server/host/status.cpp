#include "server/host/status.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <unistd.h>

#include "agents/runtime/process.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {
namespace {

std::string fan_out_of(const Routes& routes) {
    std::vector<std::string> services;
    std::ranges::transform(routes.found(), std::back_inserter(services),
                           &FanOutService::description);
    return services.empty() ? "none, so each player is sent their own stanza"
                            : text::join(services, ", ");
}

}  // namespace

Status::Status(XmppService& service) {
    Coordinator& coordinator = service.coordinator();
    const ServerState& state = coordinator.state();
    const CommitQueue& commits = coordinator.commits();
    const agents::Usage usage = agents::usage_of(::getpid());
    const auto add = [this](const char* metric, const char* label, auto value) {
        readings_.push_back({metric, label, static_cast<double>(value)});
    };
    add("uptime_seconds", "Seconds running", state.now() - state.started_at);
    add("players", "Players connected", state.presence.players().size());
    add("accounts", "Accounts", state.roster.all().size());
    add("parties", "Parties", state.parties.all().size());
    add("commands_total", "Commands carried out", coordinator.orders_carried_out());
    add("commands_refused_total", "Commands refused as too fast", coordinator.orders_refused());
    add("commits_total", "Commits", commits.counts().commits);
    add("commits_failed_total", "Failed commits", commits.counts().failed_commits);
    add("stanzas_received_total", "Stanzas received", service.stanzas_received());
    add("stanzas_sent_total", "Stanzas sent", service.sender().counts().stanzas);
    add("deliveries_total", "Copies made of them", service.sender().counts().copies);
    add("portals_open", "Portals open", state.reachable_peers.size());
    add("journeys", "Players between worlds", state.journeys.under_way().size());
    add("resident_bytes", "Bytes of memory", usage.resident_bytes);
    add("cpu_seconds_total", "Seconds of processor time", usage.cpu_seconds);

    remarks_ = {{"World", text::single_line(coordinator.games().open_game_itself().title())},
                {"Fan-out", fan_out_of(service.sender().routes())}};
    for (const auto& [portal, peer] : state.config.portals) {
        remarks_.emplace_back("Portal " + portal,
                              peer + (state.reachable_peers.contains(peer) ? ", open" : ", shut"));
    }
    if (!service.is_up()) {
        troubles_.push_back("The link to the XMPP server is down. " +
                            service.last_error().value_or(xmpp::LinkError{}).message);
    }
    if (!commits.trouble().empty()) {
        troubles_.push_back(fmt::format("The game cannot be saved: {}.", commits.trouble()));
    }
    if (!coordinator.trouble().empty()) {
        troubles_.push_back(coordinator.trouble());
    }
    add("troubles", "Troubles", troubles_.size());
}

std::string Status::as_text() const {
    std::string text;
    for (const auto& [label, remark] : remarks_) {
        text += fmt::format("{:<29} {}\n", label, remark);
    }
    for (const auto& [metric, label, value] : readings_) {
        text += fmt::format("{:<29} {:.0f}\n", label, value);
    }
    return text;
}

std::string Status::as_metrics() const {
    std::string text;
    for (const auto& [metric, label, value] : readings_) {
        text += fmt::format(
            "# HELP stanze_{0} {1}.\n# TYPE stanze_{0} {2}\nstanze_{0} {3}\n", metric, label,
            std::string_view(metric).ends_with("_total") ? "counter" : "gauge", value);
    }
    return text;
}

}  // namespace stanze::server
