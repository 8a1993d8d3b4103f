#include "frontends/cli/window/editing.hpp"

#include <list>

#include <unistd.h>

#include "agents/runtime/folders.hpp"
#include "agents/runtime/process.hpp"
#include "frontends/cli/hosting/reload.hpp"
#include "frontends/cli/inputs.hpp"
#include "frontends/cli/lifetime.hpp"
#include "frontends/cli/playing/background_host.hpp"
#include "frontends/editor/window/run.hpp"

namespace stanze::cli {

void open_editor(const EditArguments& arguments) {
    editor::Home home(arguments.world, agents::user_data_folder() / "editor");
    const agents::FileDescriptor claim = home.claim();
    editor::Project project(std::move(home));
    const std::string world = project.home().path();
    agents::EventLoop loop;
    const auto signals = stop_on_signals(loop);
    PlayArguments hosting{.world_or_invitation = world, .hosting = {.data = arguments.data}};
    std::optional<BackgroundHost> host;
    std::list<agents::Process> windows;
    const auto open_world = [&](bool is_public) {
        hosting.hosting.listen = is_public ? std::optional<std::string>("") : std::nullopt;
        return host.emplace(hosting, loop).invitation().to_string();
    };
    const auto open_window = [&](const std::string& invitation) {
        windows.emplace_back(
            std::vector<std::string>{folder_of_program() / "stanze-gui", "gui", invitation},
            agents::Process::Streams{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO});
    };
    const ServerArguments server{arguments.data, arguments.data.empty() ? world : ""};
    editor::edit_in_window(loop, project,
                           {open_world, open_window, [&] { return ask_for_reload(server); }});
}

}  // namespace stanze::cli
