#include "frontends/editor/model/checks/background_checker.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "server/archives/translation_files.hpp"
#include "server/assets/asset_store.hpp"
#include "world/file/load.hpp"
#include "world/proof/warnings.hpp"

namespace stanze::editor {
namespace {

using namespace std::chrono_literals;

constexpr auto lull = 120ms;  // A drag is not checked sixty times a second.
constexpr auto patience = 60s;
constexpr std::size_t most_of_a_kind = 200;

// Nothing in a translation stops play, so even its faults are only warnings.
void add_warnings_of(const world::TranslationReport& report, Findings& findings) {
    for (const auto* problems : {&report.faults, &report.gaps}) {
        for (std::size_t index = 0; index < std::min(problems->size(), most_of_a_kind); ++index) {
            const world::Problem& problem = (*problems)[index];
            findings.problems.push_back(
                {.message = problem.message,
                 .is_warning = true,
                 .elsewhere = fmt::format("{}:{}", report.file, problem.place.line)});
        }
    }
}

}  // namespace

std::size_t Findings::count_faults() const {
    return static_cast<std::size_t>(std::ranges::count(problems, false, &Finding::is_warning));
}

JsonPath Findings::path_at(world::SourcePosition place) const {
    return document ? path_to(*document, place) : JsonPath{};
}

Findings check_world(const JsonFile& json_file, const std::filesystem::path& folder,
                     Inspections& inspections) {
    const std::string text = json_file.text();
    world::Draft draft = world::read_world(text);
    Findings findings{json_file.root};
    if (auto document = world::Document::parse(text)) {
        findings.document = std::make_shared<const world::Document>(std::move(*document));
    }
    const auto add = [&](const std::vector<world::Problem>& problems, bool are_warnings) {
        for (std::size_t index = 0; index < std::min(problems.size(), most_of_a_kind); ++index) {
            findings.problems.push_back(
                {findings.path_at(problems[index].place), problems[index].message, are_warnings});
        }
    };
    add(draft.faults, false);
    const auto inspect = [&](const server::Extent& file, Medium medium) {
        return inspections.of(file, medium);
    };
    add(server::AssetStore(folder, draft.world, inspect).problems(), true);
    add(world::warnings_about(draft.world), true);
    if (draft.faults.empty()) {
        for (const world::TranslationReport& report :
             world::add_translations(draft.world, text, server::translation_files_in(folder))) {
            add_warnings_of(report, findings);
        }
        findings.puzzles = puzzles_of(draft.world);
        for (const Puzzle& puzzle : findings.puzzles) {
            findings.paths_of_puzzles.push_back(puzzle.place == world::SourcePosition{}
                                                    ? JsonPath{"quests"}
                                                    : findings.path_at(puzzle.place));
        }
        findings.world = std::make_shared<world::World>(std::move(draft.world));
    }
    return findings;
}

BackgroundChecker::BackgroundChecker(std::filesystem::path folder)
    : folder_(std::move(folder)), thread_([this](const std::stop_token& stop) { work(stop); }) {}

void BackgroundChecker::submit(JsonFile json_file) {
    const std::scoped_lock lock(mutex_);
    next_ = std::move(json_file);
    news_.notify_one();
}

std::shared_ptr<const Findings> BackgroundChecker::findings() const {
    const std::scoped_lock lock(mutex_);
    return findings_;
}

void BackgroundChecker::publish(Findings findings) {
    auto shared = std::make_shared<const Findings>(std::move(findings));
    const std::scoped_lock lock(mutex_);
    findings_.swap(shared);
}

bool BackgroundChecker::has_newer() const {
    const std::scoped_lock lock(mutex_);
    return next_.has_value();
}

void BackgroundChecker::work(const std::stop_token& stop) {
    while (true) {
        std::unique_lock lock(mutex_);
        if (!news_.wait(lock, stop, [this] { return next_.has_value(); }) ||
            stop.stop_requested()) {
            return;
        }
        const JsonFile json_file = std::exchange(next_, std::nullopt).value_or(JsonFile{});
        lock.unlock();
        Findings findings = check_world(json_file, folder_, inspections_);
        publish(findings);
        lock.lock();
        news_.wait_for(lock, stop, lull, [] { return false; });
        lock.unlock();
        const auto deadline = std::chrono::steady_clock::now() + patience;
        const auto is_wanted = [&] { return !stop.stop_requested() && !has_newer(); };
        if (findings.world && is_wanted()) {
            findings.proof = world::prove(*findings.world, [&](std::string_view /*stage*/) {
                return is_wanted() && std::chrono::steady_clock::now() < deadline;
            });
        }
        if (is_wanted()) {
            publish(std::move(findings));
        }
    }
}

}  // namespace stanze::editor
