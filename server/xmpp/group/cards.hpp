#pragma once

#include <map>
#include <string>

#include "server/xmpp/common/context.hpp"

namespace stanze::server {

// Describes how somebody appears among the occupants of the group chat.
struct Card {
    std::string id;  // It is the same under any name, and in any game (XEP-0421).
    std::string name;
    std::string address;  // It is empty for an NPC.
    Rank rank = Rank::player;
    bool is_muted = false;
    std::uint32_t colour = 0;
    std::string photo;  // It is the picture's SHA-1, as XEP-0153 has it.

    bool operator==(const Card&) const = default;
};

// Makes the cards of players and NPCs, and draws a picture for those who have published none.
class Cards {
public:
    Cards(const EndpointContext& context, std::vector<Costume> costumes)
        : context_(context), costumes_(std::move(costumes)) {}

    void replace_assets(std::vector<Costume> costumes) { costumes_ = std::move(costumes); }

    Card of(const PersonView& person);
    Card of_player(const std::string& name) { return of({.name = name, .player = true}); }
    std::string id_of(std::string_view key) const;

    // Notes the hash of a picture that a player's client has published, or with none goes back to
    // ours. Returns true if that is a change.
    bool note_photo(const std::string& address, const std::string& hash);
    bool has_own_photo(const std::string& address) const { return own_photos_.contains(address); }

    // Returns the PNG for those who have none of their own.
    const std::string& picture_in(std::uint32_t colour) { return drawn(colour).bytes; }

private:
    struct Picture {
        std::string bytes;
        std::string hash;
    };

    const Picture& drawn(std::uint32_t colour);
    std::uint32_t colour_of(const PersonView& person) const;

    const EndpointContext& context_;
    std::vector<Costume> costumes_;
    std::map<std::string, std::string> own_photos_;
    std::map<std::uint32_t, Picture> pictures_;
};

}  // namespace stanze::server
