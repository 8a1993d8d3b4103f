#include "frontends/cli/hosting/host_accounts.hpp"

#include <algorithm>
#include <iostream>
#include <iterator>
#include <sstream>

#include <fmt/core.h>

#include "agents/client/password_store.hpp"
#include "agents/runtime/files.hpp"
#include "agents/xmpp/jid.hpp"
#include "frontends/cli/hosting/joining.hpp"
#include "schema/text/text.hpp"
#include "server/host/data_folder.hpp"
#include "server/host/probes.hpp"
#include "server/prosody/accounts.hpp"
#include "server/prosody/certificate.hpp"
#include "server/prosody/config.hpp"

namespace stanze::cli {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

constexpr const char* list_name = server::DataFolder::host_names_name;

Names names_in(const fs::path& data_folder) {
    const fs::path file = data_folder / list_name;
    std::istringstream lines(fs::exists(file) ? agents::read_file(file) : "");
    return {std::istream_iterator<std::string>(lines), {}};
}

bool has_user(const Names& names, const std::string& user) {
    return std::ranges::any_of(
        names, [&](const std::string& name) { return xmpp::prepared_node(name) == user; });
}

bool is_accepted(agents::EventLoop& loop, const xmpp::ClientLogin& login) {
    try {
        server::try_login(loop, login);
        return true;
    } catch (const Failure&) {
        return false;
    }
}

}  // namespace

void begin_host_names(const fs::path& data_folder, const std::string& name) {
    agents::create_file_if_missing(data_folder / list_name, name + '\n');
}

void admit_host(agents::EventLoop& loop, const PlayArguments& arguments,
                const Invitation& invitation, const fs::path& data_folder) {
    if (!arguments.jid.empty() || !invitation.server) {
        return;
    }
    Names names = names_in(data_folder);
    if (!names.empty()) {
        agents::PasswordStore(*invitation.server).note_name(names.front());
    }
    const agents::JoinDetails details = join_details_for(arguments, invitation);
    const std::string user = xmpp::node_of(details.login.jid);
    const bool is_listed = has_user(names, user);
    const bool works = is_accepted(loop, details.login);
    if (works && !is_listed) {
        names.push_back(details.options.name);
        agents::replace_file(data_folder / list_name, fmt::format("{}\n", text::join(names, "\n")));
    } else if (!works && is_listed) {
        std::cerr << text::printable(fmt::format(
            "The password kept for {} did not work, so the account has been given it anew.\n",
            server::set_account(data_folder, user, details.login.password)));
    }
}

void remember_host_password(const fs::path& data_folder, const std::string& user,
                            const std::string& password) {
    if (!has_user(names_in(data_folder), user)) {
        return;
    }
    const server::ProsodyFolder prosody(data_folder);
    const server::Fingerprints fingerprints = server::ensure_certificate(
        prosody.key_file(), prosody.certificate_file(), prosody.read_settings().domain);
    if (const agents::PasswordStore passwords({.fingerprint = fingerprints.key});
        passwords.has_password(user)) {
        passwords.set_password(user, password);
    }
}

}  // namespace stanze::cli
