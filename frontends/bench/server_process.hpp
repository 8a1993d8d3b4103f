#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "agents/runtime/event_loop.hpp"
#include "agents/runtime/files.hpp"
#include "agents/runtime/process.hpp"
#include "agents/xmpp/credentials.hpp"

namespace stanze::bench {

// This runs a real `stanze serve` on a new data folder. The constructor returns once it is ready.
class ServerProcess {
public:
    ServerProcess(agents::EventLoop& loop, const std::filesystem::path& stanze,
                  const std::filesystem::path& world, const std::vector<std::string>& options = {});

    pid_t id() const { return process_.id(); }

    // These two need a server with a private Prosody.
    pid_t id_of_prosody() const;
    xmpp::ClientLogin login_of(int player) const;

private:
    agents::TemporaryFolder folder_;
    agents::Process process_;
    Invitation::Server invited_;
};

}  // namespace stanze::bench
