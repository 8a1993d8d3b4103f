#include "frontends/cli/hosting/start_host.hpp"

#include <iostream>

#include "frontends/cli/hosting/folder_owner.hpp"
#include "frontends/cli/hosting/saved_games.hpp"
#include "frontends/cli/hosting/world_origin.hpp"

namespace stanze::cli {
namespace {

server::HostedWorld hosted_world_of(std::shared_ptr<const LoadedWorld> loaded,
                                    const std::string& rooms, bool among_friends) {
    server::HostedWorld hosted_world{.open_game = loaded->hosted_game(rooms, among_friends),
                                     .game_info = loaded->game_info(),
                                     .name = loaded->source().path(),
                                     .stamps = loaded->stamps()};
    hosted_world.assets = loaded->assets();
    hosted_world.warnings = loaded->warnings_about(hosted_world.assets);
    hosted_world.contents = std::move(loaded);
    return hosted_world;
}

// A running game keeps its identity through a new title. The next start stores that.
server::HostedWorld next_hosted_world(const std::string& path,
                                      const std::filesystem::path& data_folder,
                                      const std::string& running, bool among_friends) {
    auto loaded = std::make_shared<LoadedWorld>(path);
    if (!loaded->is_story() && identity_expected_in(data_folder, *loaded) == running) {
        loaded->keep_identity(running);
        WorldOrigin::of(*loaded).note_in(data_folder);
    }
    return hosted_world_of(std::move(loaded), "", among_friends);
}

}  // namespace

std::unique_ptr<server::Host> start_host(agents::EventLoop& loop,
                                         std::shared_ptr<const LoadedWorld> loaded,
                                         const HostingArguments& arguments,
                                         server::Host::Options options, bool among_friends) {
    if (arguments.watch && loaded->is_story()) {
        throw WrongCall(server::Reloader::refusal_of_a_story);
    }
    options.watches = arguments.watch;
    options.read_again = [path = loaded->source().path(), folder = options.data_folder,
                          identity = loaded->identity(), among_friends] {
        return next_hosted_world(path, folder, identity, among_friends);
    };
    server::HostedWorld hosted_world = hosted_world_of(loaded, arguments.rooms, among_friends);
    for (const std::string& warning : hosted_world.warnings) {
        std::cerr << warning << '\n';
    }
    check_access(options.data_folder);
    follow_retitling(options.data_folder, *loaded);
    const WorldOrigin origin = WorldOrigin::of(*loaded);
    loaded.reset();
    auto host = std::make_unique<server::Host>(loop, std::move(hosted_world), options);
    origin.note_in(options.data_folder);
    return host;
}

}  // namespace stanze::cli
