#include "agents/client/asset_fetcher.hpp"

#include <algorithm>
#include <cctype>

#include "agents/runtime/files.hpp"
#include "agents/runtime/secrets.hpp"
#include "schema/limits.hpp"
#include "schema/text/base64.hpp"

namespace stanze::agents {
namespace {

constexpr auto patience = std::chrono::seconds(2);
constexpr auto pause_between_chunks =
    std::chrono::milliseconds(1100) / limits::asset_chunks_per_second;
constexpr std::uint64_t most_bytes_in_advance = 256 * limits::mebibyte;

// Its hash becomes a file's name.
bool can_be_fetched(const AssetEntry& entry) {
    return entry.size <= limits::asset_bytes && entry.hash.size() == hash_of("").size() &&
           std::ranges::all_of(entry.hash, [](unsigned char c) {
               return std::isalnum(c) != 0 || c == '-' || c == '_';
           });
}

}  // namespace

AssetFetcher::AssetFetcher(Scheduler& scheduler, Sender send, std::filesystem::path cache)
    : scheduler_(scheduler), send_(std::move(send)), cache_(std::move(cache)) {}

void AssetFetcher::on_update(const Update& update) {
    // A new view may name files that the old catalogue lacks, and a welcome will follow.
    wants_catalogue_ = wants_catalogue_ || update.again;
    if (update.welcome) {
        wants_catalogue_ = true;  // The world may have been edited meanwhile.
        ask();
    } else if (update.catalogue && wants_catalogue_) {
        plan(*update.catalogue);
        ask_soon();
    } else if (update.chunk) {
        take(*update.chunk);
    }
}

void AssetFetcher::plan(const Catalogue& catalogue) {
    catalogue_ = catalogue;
    wants_catalogue_ = false;
    entries_.clear();
    waiting_.clear();
    uncached_.clear();
    ++arrivals_;
    std::uint64_t total = 0;
    std::error_code unreadable;
    for (const AssetEntry& entry : catalogue.assets) {
        if (!can_be_fetched(entry)) {
            continue;
        }
        entries_[entry.file] = entry;
        total += entry.size;
        if (total <= most_bytes_in_advance &&
            !std::filesystem::exists(cache_ / entry.hash, unreadable)) {
            waiting_.push_back(entry);
        }
    }
}

std::optional<Result<std::string>> AssetFetcher::bytes_of(const std::string& file) {
    if (!entries_.contains(file)) {
        return catalogue_ && !wants_catalogue_
                   ? std::optional<Result<std::string>>(fail("is missing or broken on the server"))
                   : std::nullopt;
    }
    const AssetEntry& entry = entries_.at(file);
    if (const auto known = uncached_.find(entry.hash); known != uncached_.end()) {
        return known->second;
    }
    try {
        if (std::string bytes = read_file(cache_ / entry.hash, limits::asset_bytes);
            hash_of(bytes) == entry.hash) {
            return bytes;
        }
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): it is fetched below.
    }
    if (waiting_.empty()) {
        ask_soon();
    }
    std::erase_if(waiting_, [&](const AssetEntry& other) { return other.hash == entry.hash; });
    waiting_.push_front(entry);
    return std::nullopt;
}

std::optional<double> AssetFetcher::progress() const {
    std::uint64_t left = 0;
    for (const AssetEntry& entry : waiting_) {
        left += entry.size - (partial_.contains(entry.hash) ? partial_.at(entry.hash).size() : 0);
    }
    return left == 0 ? std::nullopt
                     : std::optional(static_cast<double>(received_) /
                                     static_cast<double>(received_ + left));
}

void AssetFetcher::take(const Chunk& chunk) {
    const auto entry = std::ranges::find(waiting_, chunk.hash, &AssetEntry::hash);
    if (entry == waiting_.end() || chunk.offset != partial_[chunk.hash].size()) {
        return;
    }
    const std::string bytes = text::from_base64(chunk.base64).value_or("");
    received_ += bytes.size();
    partial_[chunk.hash] += bytes;
    if (partial_[chunk.hash].size() >= entry->size || bytes.empty()) {
        keep(*entry);
        std::erase_if(waiting_, [&](const AssetEntry& other) { return other.hash == chunk.hash; });
    }
    ask_soon();
}

void AssetFetcher::keep(const AssetEntry& entry) {
    std::string bytes = std::move(partial_.extract(entry.hash).mapped());
    ++arrivals_;
    if (hash_of(bytes) != entry.hash) {
        uncached_.insert_or_assign(entry.hash,
                                   Result<std::string>(fail("has changed on the server")));
        return;
    }
    try {
        make_private_folder(cache_);
        replace_file(cache_ / entry.hash, bytes);
    } catch (const Failure&) {
        uncached_.insert_or_assign(entry.hash, std::move(bytes));
    }
}

void AssetFetcher::ask_soon() {
    timer_ = scheduler_.after(pause_between_chunks, [this] { ask(); });
}

void AssetFetcher::ask() {
    if (wants_catalogue_ || !waiting_.empty()) {
        timer_ = scheduler_.after(patience, [this] { ask(); });
        send_(wants_catalogue_
                  ? Fetch{}
                  : Fetch{waiting_.front().hash, partial_[waiting_.front().hash].size()});
    }
}

}  // namespace stanze::agents
