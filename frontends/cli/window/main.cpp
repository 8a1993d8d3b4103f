// stanze-gui has the same command line as stanze, and also links the window and the editor.

#include <filesystem>
#include <future>
#include <iostream>
#include <list>
#include <optional>
#include <thread>

#include <unistd.h>

#include "agents/runtime/folders.hpp"
#include "agents/runtime/process.hpp"
#include "frontends/cli/hosting/control.hpp"
#include "frontends/cli/hosting/joining.hpp"
#include "frontends/cli/hosting/process_setup.hpp"
#include "frontends/cli/input/paths.hpp"
#include "frontends/cli/parsing/command_line.hpp"
#include "frontends/editor/window/run.hpp"
#include "frontends/graphical/window.hpp"

namespace stanze::cli {
namespace {

// This serves a world from its own thread, so that no guest waits for the host's window to draw.
class BackgroundHost {
public:
    // Returns once a player can join. A later failure comes out of the player's loop.
    BackgroundHost(const PlayArguments& arguments, agents::Scheduler& players_loop) {
        std::promise<Invitation> opening;
        std::future<Invitation> opened = opening.get_future();
        thread_ =
            std::jthread([this, &arguments, &players_loop, opening = std::move(opening)]() mutable {
                bool is_open = false;
                try {
                    host_for(loop_, arguments, [&](const HostedGame& game) {
                        is_open = true;
                        opening.set_value(game.invitation);
                        loop_.run();
                    });
                } catch (...) {
                    if (is_open) {
                        players_loop.post([failure = std::current_exception()] {
                            std::rethrow_exception(failure);
                        });
                    } else {
                        opening.set_exception(std::current_exception());
                    }
                }
            });
        invitation_ = opened.get();
    }

    ~BackgroundHost() {
        loop_.post([this] { loop_.stop(); });
    }

    const Invitation& invitation() const { return invitation_; }

private:
    agents::EventLoop loop_;
    Invitation invitation_;
    std::jthread thread_;
};

agents::JoinDetails host_or_join(const PlayArguments& arguments, agents::EventLoop& loop) {
    if (!wants_to_host(arguments)) {
        return join_details_for(arguments);
    }
    const auto host = std::make_shared<BackgroundHost>(arguments, loop);
    agents::JoinDetails details = join_details_for(arguments, host->invitation());
    details.host = host;
    std::cout << "Invitation: " << details.invitation << '\n' << std::flush;
    return details;
}

void open_window(const PlayArguments& given) {
    agents::EventLoop loop;
    const auto signals = stop_on_signals(loop);
    if (!given.world_or_invitation.empty()) {
        graphical::play_in_window(loop, host_or_join(given, loop));
        return;
    }
    graphical::ask_in_window(
        loop, {folder_of_demo(), given.name.value_or("")},
        [&](const graphical::JoinRequest& request) {
            PlayArguments arguments = given;
            arguments.world_or_invitation = request.world_or_invitation;
            arguments.name = request.name.empty() ? std::nullopt : std::optional(request.name);
            if (request.is_public) {
                arguments.hosting.listen = "";
                if (!arguments.hosting.web.is_off &&
                    std::filesystem::exists(folder_of_page() / "index.html")) {
                    arguments.hosting.web.listen = arguments.hosting.web.listen.value_or("");
                }
            }
            return host_or_join(arguments, loop);
        });
}

void open_editor(const EditArguments& arguments) {
    editor::WorldLocation location(arguments.world, agents::user_data_folder() / "editor");
    const agents::FileDescriptor lock = location.lock();
    editor::Project project(std::move(location));
    const std::string world = project.location().path();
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

}  // namespace
}  // namespace stanze::cli

int main(int count, char** arguments) {
    return stanze::cli::run(count, arguments,
                            {.gui = stanze::cli::open_window, .edit = stanze::cli::open_editor});
}
