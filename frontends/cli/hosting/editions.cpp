#include "frontends/cli/hosting/editions.hpp"

#include <iostream>

#include "frontends/cli/hosting/folder_owner.hpp"
#include "frontends/cli/hosting/saved_games.hpp"
#include "frontends/cli/hosting/world_origin.hpp"

namespace stanze::cli {
namespace {

server::Edition edition_of(std::shared_ptr<const Playable> playable, const std::string& rooms,
                           bool among_friends) {
    server::Edition edition{.open_game = playable->hosted_game(rooms, among_friends),
                            .programme = playable->programme(),
                            .name = playable->source().path(),
                            .stamps = playable->stamps()};
    edition.assets = playable->assets();
    edition.warnings = playable->warnings_about(edition.assets);
    edition.contents = std::move(playable);
    return edition;
}

// A running game keeps its identity through a new title. The next start stores that.
server::Edition next_edition(const std::string& path, const std::filesystem::path& data_folder,
                             const std::string& running, bool among_friends) {
    auto playable = std::make_shared<Playable>(path);
    if (!playable->is_story() && identity_expected_in(data_folder, *playable) == running) {
        playable->keep_identity(running);
        WorldOrigin::of(*playable).note_in(data_folder);
    }
    return edition_of(std::move(playable), "", among_friends);
}

}  // namespace

std::unique_ptr<server::Host> start_host(agents::EventLoop& loop,
                                         std::shared_ptr<const Playable> playable,
                                         const HostingArguments& arguments,
                                         server::Host::Options options, bool among_friends) {
    if (arguments.watch && playable->is_story()) {
        throw WrongCall(server::Reloader::refusal_of_a_story);
    }
    options.watches = arguments.watch;
    options.read_again = [path = playable->source().path(), folder = options.data_folder,
                          identity = playable->identity(), among_friends] {
        return next_edition(path, folder, identity, among_friends);
    };
    server::Edition edition = edition_of(playable, arguments.rooms, among_friends);
    for (const std::string& warning : edition.warnings) {
        std::cerr << warning << '\n';
    }
    check_access(options.data_folder);
    follow_retitling(options.data_folder, *playable);
    const WorldOrigin origin = WorldOrigin::of(*playable);
    playable.reset();
    auto host = std::make_unique<server::Host>(loop, std::move(edition), options);
    origin.note_in(options.data_folder);
    return host;
}

}  // namespace stanze::cli
