// Reads one update a line, and prints after each what the mirror holds. replay.ts does the same.
#include <iostream>
#include <string>

#include "agents/client/view_mirror.hpp"
#include "schema/protocol/codec.hpp"

int main() {
    using namespace stanze;
    agents::ViewMirror mirror;
    for (std::string line; std::getline(std::cin, line);) {
        const auto update = protocol::decode_update(line);
        if (!update) {
            std::cerr << update.error() << '\n';
            return 1;
        }
        Update held;
        held.again = !mirror.apply(*update);
        held.welcome = Welcome{.title = mirror.title(), .verbs = mirror.verbs()};
        held.view = mirror.view();
        held.standing = mirror.standing();
        held.lobby = mirror.lobby();
        held.map = mirror.map();
        std::cout << protocol::encode(held) << '\n';
    }
}
