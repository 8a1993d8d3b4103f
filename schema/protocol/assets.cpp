#include "schema/protocol/assets.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "schema/limits.hpp"

namespace stanze {
namespace {

constexpr const char* cut_short = "is cut short or damaged";

std::uint64_t big_endian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const unsigned char byte : bytes) {
        number = (number << 8U) | byte;
    }
    return number;
}

Result<Point> inspect_size(std::uint64_t width, std::uint64_t height) {
    if (std::max(width, height) > limits::image_side) {
        return fail(fmt::format("is too large: the limit is {} pixels a side", limits::image_side));
    }
    return Point{static_cast<int>(width), static_cast<int>(height)};
}

Result<Point> inspect_png(std::string_view bytes) {
    constexpr std::size_t header_end = 24;
    if (bytes.find("IEND", header_end) == std::string_view::npos) {
        return fail(cut_short);
    }
    return inspect_size(big_endian(bytes.substr(16, 4)), big_endian(bytes.substr(20, 4)));
}

// Each segment is FF, its kind and its length. Those from C0 to C2 hold the picture's size.
Result<Point> inspect_jpeg(std::string_view bytes) {
    constexpr std::size_t frame_header = 9;
    for (std::size_t at = 2; at + frame_header < bytes.size();
         at += 2 + big_endian(bytes.substr(at + 2, 2))) {
        const std::uint64_t marker = big_endian(bytes.substr(at, 2));
        if (marker >= 0xFFC0 && marker <= 0xFFC2 &&
            bytes.find("\xFF\xD9", at) != std::string_view::npos) {
            return inspect_size(big_endian(bytes.substr(at + 7, 2)),
                                big_endian(bytes.substr(at + 5, 2)));
        }
    }
    return fail(cut_short);
}

// Returns what follows the attribute's opening quote, or nothing if the tag lacks it.
std::string_view attribute_of(std::string_view tag, std::string_view name) {
    for (auto at = tag.find(name); at != std::string_view::npos; at = tag.find(name, at + 1)) {
        const auto quote = tag.find_first_of("\"'", at);
        if (std::isspace(static_cast<unsigned char>(tag[at - 1])) != 0 &&
            quote != std::string_view::npos) {
            return tag.substr(quote + 1);
        }
    }
    return {};
}

double take_number(std::string_view& text) {
    double number = 0;
    text.remove_prefix(std::min(text.find_first_not_of(" ,+\t\r\n"), text.size()));
    text = {std::from_chars(text.begin(), text.end(), number).ptr, text.end()};
    return number;
}

// A side that is not given, or only in per cent, is that of the view box.
std::uint64_t pixels_in(std::string_view length, double of_view_box) {
    constexpr auto units = std::to_array<std::pair<std::string_view, double>>(
        {{"in", 96}, {"cm", 37.8}, {"mm", 3.78}, {"pt", 1.33}, {"pc", 16}, {"%", 0}});
    double pixels = take_number(length);
    for (const auto& [unit, size] : units) {
        pixels *= length.starts_with(unit) ? size : 1;
    }
    return static_cast<std::uint64_t>(std::fmin(std::abs(pixels > 0 ? pixels : of_view_box), 1e9));
}

Result<Point> inspect_svg(std::string_view drawing) {
    if (drawing.find("</svg") == std::string_view::npos) {
        return fail(cut_short);
    }
    const std::string_view tag = drawing.substr(0, drawing.find('>'));
    std::string_view numbers = attribute_of(tag, "viewBox");
    const std::array box{take_number(numbers), take_number(numbers), take_number(numbers),
                         take_number(numbers)};
    const std::uint64_t width = pixels_in(attribute_of(tag, "width"), box[2]);
    const std::uint64_t height = pixels_in(attribute_of(tag, "height"), box[3]);
    if (width == 0 || height == 0) {
        return fail("has no size. Give it a width and a height, or a viewBox");
    }
    return inspect_size(width, height);
}

Result<Point> inspect_image(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return inspect_png(bytes);
    }
    if (bytes.starts_with("\xFF\xD8")) {
        return inspect_jpeg(bytes);
    }
    const auto start = bytes.find("<svg");
    if (start == std::string_view::npos) {
        return fail("is not a PNG, a JPEG or an SVG in UTF-8");
    }
    return inspect_svg(bytes.substr(start));
}

struct Signature {
    std::string_view mark;
    std::size_t at = 0;
};

// A MOD is marked after its table of samples, with the number of its channels in one of many ways.
constexpr std::size_t mod_mark = 1080;

constexpr auto sound_signatures = std::to_array<Signature>({
    {"OggS"},
    {"RIFF"},
    {"fLaC"},
    {"ID3"},
    {"\xFF\xFB"},
    {"\xFF\xF3"},
    {"AIFF", 8},
    {"AIFC", 8},
    {"Extended Module:"},
    {"IMPM"},
    {"SCRM", 44},
    {"M.K.", mod_mark},
    {"M!K!", mod_mark},
    {"FLT", mod_mark},
    {"OCTA", mod_mark},
    {"CD81", mod_mark},
    {"CHN", mod_mark + 1},
    {"CH", mod_mark + 2},
});

bool is_sound(std::string_view bytes) {
    return std::ranges::any_of(sound_signatures, [&](const Signature& signature) {
        return bytes.substr(std::min(signature.at, bytes.size())).starts_with(signature.mark);
    });
}

}  // namespace

Result<void> inspect_asset(std::string_view bytes, Medium medium) {
    if (bytes.size() > limits::asset_bytes) {
        return fail(fmt::format("is too large: the limit is {} MiB",
                                limits::asset_bytes / limits::mebibyte));
    }
    if (medium == Medium::image) {
        return inspect_image(bytes).map([](Point) {});
    }
    if (medium == Medium::font) {
        const std::string_view mark = bytes.substr(0, 4);
        if (mark != std::string_view("\0\1\0\0", 4) && mark != "OTTO" && mark != "true") {
            return fail("is not a TrueType or OpenType file");
        }
        return {};
    }
    if (!is_sound(bytes)) {
        return fail("is not an Ogg, WAV, AIFF, FLAC, MP3, MOD, XM, IT or S3M file");
    }
    return {};
}

std::optional<Point> size_of_image(std::string_view bytes) {
    const auto size = inspect_image(bytes);
    return size ? std::optional(*size) : std::nullopt;
}

}  // namespace stanze
