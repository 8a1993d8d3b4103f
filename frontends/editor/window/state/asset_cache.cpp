#include "frontends/editor/window/state/asset_cache.hpp"

#include <numbers>

#include "agents/runtime/files.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "frontends/graphical/media/raster.hpp"
#include "frontends/graphical/stock/stock.hpp"
#include "schema/limits.hpp"
#include "schema/protocol/drawings.hpp"

namespace stanze::editor {
namespace {

using graphical::Surface;

constexpr std::size_t most_large_pictures = 8;

Result<std::string> bytes_of(const std::filesystem::path& file) {
    if (std::error_code missing; !std::filesystem::is_regular_file(file, missing)) {
        return fail(std::string("is missing"));
    }
    try {
        return agents::read_file(file, limits::asset_bytes + 1);
    } catch (const Failure&) {
        return fail(std::string("cannot be read"));
    }
}

// Draws an empty button. Returns whether it was clicked, and its inside if that is in view.
std::pair<bool, Box> empty_tile(const std::string& name, Vec size, bool is_chosen) {
    if (ImGui::GetItemRectSize().y == static_cast<float>(size.y)) {
        ui::same_line_if_fits(static_cast<float>(size.x));
    }
    const Box box = ui::next_box(size);
    const bool is_clicked = ImGui::Button(("###" + name).c_str(), ui::im(size));
    ui::test_id(name);
    if (is_chosen) {
        ui::draw_frame(box, ui::accent);
    }
    return {is_clicked, ImGui::IsItemVisible() ? box.grown(-ui::em(0.2)) : Box{}};
}

}  // namespace

AssetCache::AssetCache(const WorldLocation& location, graphical::UiContext& ui_context)
    : location_(location), ui_context_(ui_context) {
    ui_context.library.use(
        [folder = location.folder()](const std::string& file) { return bytes_of(folder / file); });
}

const std::vector<std::string>& AssetCache::files(Medium medium) {
    if (!files_.contains(medium)) {
        files_[medium] = location_.assets(medium);
    }
    return files_[medium];
}

Surface AssetCache::decoded(const std::string& name) const {
    const auto bytes = name.starts_with(graphical::stock::mark)
                           ? graphical::stock::svg_of(name)
                           : bytes_of(location_.folder() / name);
    const auto raster = bytes.and_then([](const std::string& content) -> Result<graphical::Raster> {
        const Result<void> fits = inspect_asset(content, Medium::image);
        return fits ? graphical::decode(content, {}) : fail(fits.error());
    });
    if (!raster) {
        throw Failure(name + ' ' + raster.error() + '.');
    }
    const Point size = raster->size.rounded();
    Surface whole = graphical::make_surface(std::max(size.x, 1), std::max(size.y, 1));
    if (const auto& [surface, box, is_opaque] = raster->frames.front(); surface) {
        const Point corner = box.corner().rounded();
        const Point extent = box.size().rounded();
        SDL_Rect place{corner.x, corner.y, extent.x, extent.y};
        SDL_SetSurfaceBlendMode(surface.get(), SDL_BLENDMODE_NONE);
        SDL_BlitScaled(surface.get(), nullptr, whole.get(), &place);
    }
    return whole;
}

const AssetCache::Picture& AssetCache::picture(const std::string& name, int most_pixels) {
    static const Picture not_yet;
    const Key key{name, most_pixels};
    if (const auto known = pictures_.find(key); known != pictures_.end()) {
        return known->second;
    }
    if (!is_busy()) {
        being_decoded_ = key;
        decoding_ = std::async(std::launch::async, [this, key] {
            Surface surface = decoded(key.first);
            const Vec size = Vec::of({surface->w, surface->h});
            if (const double shrunk = key.second / std::max(size.x, size.y); shrunk < 1) {
                const Point small = (size * shrunk).rounded();
                surface =
                    graphical::resized(*surface, std::max(small.x, 1), std::max(small.y, 1), false);
            }
            return Decoded{
                std::move(surface), size,
                remark_on_drawing(bytes_of(location_.folder() / key.first).value_or(""))};
        });
    }
    return not_yet;
}

Box AssetCache::draw(const std::string& name, const Box& box, std::optional<Box> part) {
    const bool is_small = !part && std::max(box.width, box.height) <= ui::em(8);
    const auto& [texture, size, fault, remark] =
        picture(name, is_small ? thumbnail_pixels : sheet_pixels);
    if (!texture) {
        return box;
    }
    const Box cut = part.value_or(Box::at({}, size));
    const Box shown = box.fitted(cut.size());
    ImGui::GetWindowDrawList()->AddImage(texture.get(), ui::im(shown.corner()),
                                         ui::im(shown.corner() + shown.size()),
                                         ui::im(Vec{cut.x / size.x, cut.y / size.y}),
                                         ui::im(Vec{cut.right() / size.x, cut.bottom() / size.y}));
    return shown;
}

void AssetCache::draw_small(const Layer& layer, Vec corner, double scale) {
    const Picture& small = picture(layer.image, thumbnail_pixels);
    if (!small.texture) {
        return;
    }
    const Vec half = small.size * (layer.scale * scale / 2);
    const Vec middle = corner + (Vec::of(layer.at) * scale) + half;
    const double angle = layer.rotate * std::numbers::pi / 180;
    const auto at = [&](double across, double down) {
        const Vec arm{half.x * across * (layer.flip ? -1 : 1), half.y * down};
        return ui::im(middle + Vec{(arm.x * std::cos(angle)) - (arm.y * std::sin(angle)),
                                   (arm.x * std::sin(angle)) + (arm.y * std::cos(angle))});
    };
    ImGui::GetWindowDrawList()->AddImageQuad(small.texture.get(), at(-1, -1), at(1, -1), at(1, 1),
                                             at(-1, 1));
}

bool AssetCache::have_files_changed() {
    bool has_changed = false;
    for (const Medium medium : {Medium::image, Medium::sound, Medium::font}) {
        has_changed |= location_.have_changed(files(medium), stamps_);
    }
    return has_changed;
}

bool AssetCache::draw_tile(const std::string& file, float width, bool is_chosen) {
    const auto [is_clicked, box] = empty_tile("image " + file, {width, width}, is_chosen);
    ui::tooltip(file);
    if (box.width > 0) {
        constexpr double small = 0.8;
        const double line = ui::em(0.9);
        draw(file, {box.x, box.y, box.width, box.height - line});
        ui::draw_words({box.x, box.bottom() - line, box.width, line},
                       ui::shortened(std::filesystem::path(file).stem().string(),
                                     static_cast<float>(box.width / small) - 2),
                       ui::plain, small);
    }
    return is_clicked;
}

bool AssetCache::draw_frame_tile(const std::string& name, const std::string& file, const Box& part,
                                 Vec size, bool is_chosen) {
    const auto [is_clicked, box] = empty_tile(name, size, is_chosen);
    if (box.width > 0) {
        draw(file, box, part);
    }
    return is_clicked;
}

void AssetCache::advance(bool is_stale) {
    if (is_busy() && decoding_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        if (being_decoded_.second == sheet_pixels) {
            large_.push_back(being_decoded_);
        }
        if (large_.size() > most_large_pictures) {
            pictures_.erase(large_.front());
            large_.pop_front();
        }
        Picture& picture = pictures_[being_decoded_];
        try {
            const auto [surface, size, remark] = decoding_.get();
            picture = {ui_context_.canvas.upload(*surface), size, "", remark};
            SDL_SetTextureScaleMode(picture.texture.get(), SDL_ScaleModeLinear);
        } catch (const Failure& failure) {
            picture.fault = failure.what();
        }
    }
    if (is_stale) {
        files_.clear();
        pictures_.clear();
        large_.clear();
        ui_context_.pictures.forget_all();
    }
}

}  // namespace stanze::editor
