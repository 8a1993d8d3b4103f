// stanze-gui has the same command line as stanze, and also links the window and the editor.

#include <filesystem>
#include <future>
#include <iostream>
#include <list>
#include <memory>
#include <optional>
#include <thread>

#include <unistd.h>

#include "agents/runtime/folders.hpp"
#include "agents/runtime/process.hpp"
#include "frontends/cli/hosting/control.hpp"
#include "frontends/cli/hosting/joining.hpp"
#include "frontends/cli/hosting/misunderstood.hpp"
#include "frontends/cli/hosting/process_setup.hpp"
#include "frontends/cli/input/paths.hpp"
#include "frontends/cli/parsing/command_line.hpp"
#include "frontends/editor/window/run.hpp"
#include "frontends/graphical/window.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/protocol/web_link.hpp"
#include "server/commands/web.hpp"
#include "server/host/host.hpp"

namespace stanze::cli {
namespace {

// This serves a world from its own thread, so that no guest waits for the host's window to draw.
class BackgroundHost {
public:
    // Returns once a player can join. A later failure comes out of the player's loop.
    BackgroundHost(const PlayArguments& arguments, agents::Scheduler& players_loop) {
        std::promise<HostedGame> opening;
        std::future<HostedGame> opened = opening.get_future();
        thread_ =
            std::jthread([this, &arguments, &players_loop, opening = std::move(opening)]() mutable {
                bool is_open = false;
                try {
                    host_for(loop_, arguments, [&](const HostedGame& game) {
                        is_open = true;
                        opening.set_value(game);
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
        game_ = opened.get();
    }

    ~BackgroundHost() {
        loop_.post([this] { loop_.stop(); });
    }

    const Invitation& invitation() const { return game_.invitation; }
    const std::filesystem::path& data_folder() const { return game_.data_folder; }
    bool is_hosted_here() const { return game_.host != nullptr; }

private:
    agents::EventLoop loop_;
    HostedGame game_;
    std::jthread thread_;
};

// This hosts the editor's world. Like "stanze mod", it speaks to the server by its control socket.
class AuthorsHost {
public:
    AuthorsHost(const EditArguments& arguments, const std::string& world, agents::Scheduler& loop)
        : arguments_{.world_or_invitation = world, .hosting = {.data = arguments.data}},
          loop_(loop) {}

    // An opening would otherwise outlast the editor, and hold for whoever hosts the world next.
    ~AuthorsHost() {
        if (host_ && host_->is_hosted_here()) {
            set_web_open(*host_, /*is_open=*/false);
        }
    }

    editor::HostedWorld open(bool is_public) {
        const bool is_first = !host_;
        if (is_first) {
            arguments_.hosting.listen = is_public ? std::optional<std::string>("") : std::nullopt;
            host_ = std::make_unique<BackgroundHost>(arguments_, loop_);
        }
        // A server that was running already stays as its host has set it, until the author says.
        const bool leaves_it = is_first && !is_public && !host_->is_hosted_here();
        const std::string refusal = leaves_it ? "" : set_web_open(*host_, is_public);
        editor::HostedWorld world{.invitation = host_->invitation().to_string(),
                                  .remark = "This server has no page for browsers."};
        if (const auto site = server::Host::ask_for_web_addresses(host_->data_folder())) {
            world.link = web_link(site->shared, host_->invitation());
            world.is_open_to_others = site->shared.reach != reaches::machine;
            world.remark = refusal.empty() ? server::remark_on(site->shared) : refusal;
        }
        return world;
    }

private:
    // Returns the reason if the server refuses.
    static std::string set_web_open(const BackgroundHost& host, bool is_open) {
        try {
            const auto answer = protocol::decode_update(ask_server(
                {host.data_folder(), ""},
                server::Host::moderation_request + std::string(is_open ? " web on" : " web off")));
            if (!answer || answer->events.empty()) {
                return no_answer;
            }
            return answer->events.back().kind == EventKind::refusal ? answer->events.back().text
                                                                    : "";
        } catch (const std::exception& failure) {
            return failure.what();
        }
    }

    PlayArguments arguments_;
    agents::Scheduler& loop_;
    std::unique_ptr<BackgroundHost> host_;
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
        loop,
        {folder_of_demo(), given.name.value_or(""), /*is_public=*/false,
         agents::LanguageWish::of_this_user(given.language).first_guess()},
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

editor::CountedLines counted_lines_of(const ServerArguments& server) {
    const auto read = [server](std::filesystem::path folder) -> editor::CountedLines::Stored {
        if (folder.empty() && std::filesystem::exists(server.data)) {
            folder = server.data;
        } else if (folder.empty() && std::filesystem::exists(server.world)) {
            folder = folder_played_from(server.world);
        }
        if (folder.empty()) {
            return {};
        }
        return {folder, misunderstood_in(folder)};
    };
    return {read, clear_misunderstood_in};
}

void open_editor(const EditArguments& arguments) {
    editor::WorldLocation location(arguments.world, agents::user_data_folder() / "editor");
    const agents::FileDescriptor lock = location.lock();
    editor::Project project(std::move(location));
    const std::string world = project.location().path();
    agents::EventLoop loop;
    const auto signals = stop_on_signals(loop);
    AuthorsHost host(arguments, world, loop);
    std::list<agents::Process> windows;
    const auto open_world = [&](bool is_public) { return host.open(is_public); };
    const auto open_window = [&](const std::string& invitation) {
        windows.emplace_back(
            std::vector<std::string>{folder_of_program() / "stanze-gui", "gui", invitation},
            agents::Process::Streams{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO});
    };
    const ServerArguments server{arguments.data, arguments.data.empty() ? world : ""};
    editor::edit_in_window(loop, project,
                           {open_world, open_window, [&] { return ask_for_reload(server); },
                            counted_lines_of(server)});
}

}  // namespace
}  // namespace stanze::cli

int main(int count, char** arguments) {
    return stanze::cli::run(count, arguments,
                            {.gui = stanze::cli::open_window, .edit = stanze::cli::open_editor});
}
