#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include "frontends/editor/model/checks/puzzles.hpp"
#include "frontends/editor/model/text/json_file.hpp"
#include "world/proof/proof.hpp"

namespace stanze::editor {

struct Finding {
    JsonPath path;
    std::string message;
    bool is_warning = false;
};

// Findings are what `stanze check` would say of one state of a world.
struct Findings {
    Json root;
    std::vector<Finding> problems;              // Faults come first.
    std::shared_ptr<const world::World> world;  // It is null if there are faults.
    std::vector<Puzzle> puzzles;
    std::vector<JsonPath> paths_of_puzzles;
    std::optional<world::Proof> proof;  // It is set once the proof is done.

    std::size_t count_faults() const;
};

// Finds all but the proof.
Findings check_world(const JsonFile& json_file, const std::filesystem::path& folder);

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
    mutable std::mutex mutex_;
    std::condition_variable_any news_;
    std::optional<JsonFile> next_;
    std::shared_ptr<const Findings> findings_ = std::make_shared<Findings>();
    std::jthread thread_;
};

}  // namespace stanze::editor
