#include "server/prosody/accounts.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include "agents/runtime/files.hpp"
#include "schema/text/text.hpp"
#include "server/prosody/private_prosody.hpp"

namespace stanze::server {

std::string add_account(const std::filesystem::path& data_folder, const std::string& user,
                        const std::string& password) {
    constexpr std::size_t longest_password_bytes = 1023;
    if (password.empty() || password.size() > longest_password_bytes ||
        password != text::printable(password)) {
        throw Failure(
            fmt::format("A password is 1 to {} bytes of printable UTF-8.", longest_password_bytes));
    }
    const auto program = require_prosody_program("prosodyctl");
    const ProsodyFolder folder(data_folder);
    agents::make_private_folder(data_folder);
    agents::make_private_folder(folder.path());

    // One at a time, since prosodyctl looks for the account and only later writes it.
    const agents::FileDescriptor lock(::open(folder.path().c_str(), O_RDONLY | O_CLOEXEC));
    if (!lock || ::flock(lock.get(), LOCK_EX) != 0) {
        agents::throw_system_failure("lock", folder.path());
    }
    const ProsodySettings settings = folder.read_settings();
    std::string jid = user + '@' + settings.domain;
    const auto log = folder.path() / "prosodyctl.log";
    std::filesystem::remove(log);

    // "adduser" reads the password from its input. "register" would show it in the process list,
    // and would overwrite an account.
    const std::string typed_twice = password + '\n' + password + '\n';
    agents::Process tool(
        {{program, "--config", folder.configure_tool(settings), "adduser", "--", jid},
         log,
         typed_twice});
    if (tool.wait() == 0) {
        return jid;
    }
    if (agents::read_file(log).find("already exists") != std::string::npos) {
        throw Failure(fmt::format("The account {} already exists, and was left as it is.", jid));
    }
    throw Failure(fmt::format("Prosody did not make the account {}; see {}.", jid, log.string()));
}

}  // namespace stanze::server
