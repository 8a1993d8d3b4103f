#include "agents/client/asset_fetcher.hpp"
#include "agents/runtime/files.hpp"
#include "agents/runtime/manual_scheduler.hpp"
#include "agents/runtime/secrets.hpp"
#include "schema/limits.hpp"
#include "server/assets/asset_service.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace stanze::tests {
namespace {

using namespace std::chrono_literals;
using Catch::Contains;

std::string drawing(std::size_t padding = 0) {
    return R"(<svg width="10" height="10">)" + std::string(padding, ' ') + "</svg>";
}

struct AssetPost {
    AssetPost() { agents::make_private_folder(folder / "world"); }

    void put(const char* file, const std::string& bytes) const {
        agents::replace_file(folder / "world" / file, bytes);
    }

    server::AssetStore store_naming(const std::string& file) const {
        return {folder / "world",
                world_from(R"({"format": 1, "title": "T", "start": "a", "rooms": {"a": {"name": "A",
            "scene": {"background": [{"image": ")" +
                           file + R"("}]}}}})")};
    }

    // Every third answer is lost. Returns the file, and how many requests it took.
    std::pair<Result<std::string>, int> fetch(const server::AssetStore& store,
                                              const std::string& file) {
        server::AssetService desk(scheduler, store);
        int requests = 0;
        std::optional<agents::AssetFetcher> fetcher;
        const auto send = [&](const Fetch& piece) {
            if (const auto answer = desk.answer("ada", piece); answer && ++requests % 3 != 0) {
                scheduler.post([&, answer] { fetcher->on_update(*answer); });
            }
        };
        fetcher.emplace(scheduler, send, folder / "cache").on_update({.welcome = Welcome{}});
        fetcher->bytes_of(file);
        scheduler.advance(1min);
        fetcher->bytes_of(file);
        scheduler.advance(1min);
        return {fetcher->bytes_of(file).value_or(fail("never came")), requests};
    }

    agents::TemporaryFolder folder;
    agents::ManualScheduler scheduler;
};

TEST_CASE_METHOD(AssetPost, "an asset comes in chunks through losses, and then from the cache") {
    const std::string bytes = drawing(5 * limits::asset_chunk_bytes);
    put("a.svg", bytes);
    const auto store = store_naming("a.svg");
    CHECK(fetch(store, "a.svg").first == bytes);
    CHECK(fetch(store, "a.svg") == std::pair(Result<std::string>(bytes), 1));
    agents::replace_file(folder / "cache" / agents::hash_of(bytes), "spoilt");
    CHECK(fetch(store, "a.svg").first == bytes);
}

TEST_CASE_METHOD(AssetPost, "only what the world names is served, and only as it was") {
    put("a.svg", drawing());
    put("secret.svg", drawing(1));
    const auto store = store_naming("a.svg");
    CHECK(store.read({agents::hash_of(drawing(1))}).base64.empty());
    CHECK(store.read({"secret.svg"}).base64.empty());
    put("a.svg", drawing(2));
    CHECK(fetch(store, "a.svg").first.error() == "has changed on the server");
}

TEST_CASE_METHOD(AssetPost, "a file that cannot be served is a warning that names the cause") {
    agents::replace_file(folder / "outside.svg", drawing());
    std::filesystem::create_symlink(folder / "outside.svg", folder / "world" / "link.svg");
    put("text.png", "Dear diary");
    put("cut.svg", "<svg><path d=");
    put("vast.svg", R"(<svg width="90000" height="10"></svg>)");
    put("boxed.svg", "<svg viewBox='0 0 10 9e4' stroke-width='1'></svg>");
    put("inches.svg", R"(<svg width="100in" height="1in"></svg>)");
    put("heavy.svg", drawing());
    std::filesystem::resize_file(folder / "world" / "heavy.svg", limits::asset_bytes + 1);
    const auto [file, cause] = GENERATE(table<std::string, std::string>({
        {"../outside.svg", "outside the world's folder"},
        {"link.svg", "outside the world's folder"},
        {"absent.svg", "is missing"},
        {"text.png", "is not a PNG"},
        {"cut.svg", "cut short"},
        {"vast.svg", "pixels a side"},
        {"boxed.svg", "pixels a side"},
        {"inches.svg", "pixels a side"},
        {"heavy.svg", "32 MiB"},
    }));
    const auto store = store_naming(file);
    REQUIRE(store.problems().size() == 1);
    CHECK_THAT(store.problems()[0].message, Contains(file) && Contains(cause));
    CHECK(fetch(store, file).first.error() == "is missing or broken on the server");
}

}  // namespace
}  // namespace stanze::tests
