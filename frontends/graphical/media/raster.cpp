#include "frontends/graphical/media/raster.hpp"

#include <algorithm>

#include <SDL_image.h>

namespace stanze::graphical {
namespace {

constexpr Uint32 opaque = 0xFF000000;
constexpr int most_frames = 10'000;

Raster::Frame trimmed_frame(SDL_Surface& sheet, const SDL_Rect& cell, double detail) {
    Bounds shown{{cell.w, cell.h}, {0, 0}};
    Uint32 common = opaque;
    for (int y = 0; y < cell.h; ++y) {
        const auto row = row_of(sheet, cell.y + y).subspan(cell.x, cell.w);
        for (int x = 0; x < cell.w; ++x) {
            common &= row[x];
            if ((row[x] & opaque) != 0) {
                shown = {{std::min(shown.least.x, x), std::min(shown.least.y, y)},
                         {std::max(shown.most.x, x + 1), y + 1}};
            }
        }
    }
    if (shown.most.y == 0) {
        return {};
    }
    const SDL_Rect part{cell.x + shown.least.x, cell.y + shown.least.y,
                        shown.most.x - shown.least.x, shown.most.y - shown.least.y};
    Raster::Frame frame{
        make_surface(part.w, part.h),
        Box::at(Vec::of(shown.least) * (1 / detail), Vec::of({part.w, part.h}) * (1 / detail)),
        common == opaque};
    SDL_BlitSurface(&sheet, &part, frame.surface.get(), nullptr);
    return frame;
}

}  // namespace

Result<Raster> decode(const std::string& bytes, Point frame, double natural_width, double detail,
                      int frames_in_a_row) {
    const bool is_drawing = !bytes.starts_with("\x89PNG") && !bytes.starts_with("\xFF\xD8");
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream(stream_of(bytes), &SDL_RWclose);
    Surface sheet(
        is_drawing ? IMG_LoadSizedSVG_RW(stream.get(), static_cast<int>(natural_width * detail), 0)
                   : IMG_Load_RW(stream.get(), 0));
    sheet.reset(sheet ? SDL_ConvertSurfaceFormat(sheet.get(), pixel_format, 0) : nullptr);
    if (!sheet) {
        return fail("is damaged");
    }
    SDL_SetSurfaceBlendMode(sheet.get(), SDL_BLENDMODE_NONE);
    detail = is_drawing && natural_width > 0 ? sheet->w / natural_width : 1;
    Raster raster{.size = Vec::of({sheet->w, sheet->h}) * (1 / detail),
                  .detail = detail,
                  .is_drawing = is_drawing};
    raster.frame_size =
        frame.x > 0 && frame.y > 0
            ? Vec::of(frame)
            : Vec{raster.size.x / std::clamp(frames_in_a_row, 1, sheet->w), raster.size.y};
    const Vec step = raster.frame_size * detail;
    const int columns = std::max(1, static_cast<int>((sheet->w + 1) / step.x));
    const int count =
        std::min(columns * std::max(1, static_cast<int>((sheet->h + 1) / step.y)), most_frames);
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const Point corner{std::min(static_cast<int>((index % columns) * step.x), sheet->w - 1),
                           std::min(static_cast<int>(row * step.y), sheet->h - 1)};
        const Point size = step.rounded();
        const auto& piece = raster.frames.emplace_back(
            trimmed_frame(*sheet,
                          {corner.x, corner.y, std::min(size.x, sheet->w - corner.x),
                           std::min(size.y, sheet->h - corner.y)},
                          detail));
        raster.bytes +=
            piece.surface ? static_cast<std::size_t>(piece.surface->pitch) * piece.surface->h : 0;
    }
    return raster;
}

// It shrinks by halves, since a linear filter looks at only four pixels.
Surface resized(SDL_Surface& source, int width, int height, bool is_pixelated) {
    const bool is_far = !is_pixelated && source.w > 2 * width && source.h > 2 * height;
    Surface result =
        is_far ? make_surface(source.w / 2, source.h / 2) : make_surface(width, height);
    const bool is_exact = source.w == width && source.h == height;
    (is_pixelated || is_exact || source.w < 2 || source.h < 2
         ? SDL_SoftStretch
         : SDL_SoftStretchLinear)(&source, nullptr, result.get(), nullptr);
    return is_far ? resized(*result, width, height, false) : std::move(result);
}

void mirror(SDL_Surface& surface) {
    for (int y = 0; y < surface.h; ++y) {
        std::ranges::reverse(row_of(surface, y));
    }
}

void multiply(SDL_Surface& surface, Colour tint) {
    for (int y = 0; y < surface.h; ++y) {
        for (Uint32& pixel : row_of(surface, y)) {
            pixel = (pixel & opaque) |
                    ((((pixel & 0xFF0000U) * (tint.red + 1U)) >> 8U) & 0xFF0000U) |
                    ((((pixel & 0xFF00U) * (tint.green + 1U)) >> 8U) & 0xFF00U) |
                    (((pixel & 0xFFU) * (tint.blue + 1U)) >> 8U);
        }
    }
}

}  // namespace stanze::graphical
