#include "server/prosody/accounts.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include "agents/runtime/files.hpp"
#include "schema/text/text.hpp"
#include "server/prosody/private_prosody.hpp"

namespace stanze::server {
namespace {

// deploy/prosody/mod_stanze_account.lua exits with these.
constexpr int account_exists = 10;
constexpr int account_is_missing = 11;

std::string run_tool(std::string_view action, const std::filesystem::path& data_folder,
                     const std::string& user, const std::string& password) {
    constexpr std::size_t longest_password_bytes = 1023;
    if (password.empty() || password.size() > longest_password_bytes ||
        password != text::printable(password) || password.find('\n') != std::string::npos) {
        throw Failure(
            fmt::format("A password is 1 to {} bytes of printable UTF-8.", longest_password_bytes));
    }
    const auto program = require_prosody_program("prosodyctl");
    const ProsodyFolder folder(data_folder);
    agents::make_private_folder(data_folder);
    agents::make_private_folder(folder.path());

    // Only one tool may run at a time, since it looks for the account and only later writes it.
    const agents::FileDescriptor lock(::open(folder.path().c_str(), O_RDONLY | O_CLOEXEC));
    if (!lock || ::flock(lock.get(), LOCK_EX) != 0) {
        agents::throw_system_failure("lock", folder.path());
    }
    const ProsodySettings settings = folder.read_settings();
    std::string jid = user + '@' + settings.domain;
    const auto log = folder.path() / "prosodyctl.log";
    std::filesystem::remove(log);

    const std::string input =
        fmt::format("{}\n{}\n{}\n{}\n", action, user, settings.domain, password);
    agents::Process tool(
        {{program, "--config", folder.configure_tool(settings), "mod_stanze_account"}, log, input});
    switch (tool.wait()) {
        case 0:
            return jid;
        case account_exists:
            throw Failure(
                fmt::format("The account {} already exists, and was left as it is.", jid));
        case account_is_missing:
            throw Failure(
                fmt::format(R"(There is no account {}; "stanze account add" makes one.)", jid));
        default:
            throw Failure(
                fmt::format("Prosody did not write the account {}; see {}.", jid, log.string()));
    }
}

}  // namespace

std::string add_account(const std::filesystem::path& data_folder, const std::string& user,
                        const std::string& password) {
    return run_tool("add", data_folder, user, password);
}

std::string replace_password(const std::filesystem::path& data_folder, const std::string& user,
                             const std::string& password) {
    if (!std::filesystem::exists(ProsodyFolder(data_folder).path())) {
        throw Failure(fmt::format("The data folder {} has no accounts.", data_folder.string()));
    }
    return run_tool("passwd", data_folder, user, password);
}

std::string set_account(const std::filesystem::path& data_folder, const std::string& user,
                        const std::string& password) {
    return run_tool("set", data_folder, user, password);
}

}  // namespace stanze::server
