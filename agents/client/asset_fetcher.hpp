#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "agents/runtime/scheduler.hpp"
#include "schema/protocol/update.hpp"

namespace stanze::agents {

// Brings a world's assets into a cache on disk, where they are filed by hash. One chunk is under
// way at a time, so an answer to a command never waits behind more.
class AssetFetcher {
public:
    using Sender = std::function<void(const Fetch&)>;

    AssetFetcher(Scheduler& scheduler, Sender send, std::filesystem::path cache);

    void on_update(const Update& update);

    // Returns nothing while the file is on its way, and fetches it next. An error says why it will
    // not come.
    std::optional<Result<std::string>> bytes_of(const std::string& file);

    const std::optional<Catalogue>& catalogue() const { return catalogue_; }

    // Returns a share from 0 to 1, or nothing if no file is on its way.
    std::optional<double> progress() const;

    // The count rises whenever bytes_of or catalogue may have a new answer.
    unsigned arrivals() const { return arrivals_; }

private:
    void plan(const Catalogue& catalogue);
    void take(const Chunk& chunk);
    void keep(const AssetEntry& entry);
    void ask();
    void ask_soon();

    Scheduler& scheduler_;
    Sender send_;
    std::filesystem::path cache_;
    std::optional<Catalogue> catalogue_;
    bool wants_catalogue_ = false;
    std::map<std::string, AssetEntry> entries_;
    std::deque<AssetEntry> waiting_;
    std::map<std::string, std::string> partial_;  // The key is the hash, here and below.
    // These files failed, or the disk would not take them.
    std::map<std::string, Result<std::string>> uncached_;
    std::uint64_t received_ = 0;
    unsigned arrivals_ = 0;
    Timer timer_;
};

}  // namespace stanze::agents
