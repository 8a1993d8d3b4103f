#include <algorithm>

#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/jid.hpp"
#include "schema/protocol/invitation.hpp"
#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

using List = Listing::List;

constexpr std::int64_t a_week = std::int64_t{7} * 24 * 60 * 60;
constexpr std::size_t characters_that_name_an_invitation = 4;

// Returns a bare JID, or @ and a domain. A name that nobody has yet is taken for an account on the
// private server.
std::string key_for(CommandContext& context, std::string_view whom) {
    const std::string& home = context.state.config.home_domain;
    const auto at = whom.find('@');
    if (at == std::string_view::npos &&
        (home.empty() || whom.empty() || context.roster.named(whom) != nullptr)) {
        return context.player_called(whom).address;
    }
    const auto node = at == 0 ? "" : xmpp::prepared_node(whom.substr(0, at));
    const auto domain =
        at == std::string_view::npos ? home : xmpp::prepared_domain(whom.substr(at + 1));
    if (!node || !domain || domain->empty()) {
        deny("admission.bad_address"_msg, {{"name", whom}});
    }
    return *node + '@' + *domain;
}

// The log names an account only by its number, so that nothing is left of it once it is erased.
void audit(CommandContext& context, const char* deed, const std::string& key,
           std::string_view details = {}) {
    const Member* member = context.roster.find(key);
    context.audit(deed, member != nullptr ? member->account : nobody,
                  text::single_line(fmt::format("{} {}", member != nullptr ? "" : key, details)));
}

// A browser's address tells a moderator nothing.
std::string name_for(const CommandContext& context, const std::string& key) {
    const Member* member = context.roster.find(key);
    return member != nullptr && !member->name.empty() ? member->name : key;
}

void disconnect_the_barred(CommandContext& context) {
    for (const OnlineUser* user : context.state.presence.players()) {
        if (const auto objection = context.state.objection_to(user->address)) {
            context.placement.send_away(std::string(user->address), *objection);
        }
    }
}

void take_off(CommandContext& context, List list, const std::string& key, const char* deed) {
    if (context.access.find(list, key, context.state.now()) == nullptr) {
        deny("admission.not_listed"_msg, {{"name", name_for(context, key)}});
    }
    context.access.remove(list, key);
    audit(context, deed, key);
}

Message lines_of(CommandContext& context, List list) {
    std::vector<Message> lines;
    for (const Listing& listing : context.access.listed(list, context.state.now())) {
        const std::string name = name_for(context, listing.key);
        Message::Arguments arguments = terms_of(listing.until, listing.note);
        arguments.emplace_back("name",
                               name == listing.key ? name : name + " (" + listing.key + ')');
        lines.emplace_back("admission.listing"_msg, std::move(arguments));
    }
    return lines_or_none(std::move(lines));
}

void require_private_server(const CommandContext& context) {
    if (!context.state.config.invitation_with) {
        deny("admission.not_our_server"_msg);
    }
}

std::string label_of(const std::string& token) {
    return token.substr(0, characters_that_name_an_invitation);
}

}  // namespace

void ban(CommandContext& context, std::string_view arguments) {
    const auto [whom, rest] = text::first_word(arguments);
    const Penalty penalty(context, rest);
    const std::string key = key_for(context, whom);
    const Member* member = context.roster.find(key);
    if (member != nullptr) {
        context.require_power_over(*member);
        if (member->is_moderator()) {
            change_rank(context, *member, Rank::player);  // A ban holds for no other rank.
        }
    }
    context.access.put({List::bans, key, penalty.until, penalty.reason});
    audit(context, "ban", key, rest);
    context.answer(penalty.in("admission.banned"_msg, name_for(context, key)));
    disconnect_the_barred(context);
}

void unban(CommandContext& context, std::string_view whom) {
    const std::string key = key_for(context, whom);
    take_off(context, List::bans, key, "unban");
    context.answer("admission.unbanned"_msg, {{"name", name_for(context, key)}});
}

void list_bans(CommandContext& context, std::string_view /*arguments*/) {
    context.answer("admission.bans"_msg, {{"lines", lines_of(context, List::bans)}});
}

void allow(CommandContext& context, std::string_view whom) {
    const bool is_on = context.access.uses_allow_list();
    if (whom.empty()) {
        context.answer("admission.allow_list"_msg,
                       {{"on", is_on}, {"lines", lines_of(context, List::allowed)}});
        return;
    }
    const std::string key = key_for(context, whom);
    context.access.put({List::allowed, key});
    audit(context, "allow", key);
    context.answer("admission.allowed"_msg, {{"name", key}, {"on", is_on}});
}

void disallow(CommandContext& context, std::string_view whom) {
    const std::string key = key_for(context, whom);
    take_off(context, List::allowed, key, "disallow");
    context.answer("admission.disallowed"_msg, {{"name", key}});
    disconnect_the_barred(context);
}

void switch_allow_list(CommandContext& context, std::string_view state) {
    const bool is_on = context.is_keyword(state, "on");
    if (!is_on && !context.is_keyword(state, "off")) {
        deny("admission.on_or_off"_msg);
    }
    context.access.use_allow_list(is_on);
    context.audit("allowlist", nobody, is_on ? "on" : "off");
    context.answer("admission.allow_list_switched"_msg, {{"on", is_on}});
    disconnect_the_barred(context);
}

void lock_out_newcomers(CommandContext& context, std::string_view /*arguments*/) {
    context.access.set_locked(/*is_locked=*/true);
    context.audit("lock", nobody);
    context.answer("admission.locked"_msg);
}

void let_in_newcomers(CommandContext& context, std::string_view /*arguments*/) {
    context.access.set_locked(/*is_locked=*/false);
    context.audit("unlock", nobody);
    context.answer("admission.unlocked"_msg);
}

void invite(CommandContext& context, std::string_view time) {
    require_private_server(context);
    const std::int64_t until =
        context.state.now() + take_duration(time, context.typed_in).value_or(a_week);
    if (!time.empty()) {
        deny("commands.bad_time"_msg, {{"time", time}});
    }
    const std::string token = agents::random_word(Invitation::token_characters);
    context.access.put({List::invitations, token, until});
    context.audit("invite", nobody, label_of(token) + " until " + time_text(until));
    const ServerConfig& config = context.state.config;
    context.answer("admission.invitation"_msg,
                   {{"label", label_of(token)},
                    {"time", time_text(until)},
                    {"web", config.web_link_with != nullptr},
                    {"link", config.web_link_with ? config.web_link_with(token) : ""},
                    {"invitation", config.invitation_with(token)}});
}

void list_invitations(CommandContext& context, std::string_view /*arguments*/) {
    require_private_server(context);

    const ServerConfig& config = context.state.config;
    std::vector<Message> lines{
        {"admission.invitations"_msg,
         {{"invitation", config.invitation_with(context.access.main_token())}}}};
    for (const Listing& listing : context.access.listed(List::invitations, context.state.now())) {
        lines.push_back({"admission.listed_invitation"_msg,
                         {{"label", label_of(listing.key)},
                          {"time", time_text(listing.until)},
                          {"invitation", config.invitation_with(listing.key)}}});
    }
    context.answer(Message::joined(std::move(lines), "\n  "));
}

void revoke(CommandContext& context, std::string_view which) {
    require_private_server(context);
    AccessControl& access = context.access;
    if (context.is_keyword(which, "main") || which.ends_with(access.main_token())) {
        if (!context.has_rank(Rank::owner)) {
            forbid("admission.main_is_the_owners"_msg);
        }
        access.replace_main_token(agents::random_word(Invitation::token_characters));
        context.audit("revoke", nobody, "main");
        context.answer("admission.main_revoked"_msg,
                       {{"invitation", context.state.config.invitation_with(access.main_token())}});
        return;
    }
    const std::vector<Listing> all = access.listed(List::invitations, context.state.now());
    const auto found = std::ranges::find_if(all, [&](const Listing& listing) {
        return which == label_of(listing.key) || which.ends_with(listing.key);
    });
    if (found == all.end()) {
        deny("admission.unknown_invitation"_msg, {{"mod", context.typed("mod")}});
    }
    access.remove(List::invitations, found->key);
    context.audit("revoke", nobody, label_of(found->key));
    context.answer("admission.revoked"_msg, {{"label", label_of(found->key)}});
}

}  // namespace stanze::server
