#pragma once

#include <map>

#include "schema/language/language.hpp"
#include "schema/protocol/update.hpp"

namespace stanze::agents {

// Keeps a client's copy of what its character sees, from a view and the news that follow it.
class ViewMirror {
public:
    ViewMirror() = default;
    explicit ViewMirror(Language until_welcomed) : language_(until_welcomed) {}

    // Returns false if news were missed, so that the view is stale until a fresh one comes.
    [[nodiscard]] bool apply(const Update& update);

    const View& view() const { return view_; }
    const Overlay& overlay() const;
    const std::string& title() const { return title_; }
    // It is English if this program has no pack for the language that the server has named.
    Language language() const { return language_; }
    const std::vector<std::string>& verbs() const { return verbs_; }
    const std::map<EntityId, RoomView>& rooms_seen() const { return rooms_seen_; }

    // The map is empty unless the client draws, and is in a world.
    const MapView& map() const { return map_; }
    const Standing& standing() const { return standing_; }
    const LobbyView& lobby() const { return lobby_; }

    // The address is empty if the game has no page for browsers.
    const WebAddress& web() const { return web_; }

    // These are empty unless the client has asked for them.
    const std::vector<std::string>& actions() const { return actions_; }

private:
    View view_;
    Standing standing_;
    LobbyView lobby_;
    std::string title_;
    Language language_;
    std::vector<std::string> verbs_;
    std::vector<std::string> actions_;
    std::map<EntityId, RoomView> rooms_seen_;
    MapView map_;
    WebAddress web_;
};

// Words a standing for a title bar: "party crew, watching ada".
std::string part_in_party(const Standing& standing, Language language);

}  // namespace stanze::agents
