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
        deny(R"("{}" is no player's name, no address and no @domain.)", whom);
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
        deny("{} is not on that list.", name_for(context, key));
    }
    context.access.remove(list, key);
    audit(context, deed, key);
}

std::string lines_of(CommandContext& context, List list) {
    std::string lines;
    for (const Listing& listing : context.access.listed(list, context.state.now())) {
        const std::string name = name_for(context, listing.key);
        lines +=
            fmt::format("\n  {}{}{}{}", name, name == listing.key ? "" : " (" + listing.key + ')',
                        until_text(listing.until), listing.note.empty() ? "" : ": " + listing.note);
    }
    return lines.empty() ? " none." : lines;
}

void require_private_server(const CommandContext& context) {
    if (!context.state.config.invitation_with) {
        deny("On this XMPP server the accounts are not ours to give. Use the allow list.");
    }
}

std::string label_of(const std::string& token) {
    return token.substr(0, characters_that_name_an_invitation);
}

}  // namespace

void ban(CommandContext& context, std::string_view arguments) {
    const auto [whom, rest] = text::first_word(arguments);
    const Penalty penalty(rest, context.state.now());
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
    context.answer("{} is banned{}.", name_for(context, key), penalty.term());
    disconnect_the_barred(context);
}

void unban(CommandContext& context, std::string_view whom) {
    const std::string key = key_for(context, whom);
    take_off(context, List::bans, key, "unban");
    context.answer("{} is no longer banned.", name_for(context, key));
}

void list_bans(CommandContext& context, std::string_view /*arguments*/) {
    context.answer("Bans:{}", lines_of(context, List::bans));
}

void allow(CommandContext& context, std::string_view whom) {
    const char* state = context.access.uses_allow_list() ? "on" : "off";
    if (whom.empty()) {
        context.answer("The allow list is {}. On it:{}", state, lines_of(context, List::allowed));
        return;
    }
    const std::string key = key_for(context, whom);
    context.access.put({List::allowed, key});
    audit(context, "allow", key);
    context.answer("{} is on the allow list, which is {}.", key, state);
}

void disallow(CommandContext& context, std::string_view whom) {
    const std::string key = key_for(context, whom);
    take_off(context, List::allowed, key, "disallow");
    context.answer("{} is off the allow list.", key);
    disconnect_the_barred(context);
}

void switch_allow_list(CommandContext& context, std::string_view state) {
    if (state != "on" && state != "off") {
        deny("Add on or off.");
    }
    context.access.use_allow_list(state == "on");
    context.audit("allowlist", nobody, std::string(state));
    context.answer("The allow list is {}.", state);
    disconnect_the_barred(context);
}

void lock_out_newcomers(CommandContext& context, std::string_view /*arguments*/) {
    context.access.set_locked(/*is_locked=*/true);
    context.audit("lock", nobody);
    context.answer("No new players can join. Those who have played here can come back.");
}

void let_in_newcomers(CommandContext& context, std::string_view /*arguments*/) {
    context.access.set_locked(/*is_locked=*/false);
    context.audit("unlock", nobody);
    context.answer("New players can join.");
}

void invite(CommandContext& context, std::string_view time) {
    require_private_server(context);
    const std::int64_t until = context.state.now() + take_duration(time).value_or(a_week);
    if (!time.empty()) {
        deny(R"("{}" is not a time, such as 10m, 2h or 3d.)", time);
    }
    const std::string token = agents::random_word(Invitation::token_characters);
    context.access.put({List::invitations, token, until});
    context.audit("invite", nobody, label_of(token) + until_text(until));
    const ServerConfig& config = context.state.config;
    context.answer("Invitation {} works{}{}:\n{}", label_of(token), until_text(until),
                   config.web_link_with ? fmt::format(". Browsers open {} and other clients use",
                                                      config.web_link_with(token))
                                        : "",
                   config.invitation_with(token));
}

void list_invitations(CommandContext& context, std::string_view /*arguments*/) {
    require_private_server(context);

    std::string text = "Invitations:\n  main: " +
                       context.state.config.invitation_with(context.access.main_token());
    for (const Listing& listing : context.access.listed(List::invitations, context.state.now())) {
        text += fmt::format("\n  {},{}: {}", label_of(listing.key), until_text(listing.until),
                            context.state.config.invitation_with(listing.key));
    }
    context.answer(notice(text));
}

void revoke(CommandContext& context, std::string_view which) {
    require_private_server(context);
    AccessControl& access = context.access;
    if (which == "main" || which.ends_with(access.main_token())) {
        if (!context.has_rank(Rank::owner)) {
            forbid("Only an owner can replace the main invitation.");
        }
        access.replace_main_token(agents::random_word(Invitation::token_characters));
        context.audit("revoke", nobody, "main");
        context.answer("The main invitation is revoked. This one takes its place:\n{}",
                       context.state.config.invitation_with(access.main_token()));
        return;
    }
    const std::vector<Listing> all = access.listed(List::invitations, context.state.now());
    const auto found = std::ranges::find_if(all, [&](const Listing& listing) {
        return which == label_of(listing.key) || which.ends_with(listing.key);
    });
    if (found == all.end()) {
        deny(R"(There is no such invitation. "{} invitations" lists them.)", context.typed("mod"));
    }
    access.remove(List::invitations, found->key);
    context.audit("revoke", nobody, label_of(found->key));
    context.answer("Invitation {} is revoked. Accounts that were made with it stay.",
                   label_of(found->key));
}

}  // namespace stanze::server
