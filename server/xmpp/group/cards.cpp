#include "server/xmpp/group/cards.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

#include <fmt/core.h>
#include <png.h>

#include "agents/runtime/secrets.hpp"
#include "schema/protocol/avatars.hpp"
#include "schema/result.hpp"

namespace stanze::server {
namespace {

constexpr int side = 96;
constexpr std::uint32_t background = 0x241C3B;

double cover_of_disc(int x, int y, double middle_y, double radius) {
    return std::clamp(radius - std::hypot(x + 0.5 - (side / 2.0), y + 0.5 - middle_y), 0.0, 1.0);
}

// Draws a head and shoulders in this colour, 0xRRGGBB, and returns it as a PNG.
std::string default_avatar_in(std::uint32_t colour) {
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double cover = std::max(cover_of_disc(x, y, 37, 19), cover_of_disc(x, y, 96, 36));
            for (const unsigned shift : {16U, 8U, 0U}) {
                pixels.push_back(static_cast<std::uint8_t>(
                    std::lerp((background >> shift) & 0xFFU, (colour >> shift) & 0xFFU, cover)));
            }
        }
    }
    png_image image{
        .version = PNG_IMAGE_VERSION, .width = side, .height = side, .format = PNG_FORMAT_RGB};
    std::string bytes(2 * pixels.size(), '\0');
    png_alloc_size_t size = bytes.size();
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr) == 0) {
        throw Failure(std::string("libpng failed: ") + static_cast<const char*>(image.message));
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace

Card Cards::of(const PersonView& person) {
    const ServerState& state = context_.state();
    const Member* member = person.player ? state.roster.named(person.name) : nullptr;
    if (member == nullptr) {
        const std::uint32_t colour = colour_of(person);
        return {.id = id_of(person.player ? "gone " + person.name : "npc " + person.id.value),
                .name = person.name,
                .colour = colour,
                .photo = drawn(colour).hash};
    }
    const auto number = static_cast<std::int64_t>(member->account);
    const std::uint32_t colour =
        colour_of({.id = EntityId::of_player(CharacterId{number}), .costume = member->avatar});
    const auto own = own_photos_.find(member->address);
    return {id_of(fmt::format("account {}", number)),
            person.name,
            member->address,
            member->rank,
            state.is_muted(*member),
            colour,
            own != own_photos_.end() ? own->second : drawn(colour).hash};
}

std::string Cards::id_of(std::string_view key) const {
    constexpr std::size_t id_characters = 22;
    return agents::derived_word(context_.component, key).substr(0, id_characters);
}

bool Cards::note_photo(const std::string& address, const std::string& hash) {
    constexpr std::size_t hash_characters = 40;
    if (hash.size() != hash_characters) {
        return own_photos_.erase(address) > 0;
    }
    return std::exchange(own_photos_[address], hash) != hash;
}

std::uint32_t Cards::colour_of(const PersonView& person) const {
    std::uint32_t colour = stock_avatars.at(stock_number_of(person) % stock_avatars.size()).colour;
    if (const Costume* costume = find_by(costumes_, person.costume, &Costume::id);
        costume != nullptr && !costume->colour.empty()) {
        const std::string_view digits = std::string_view(costume->colour).substr(1);
        std::from_chars(digits.begin(), digits.end(), colour, 16);
    }
    return colour;
}

const Cards::Picture& Cards::drawn(std::uint32_t colour) {
    const auto [picture, is_new] = pictures_.try_emplace(colour);
    if (is_new) {
        picture->second.bytes = default_avatar_in(colour);
        picture->second.hash = agents::sha1_of(picture->second.bytes);
    }
    return picture->second;
}

}  // namespace stanze::server
