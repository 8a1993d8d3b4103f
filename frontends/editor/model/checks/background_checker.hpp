#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include "frontends/editor/model/checks/inspections.hpp"
#include "frontends/editor/model/checks/puzzles.hpp"
#include "frontends/editor/model/text/json_file.hpp"
#include "world/proof/proof.hpp"

namespace stanze::editor {

struct Finding {
    JsonPath path;
    std::string message;
    bool is_warning = false;
    std::string elsewhere;  // It is in another file, at a place such as "translations/es.po:12".
};

// Findings are what `stanze check` would say of one state of a world.
struct Findings {
    Json root;
    std::vector<Finding> problems;              // Faults come first.
    std::shared_ptr<const world::World> world;  // It is null if there are faults.
    std::vector<Puzzle> puzzles;
    std::vector<JsonPath> paths_of_puzzles;
    std::optional<world::Proof> proof;  // It is set once the proof is done.
    std::shared_ptr<const world::Document>
        document;  // The places in the world and the proof are in it.

    std::size_t count_faults() const;
    JsonPath path_at(world::SourcePosition place) const;
};

// Finds all but the proof.
Findings check_world(const JsonFile& json_file, const std::filesystem::path& folder,
                     Inspections& inspections);

inline Findings check_world(const JsonFile& json_file, const std::filesystem::path& folder) {
    Inspections none;
    return check_world(json_file, folder, none);
}

// This checks and proves a world on a thread of its own, and drops that work for a newer state.
class BackgroundChecker {
public:
    explicit BackgroundChecker(std::filesystem::path folder);

    void submit(JsonFile json_file);

    // The result is never null, but may be of an earlier state.
    std::shared_ptr<const Findings> findings() const;

private:
    void work(const std::stop_token& stop);
    void publish(Findings findings);
    bool has_newer() const;

    std::filesystem::path folder_;
    Inspections inspections_;  // Only the thread uses them.
    mutable std::mutex mutex_;
    std::condition_variable_any news_;
    std::optional<JsonFile> next_;
    std::shared_ptr<const Findings> findings_ = std::make_shared<Findings>();
    std::jthread thread_;
};

}  // namespace stanze::editor
