#include "frontends/bench/server_process.hpp"

#include <fmt/core.h>

#include "agents/client/join_details.hpp"
#include "schema/text/text.hpp"

namespace stanze::bench {
namespace {

using namespace std::chrono_literals;

std::vector<std::string> joined(std::vector<std::string> first,
                                const std::vector<std::string>& rest) {
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

}  // namespace

ServerProcess::ServerProcess(agents::EventLoop& loop, const std::filesystem::path& stanze,
                             const std::filesystem::path& world,
                             const std::vector<std::string>& options)
    : process_({joined({stanze, "serve", world, "--data", folder_ / "data", "--max-signups", "0",
                        "--no-web"},
                       options),
                folder_ / "output"}) {
    constexpr std::string_view ready = "ready ";
    for (const auto deadline = loop.now() + 60s; loop.now() < deadline && process_.is_running();
         loop.run_for(2ms)) {
        const std::string printed = agents::read_file(folder_ / "output");
        for (const std::string_view line : text::split(printed, '\n')) {
            if (line.starts_with(ready) && printed.ends_with('\n')) {
                invited_ =
                    Invitation::parse(line.substr(ready.size())).value().server.value_or(invited_);
                return;
            }
        }
    }
    throw Failure("The server did not start: " + agents::read_file(folder_ / "output"));
}

pid_t ServerProcess::id_of_prosody() const {
    return std::stoi(agents::read_file(fmt::format("/proc/{0}/task/{0}/children", id())));
}

xmpp::ClientLogin ServerProcess::login_of(int player) const {
    return {invited_.endpoint,
            agents::with_own_resource(fmt::format("player{}", player), invited_.domain), "password",
            xmpp::Trust::pinned(invited_.fingerprint), invited_.token};
}

}  // namespace stanze::bench
