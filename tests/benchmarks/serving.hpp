#pragma once

#include <filesystem>

#include <fmt/core.h>

#include "agents/runtime/event_loop.hpp"
#include "agents/runtime/files.hpp"
#include "agents/runtime/process.hpp"
#include "agents/xmpp/server_link.hpp"
#include "schema/protocol/invitation.hpp"
#include "schema/text/text.hpp"

// For benchmarks of a real `stanze serve`.
namespace stanze::tests {

inline xmpp::ClientLogin login_of(int number, const Invitation::Server& server) {
    return {server.endpoint, fmt::format("agent{}@localhost/b", number), "password",
            xmpp::Trust::pinned(server.fingerprint), server.token};
}

inline Invitation::Server await_ready(agents::EventLoop& loop,
                                      const std::filesystem::path& output) {
    using namespace std::chrono_literals;
    for (const auto deadline = loop.now() + 30s; loop.now() < deadline;) {
        const std::string printed = agents::read_file(output);
        if (printed.starts_with("ready ") && printed.find('\n') != std::string::npos) {
            const auto invitation = Invitation::parse(text::split(printed, '\n')[0].substr(6));
            return invitation.value().server.value_or(Invitation::Server{});
        }
        loop.run_until([] { return false; }, 2ms);
    }
    throw Failure("The server did not start: " + agents::read_file(output));
}

inline double peak_megabytes(pid_t process) {
    const std::string status = agents::read_file(fmt::format("/proc/{}/status", process));
    return std::stod(status.substr(status.find("VmHWM:") + 6)) * 1024 / 1e6;
}

}  // namespace stanze::tests
