#include "frontends/cli/hosting/process_setup.hpp"

#include <algorithm>
#include <csignal>

#include <sys/resource.h>
#include <unistd.h>

#include "agents/runtime/files.hpp"
#include "frontends/cli/input/paths.hpp"
#include "schema/result.hpp"

namespace stanze::cli {

std::vector<std::shared_ptr<void>> stop_on_signals(agents::EventLoop& loop, agents::Task task) {
    task = task ? task : [&loop] { loop.stop(); };
    return {loop.on_signal(SIGINT, task), loop.on_signal(SIGTERM, task)};
}

void allow_many_connections() {
    constexpr rlim_t plenty = 65'536;
    if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, plenty));
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
}

void become(std::string_view sibling, char** arguments) {
    const auto program = folder_of_program() / sibling;
    if (!std::filesystem::exists(program)) {
        throw Failure(
            sibling == "stanze-gui"
                ? "The window and the editor are not installed; they are in the package stanze-gui."
                : "The program " + std::string(sibling) + " is not installed beside this one.");
    }
    ::execv(program.c_str(), arguments);
    agents::throw_system_failure("run", program);
}

}  // namespace stanze::cli
