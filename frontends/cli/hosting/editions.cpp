#include "frontends/cli/hosting/editions.hpp"

#include <iostream>

namespace stanze::cli {
namespace {

server::Edition edition_of(std::shared_ptr<const Playable> playable, const std::string& rooms) {
    server::Edition edition{.open_game = playable->hosted_game(rooms),
                            .programme = playable->programme(),
                            .name = playable->source().path(),
                            .stamps = playable->stamps()};
    edition.assets = playable->assets();
    edition.warnings = playable->warnings_about(edition.assets);
    edition.contents = std::move(playable);
    return edition;
}

}  // namespace

server::Edition first_edition(std::shared_ptr<const Playable> playable,
                              const HostingArguments& arguments, server::Host::Options& options) {
    if (arguments.watch && playable->is_story()) {
        throw WrongCall(server::Reloader::refusal_of_a_story);
    }
    options.watches = arguments.watch;
    options.read_again = [path = playable->source().path()] {
        return edition_of(std::make_shared<Playable>(path), "");
    };
    server::Edition edition = edition_of(std::move(playable), arguments.rooms);
    for (const std::string& warning : edition.warnings) {
        std::cerr << warning << '\n';
    }
    return edition;
}

}  // namespace stanze::cli
