#include "server/xmpp/group/default_avatar.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <png.h>

#include "schema/result.hpp"

namespace stanze::server {
namespace {

constexpr int side = 96;
constexpr std::uint32_t background = 0x241C3B;

double cover_of_disc(int x, int y, double middle_y, double radius) {
    return std::clamp(radius - std::hypot(x + 0.5 - (side / 2.0), y + 0.5 - middle_y), 0.0, 1.0);
}

}  // namespace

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

}  // namespace stanze::server
