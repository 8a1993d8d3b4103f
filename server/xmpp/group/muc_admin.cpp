#include "server/xmpp/group/muc_admin.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "server/state/overheard.hpp"
#include "server/xmpp/group/presences.hpp"

namespace stanze::server {
namespace {

using xmpp::Element;

Element list_for(const ServerState& state, const Element& wish, const Occupants* occupants) {
    Element query{"query", {{"xmlns", xmpp::ns::muc_admin}}};
    const std::string& affiliation = wish["affiliation"];
    if (affiliation == "outcast" || affiliation == "member") {
        for (const Listing& listing : state.access.listed(
                 affiliation == "outcast" ? Listing::List::bans : Listing::List::allowed,
                 state.now())) {
            query.children.push_back(
                {"item",
                 {{"affiliation", affiliation},
                  {"jid", listing.key.substr(listing.key.starts_with('@') ? 1 : 0)}},
                 {xmpp::text_element("reason", listing.note)}});
        }
    }
    for (const auto& [account, member] : state.roster.all()) {
        if (member.is_moderator() && affiliation == affiliation_of(member.rank)) {
            query.children.push_back(
                {"item",
                 {{"affiliation", affiliation}, {"jid", member.address}, {"nick", member.name}}});
        }
    }
    for (const auto& [id, occupant] :
         occupants != nullptr ? occupants->all() : std::map<std::string, Occupant>{}) {
        if (wish["role"] == role_of(occupant.card)) {
            query.children.push_back({"item",
                                      {{"role", wish["role"]},
                                       {"nick", occupant.nick},
                                       {"jid", occupant.card.address}}});
        }
    }
    return query;
}

std::string command_for(const ServerState& state, const Element& item, const Occupants* occupants) {
    const Occupant* occupant = occupants != nullptr ? occupants->behind(item["nick"]) : nullptr;
    std::string whom = occupant != nullptr && !occupant->card.address.empty()
                           ? occupant->card.address
                           : xmpp::bare(item["jid"]);
    if (whom.find('@') == std::string::npos) {
        whom = whom.empty() ? item["nick"].substr(0, item["nick"].find(' ')) : '@' + whom;
    }
    const Member* member = state.roster.find(whom);
    const bool has_rank = member != nullptr && member->is_moderator();
    const bool is_banned = state.access.find(Listing::List::bans, whom, state.now()) != nullptr;
    const std::map<std::string, std::string> patterns{
        {"role none", "kick {} {}"},
        {"role visitor", "mute {} {}"},
        {"role participant", has_rank ? "rank {} player" : "unmute {}"},
        {"role moderator", "rank {} moderator"},
        {"affiliation outcast", "ban {} {}"},
        {"affiliation member", "allow {}"},
        {"affiliation admin", "rank {} moderator"},
        {"affiliation owner", "rank {} owner"},
        {"affiliation none",
         has_rank ? "rank {} player" : (is_banned ? "unban {}" : "disallow {}")}};
    const auto pattern = patterns.find(item["role"].empty() ? "affiliation " + item["affiliation"]
                                                            : "role " + item["role"]);
    const Element* reason = item.find("reason");
    return pattern == patterns.end() || whom.empty()
               ? ""
               : fmt::format(fmt::runtime(pattern->second), whom,
                             reason != nullptr ? reason->text : "");
}

}  // namespace

void answer_muc_admin(const EndpointContext& context, const Element& request,
                      const Occupants* occupants) {
    const ServerState& state = context.state();
    const std::string address = xmpp::bare(request["from"]);
    const std::vector<Element>& items = request.find("query", xmpp::ns::muc_admin)->children;
    if (const Member* member = state.roster.find(address);
        member == nullptr || honoured_rank(member->rank, request["from"]) == Rank::player) {
        context.sender.send(
            xmpp::error_for(request, "auth", "forbidden",
                            context.worded_for(request, advice_on_rank(request["from"]))));
        return;
    }
    std::vector<std::string> commands;
    for (const Element& item : request["type"] == "set" ? items : std::vector<Element>{}) {
        commands.push_back(command_for(state, item, occupants));
    }
    if (items.empty() || std::ranges::count(commands, "") > 0) {
        context.sender.send(xmpp::error_for(request, "modify", "bad-request"));
        return;
    }
    if (commands.empty()) {
        context.sender.send(result_with(request, list_for(state, items.front(), occupants)));
        return;
    }
    // The request is answered once: at the first refusal, or after the last command.
    const auto unanswered = std::make_shared<std::size_t>(commands.size());
    const Reply reply = [&link = context.sender, request, unanswered](const Update& update) {
        if (*unanswered == 0) {
            return;
        }
        const bool is_refused =
            !update.events.empty() && update.events.back().kind == EventKind::refusal;
        *unanswered = is_refused ? 0 : *unanswered - 1;
        if (*unanswered == 0) {
            link.send(is_refused ? xmpp::error_for(request, "cancel", "not-allowed",
                                                   update.events.back().text)
                                 : xmpp::result_for(request));
        }
    };
    for (const std::string& command : commands) {
        context.coordinator.moderate(address, command, reply);
    }
}

}  // namespace stanze::server
