#include "frontends/graphical/media/pictures.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <malloc.h>

#include "frontends/graphical/stock/stock.hpp"
#include "schema/limits.hpp"

namespace stanze::graphical {
namespace {

constexpr int most_decoders = 2;
constexpr std::size_t sheet_budget = 28 * limits::mebibyte;
constexpr std::size_t scaled_budget = 16 * limits::mebibyte;
constexpr double most_pixels = 40e6;
constexpr double most_pixels_smoothed = 250e3;

// Drops what has gone longest unused, but nothing that the last frame showed.
void trim(auto& cache, std::size_t budget, std::uint64_t frame, auto bytes_of) {
    std::vector<std::pair<std::uint64_t, std::size_t>> uses;
    uses.reserve(cache.size());
    std::size_t total = 0;
    for (const auto& [key, entry] : cache) {
        total += uses.emplace_back(entry.last_used, bytes_of(entry)).second;
    }
    if (total <= budget) {
        return;
    }
    std::ranges::sort(uses);
    auto oldest_kept = uses.begin();
    for (; total > budget * 3 / 4 && oldest_kept != uses.end() - 1; ++oldest_kept) {
        total -= oldest_kept->second;
    }
    std::erase_if(cache, [&](const auto& item) {
        return item.second.last_used < std::min(oldest_kept->first, frame) &&
               bytes_of(item.second) > 0;
    });
}

const Raster::Frame& frame_in(const Raster& raster, const ImageFrame& picture) {
    return raster.frames[static_cast<std::size_t>(picture.index) % raster.frames.size()];
}

Box part_covered(const Raster& raster, const ImageFrame& picture, const Box& box) {
    const Box& part = frame_in(raster, picture).box;
    const Vec scale{box.width / raster.frame_size.x, box.height / raster.frame_size.y};
    const double left = picture.flip ? raster.frame_size.x - part.right() : part.x;
    return {box.x + (left * scale.x), box.y + (part.y * scale.y), part.width * scale.x,
            part.height * scale.y};
}

}  // namespace

Pictures::Pictures(WindowCanvas& canvas, AssetLibrary& library)
    : canvas_(canvas), library_(library) {
    // Left to itself, glibc raises this threshold, and each thread then keeps the images it has
    // freed.
    ::mallopt(M_MMAP_THRESHOLD, 256 * 1024);
}

void Pictures::begin_frame() {
    trim(sheets_, sheet_budget, frame_, [](const Sheet& sheet) {
        return sheet.raster && !sheet.decoding.valid() ? sheet.raster->bytes : 0;
    });
    trim(scaled_, scaled_budget, frame_, [](const Scaled& scaled) { return scaled.bytes; });
    ++frame_;
    is_waiting_ = false;
}

void Pictures::set_pixelated(bool is_pixelated) {
    if (std::exchange(is_pixelated_, is_pixelated) != is_pixelated) {
        scaled_.clear();
    }
}

void Pictures::forget_all() {
    sheets_.clear();
    scaled_.clear();
    decoders_ = 0;
}

bool Pictures::take_finished() {
    bool has_any = false;
    for (auto& [key, sheet] : sheets_) {
        if (sheet.decoding.valid() &&
            sheet.decoding.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            if (auto raster = sheet.decoding.get()) {
                sheet.raster = std::move(*raster);
            } else if (!sheet.raster) {
                use_placeholder(std::get<std::string>(key), raster.error(), sheet);
            }
            --decoders_;
            has_any = true;
        }
    }
    return has_any;
}

void Pictures::use_placeholder(const std::string& image, const std::string& cause, Sheet& sheet) {
    library_.warn(image, cause);
    sheet.is_broken = true;
    sheet.raster = decode(stock::svg_of(":icons/missing").value(), {}).value();
    sheet.raster->is_drawing = false;
}

Pictures::Sheet& Pictures::sheet_of(const ImageFrame& picture) {
    Sheet& sheet = sheets_[{picture.image, picture.frame, picture.frames_in_a_row}];
    sheet.last_used = frame_;
    if (!sheet.raster) {
        start_decoding(picture, sheet, 1);
    }
    is_waiting_ = is_waiting_ || !sheet.raster;
    return sheet;
}

void Pictures::start_decoding(const ImageFrame& picture, Sheet& sheet, double detail) {
    if (sheet.decoding.valid() || decoders_ >= most_decoders) {
        return;
    }
    auto bytes = library_.bytes_of(picture.image, Medium::image);
    if (bytes && *bytes) {
        ++decoders_;
        sheet.detail_asked = detail;
        sheet.decoding =
            std::async(std::launch::async, decode, std::move(**bytes), picture.frame,
                       sheet.raster ? sheet.raster->size.x : 0, detail, picture.frames_in_a_row);
    } else if (bytes) {
        use_placeholder(picture.image, bytes->error(), sheet);
    }
}

std::optional<Vec> Pictures::size_of(const ImageFrame& picture) {
    const auto& raster = sheet_of(picture).raster;
    return raster ? std::optional(raster->frame_size) : std::nullopt;
}

std::optional<Box> Pictures::draw(const ImageFrame& picture, const Box& box, double degrees) {
    Sheet& sheet = sheet_of(picture);
    if (!sheet.raster) {
        return std::nullopt;
    }
    const Raster& raster = *sheet.raster;
    const bool is_pixelated = is_pixelated_ && !picture.image.starts_with(stock::mark);
    const Vec scale{box.width / raster.frame_size.x, box.height / raster.frame_size.y};
    const double detail = std::min(scale.x * canvas_.density(),
                                   std::sqrt(most_pixels / (raster.size.x * raster.size.y)));
    if (raster.is_drawing && !is_pixelated && detail > sheet.detail_asked * 1.12) {
        start_decoding(picture, sheet, detail);
    }
    const Raster::Frame& frame = frame_in(raster, picture);
    const Box shown = part_covered(raster, picture, box);
    const SDL_Rect to = canvas_.to_pixels(shown);
    if (!frame.surface || (degrees == 0 && !shown.overlaps(whole_window))) {
        return shown;
    }
    // One that would be enormous is left for the renderer to stretch.
    const bool is_huge = 1.0 * to.w * to.h > most_pixels;
    const Point size = is_huge ? Point{frame.surface->w, frame.surface->h} : Point{to.w, to.h};
    Scaled& scaled = scaled_[{size.x, size.y, picture}];
    scaled.last_used = frame_;
    if (scaled.detail != raster.detail) {
        const Surface surface = resized(*frame.surface, size.x, size.y, is_pixelated);
        if (picture.flip) {
            mirror(*surface);
        }
        if (picture.tint != palette::white) {
            multiply(*surface, picture.tint);
        }
        scaled = {canvas_.upload(*surface, frame.is_opaque && degrees == 0), raster.detail,
                  static_cast<std::size_t>(surface->pitch) * surface->h, frame_};
    }
    if (scaled.texture && degrees == 0) {
        canvas_.copy(*scaled.texture, nullptr, to);
    } else if (scaled.texture) {
        // A software renderer is slow to smooth a large picture as it turns it.
        const bool is_smooth = !is_pixelated && 1.0 * to.w * to.h < most_pixels_smoothed;
        SDL_SetTextureScaleMode(scaled.texture.get(),
                                is_smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        canvas_.copy_turned(*scaled.texture, to, degrees, box.middle());
    }
    return shown;
}

std::optional<Box> Pictures::covered_by(const ImageFrame& picture, const Box& box) {
    const auto& raster = sheet_of(picture).raster;
    return raster ? std::optional(part_covered(*raster, picture, box)) : std::nullopt;
}

void Pictures::draw_within(const ImageFrame& picture, const Box& bounds) {
    if (const auto size = size_of(picture)) {
        draw(picture, bounds.fitted(*size));
    }
}

}  // namespace stanze::graphical
