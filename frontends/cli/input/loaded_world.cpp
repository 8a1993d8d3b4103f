#include "frontends/cli/input/loaded_world.hpp"

#include <charconv>
#include <random>

#include <fmt/core.h>

#include "frontends/cli/input/arguments.hpp"
#include "frontends/cli/input/paths.hpp"
#include "schema/text/text.hpp"
#include "world/file/load.hpp"
#include "world/native/native_game.hpp"
#include "world/story/games/story_game.hpp"

namespace stanze::cli {
namespace {

std::variant<world::World, story::Story> contents_of(const WorldSource& source, std::string bytes) {
    const std::string& path = source.path();
    if (story::is_story(bytes)) {
        auto story = story::load_story(std::move(bytes));
        if (!story) {
            throw Failure(fmt::format("{} {}.", path, story.error()));
        }
        return std::move(*story);
    }
    auto world = world::load_world(bytes);
    if (!world && server::is_named_like_a_story(path)) {
        throw Failure(
            fmt::format("{} is damaged, or no Inform story: it does not start as Glulx, Z-code or "
                        "a Blorb does.",
                        path));
    }
    if (!world) {
        std::vector<std::string> lines;
        for (const world::Problem& problem : world.error()) {
            lines.push_back(problem.to_string(source.file_name()));
        }
        throw Failure(text::join(lines, "\n"));
    }
    return std::move(*world);
}

story::StoryGame::Rooms rooms_by(const std::string& option) {
    if (option.empty() || option == "learn" || option == "names" || option == "relearn") {
        return {.by_name_only = option == "names", .forgets = option == "relearn"};
    }
    story::Word global = 0;
    const char* end = option.data() + option.size();
    if (std::from_chars(option.data(), end, global) != std::from_chars_result{end, {}}) {
        throw WrongCall("--rooms takes learn, relearn, names, or the number of a global.");
    }
    return {.player_global = global};
}

std::string title_from(const std::filesystem::path& file) {
    return text::single_line(file.stem().string());
}

}  // namespace

LoadedWorld::LoadedWorld(std::string path)
    : stamps_{{world_file(path), server::stamp_of(world_file(path))}}, source_(std::move(path)) {
    std::string bytes = source_.read();
    if (story::is_story(bytes)) {
        contents_ = contents_of(source_, std::move(bytes));
    } else {
        load_world(std::move(bytes));
    }
}

void LoadedWorld::load_world(std::string bytes) {
    contents_ = contents_of(source_, bytes);
    if (!source_.is_archive()) {
        // The folder's own stamp changes when a file is added to it.
        const auto folder = folder_of_world(source_.path()) / world::translations_folder;
        stamps_[folder] = server::stamp_of(folder);
        for (const auto& [name, extent] : source_.translations()) {
            const auto file = folder_of_world(source_.path()) / name;
            stamps_[file] = server::stamp_of(file);
        }
    }
    for (const world::TranslationReport& report :
         world::add_translations(std::get<world::World>(contents_), std::move(bytes),
                                 server::read_translations(source_.translations()))) {
        for (const auto& [place, message] : report.faults) {
            warnings_.push_back(world::Problem{place, "Warning: " + message}.to_string(
                source_.name_of(report.file)));
        }
    }
}

const std::string& LoadedWorld::identity() const {
    return std::visit([](const auto& held) -> const std::string& { return held.identity; },
                      contents_);
}

void LoadedWorld::keep_identity(std::string identity) {
    std::get<world::World>(contents_).identity = std::move(identity);
}

server::Stamps LoadedWorld::stamps() const {
    server::Stamps stamps = stamps_;
    if (const auto* world = native_world(); world != nullptr && !source_.is_archive()) {
        const std::filesystem::path folder = folder_of_world(source_.path());
        for (const auto& [name, use] : world->assets) {
            stamps.try_emplace(folder / name, server::stamp_of(folder / name));
        }
    }
    return stamps;
}

server::AssetStore LoadedWorld::assets() const {
    const auto* world = native_world();
    return world != nullptr ? source_.assets_of(*world)
                            : assets_of(std::get<story::Story>(contents_));
}

std::vector<std::string> LoadedWorld::warnings_about(const server::AssetStore& assets) const {
    std::vector<std::string> lines = warnings_;
    for (const auto& [place, message] : assets.problems()) {
        lines.push_back(
            world::Problem{place, "Warning: " + message}.to_string(source_.file_name()));
    }
    return lines;
}

std::unique_ptr<world::Game> LoadedWorld::hosted_game(const std::string& rooms,
                                                      bool among_friends) const {
    std::random_device chance;
    if (const auto* story = std::get_if<story::Story>(&contents_)) {
        return std::make_unique<story::StoryGame>(
            *story,
            story::StoryGame::Options{title_from(source_.file_name()), chance(), rooms_by(rooms)});
    }
    if (!rooms.empty()) {
        throw WrongCall("--rooms goes with an Inform story.");
    }
    return std::make_unique<world::NativeGame>(
        std::get<world::World>(contents_),
        world::NativeGame::Options{
            .seed = chance(), .among_friends = among_friends, .yields = true});
}

server::GameInfo LoadedWorld::game_info() const {
    const auto* story = std::get_if<story::Story>(&contents_);
    return story != nullptr ? server::game_info_of(*story, title_from(source_.file_name()))
                            : server::game_info_of(std::get<world::World>(contents_));
}

std::unique_ptr<world::Game> LoadedWorld::solo_game(
    unsigned seed, const std::function<void(std::int64_t)>& on_wait) const {
    if (const auto* story = std::get_if<story::Story>(&contents_)) {
        return std::make_unique<story::StoryGame>(
            *story, story::StoryGame::Options{title_from(source_.file_name()), seed});
    }
    return std::make_unique<world::NativeGame>(
        std::get<world::World>(contents_),
        world::NativeGame::Options{
            .seed = seed, .waits_move_clock = !on_wait, .on_wait = on_wait, .among_friends = true});
}

server::AssetStore assets_of(const story::Story& story) {
    server::AssetStore assets;
    for (const auto& [number, picture] : story.blorb.pictures) {
        assets.add(picture.name, picture.bytes, Medium::image);
    }
    for (const auto& [number, sound] : story.blorb.sounds) {
        assets.add(sound.name, sound.bytes, Medium::sound);
    }
    return assets;
}

std::string describe_counts(const world::TranslationReport& report) {
    std::string text = fmt::format("{} of {} texts translated", report.translated, report.texts());
    for (const auto& [count, word] : {std::pair(report.missing, "missing"),
                                      {report.fuzzy, "fuzzy"},
                                      {report.broken, "broken"}}) {
        text += count == 0 ? "" : fmt::format(", {} {}", count, word);
    }
    return text + '.';
}

}  // namespace stanze::cli
