#pragma once

#include <map>
#include <string>

#include "server/xmpp/face.hpp"

namespace stanze::server {

// How somebody appears among the occupants of the group chat.
struct Card {
    std::string id;  // XEP-0421: the same under any name, and in any game.
    std::string name;
    std::string address;  // Empty for an NPC.
    Rank rank = Rank::player;
    bool is_muted = false;
    std::uint32_t colour = 0;
    std::string photo;  // Its SHA-1, as XEP-0153 has it.

    bool operator==(const Card&) const = default;
};

class Cards {
public:
    Cards(const FaceContext& context, std::vector<Costume> costumes)
        : context_(context), costumes_(std::move(costumes)) {}

    void restock(std::vector<Costume> costumes) { costumes_ = std::move(costumes); }

    Card of(const PersonView& person);
    Card of_player(const std::string& name) { return of({.name = name, .player = true}); }
    std::string id_of(std::string_view key) const;

    // Of a picture that the player's client has published. Empty: ours is shown. True if it is
    // news.
    bool note_photo(const std::string& address, const std::string& hash);
    bool has_own_photo(const std::string& address) const { return own_photos_.contains(address); }

    // A PNG, for those who have none of their own.
    const std::string& picture_in(std::uint32_t colour) { return drawn(colour).bytes; }

private:
    struct Picture {
        std::string bytes;
        std::string hash;
    };

    const Picture& drawn(std::uint32_t colour);
    std::uint32_t colour_of(const PersonView& person) const;

    const FaceContext& context_;
    std::vector<Costume> costumes_;
    std::map<std::string, std::string> own_photos_;
    std::map<std::uint32_t, Picture> pictures_;
};

}  // namespace stanze::server
