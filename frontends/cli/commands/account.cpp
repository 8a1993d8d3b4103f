#include <iostream>

#include <fmt/core.h>
#include <unistd.h>

#include "agents/client/join_details.hpp"
#include "agents/client/password_store.hpp"
#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/hosting/folder_owner.hpp"
#include "frontends/cli/hosting/host_accounts.hpp"
#include "frontends/cli/hosting/own_account.hpp"
#include "frontends/cli/input/checks.hpp"
#include "frontends/cli/input/prompts.hpp"
#include "server/host/probes.hpp"
#include "server/prosody/accounts.hpp"

namespace stanze::cli {
namespace {

std::string read_new_password(const std::string& prompt) {
    std::string password = read_password(prompt);
    if (::isatty(STDIN_FILENO) != 0 && read_password("The same again: ") != password) {
        throw Failure("The two passwords differ, so nothing was changed.");
    }
    return password;
}

}  // namespace

void add_account(const AccountArguments& arguments) {
    const std::string user = or_wrong_call(agents::user_for_name(arguments.name));
    become_owner_of(arguments.data);
    check_access(arguments.data);
    const std::string jid = server::add_account(
        arguments.data, user, read_new_password("Password for the new account: "));
    std::cout << "Made the account " << jid << ".\n";
}

void replace_password(const AccountArguments& arguments) {
    const std::string user = or_wrong_call(agents::user_for_name(arguments.name));
    become_owner_of(arguments.data);
    check_access(arguments.data);
    const std::string password = read_new_password("New password: ");
    const std::string jid = server::replace_password(arguments.data, user, password);
    remember_host_password(arguments.data, user, password);
    std::cout << fmt::format(
        "Set the password of {}. For play and gui, its player enters it once with: "
        "stanze account login {} INVITE\n",
        jid, arguments.name);
}

void log_in(const AccountArguments& arguments) {
    const std::string user = or_wrong_call(agents::user_for_name(arguments.name));
    const Invitation invitation = or_wrong_call(Invitation::parse(arguments.invitation));
    if (!invitation.server) {
        throw WrongCall(
            "This invitation is only an address; play it with --jid and your XMPP account.");
    }
    const std::string jid = user + '@' + invitation.server->domain;
    const xmpp::ClientLogin login = own_account(
        {.world_or_invitation = arguments.invitation, .jid = jid, .connect = arguments.connect},
        invitation);
    agents::EventLoop loop;
    server::try_login(loop, login);
    const agents::PasswordStore passwords(*invitation.server);
    passwords.set_password(user, login.password);
    passwords.note_name(arguments.name);
    std::cout << fmt::format("The password of {} is kept. Join with: stanze play INVITE --as {}\n",
                             jid, arguments.name);
}

}  // namespace stanze::cli
