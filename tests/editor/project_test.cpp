#include "frontends/editor/model/project.hpp"

#include "agents/runtime/files.hpp"
#include "schema/text/text.hpp"
#include "server/archives/archive.hpp"
#include "tests/editor/support.hpp"

namespace stanze::editor {
namespace {

namespace fs = std::filesystem;
using agents::read_file;
using Catch::Contains;

struct ProjectFolder {
    ProjectFolder() { agents::save_document(file, source); }
    Project open() const { return open(file.parent_path()); }
    Project open(const fs::path& world) const { return Project({world, folder / "workshop"}); }

    static void retitle(Project& project, const std::string& title) {
        project.edit("Change", put(project.root(), {"title"}, Json::of(title)));
        project.history().end_gesture();
    }

    agents::TemporaryFolder folder;
    fs::path file = folder / "game/world.json";
    std::string source = text::filled(read_file("examples/starter/world.json"), R"("format": 1,)",
                                      R"("format": 1, "id": "mine",)");
};

TEST_CASE_METHOD(ProjectFolder,
                 "an unchanged world is not rewritten, even after an edit and its reverse") {
    const auto long_ago = fs::last_write_time(file) - std::chrono::hours(1);
    fs::last_write_time(file, long_ago);
    Project project = open();
    project.save();
    retitle(project, "Other");
    retitle(project, "My World");
    project.save();
    CHECK(project.is_saved());
    CHECK((fs::last_write_time(file) == long_ago));
}

TEST_CASE_METHOD(ProjectFolder, "two new worlds of one name have different ids") {
    const Json one = open(folder / "one/castle").root();
    const Json other = open(folder / "other/castle").root();
    CHECK(one["title"] == other["title"]);
    CHECK(one["id"].text() != other["id"].text());
}

TEST_CASE_METHOD(ProjectFolder, "retitling a world with no id gives it one, in the same step") {
    agents::replace_file(file, written(erased(json_file_of(source).root, {"id"})));
    Project project = open();
    retitle(project, "Other");
    CHECK(project.root()["id"].text() == "My World");
    project.history().undo();
    CHECK(project.is_saved());
}

TEST_CASE_METHOD(ProjectFolder, "a save keeps a link and the file's permissions") {
    fs::permissions(file, fs::perms{0664});
    fs::create_symlink(file, folder / "link.json");
    Project project = open(folder / "link.json");
    retitle(project, "Other");
    project.save();
    CHECK(read_file(file) == source.replace(source.find("My World"), 8, "Other"));
    CHECK(fs::status(file).permissions() == fs::perms{0664});
}

TEST_CASE_METHOD(ProjectFolder, "unsaved work comes back after a crash, and can be undone") {
    Project before = open();
    retitle(before, "Unsaved");
    before.back_up();
    Project after = open();
    CHECK(after.root()["title"].text() == "Unsaved");
    CHECK_THAT(after.take_notices().at(0), Contains("unsaved work is back"));
    after.history().undo();
    after.back_up();
    CHECK(open().json_file().text() == source);
}

TEST_CASE_METHOD(ProjectFolder, "what another program wrote is taken up, or else kept beside") {
    Project project = open();
    agents::save_document(file, "// by hand\n" + source);
    project.reload_if_changed();
    CHECK(project.json_file().text() == "// by hand\n" + source);
    const std::string theirs = GENERATE(true, false) ? "// again\n" + source : "{ half typed";
    agents::save_document(file, theirs);
    if (theirs.starts_with('{')) {
        CHECK_THROWS_WITH(project.reload_if_changed(), Contains("world.json:1:3"));
    }
    retitle(project, "Ours");
    project.reload_if_changed();
    project.save();
    CHECK(read_file(file.parent_path() / "world-theirs.json") == theirs);
    CHECK_THAT(read_file(file), Contains("Ours"));
}

TEST_CASE_METHOD(ProjectFolder, "a change is noticed even if it keeps the file's size and time") {
    Project project = open();
    const auto time = fs::last_write_time(file);
    agents::save_document(file, source.replace(source.find("My World"), 8, "My Realm"));
    fs::last_write_time(file, time);
    project.reload_if_changed();
    CHECK(project.root()["title"].text() == "My Realm");
}

TEST_CASE_METHOD(ProjectFolder, "a backup that failed is made as soon as it can be") {
    Project project = open();
    retitle(project, "Unsaved");
    agents::save_document(folder / "workshop", "in the way");
    CHECK_THROWS_AS(project.back_up(), Failure);
    fs::remove(folder / "workshop");
    project.back_up();
    CHECK(open().root()["title"].text() == "Unsaved");
}

TEST_CASE_METHOD(ProjectFolder, "a world is open in one editor at a time, under any name") {
    fs::create_directory_symlink(file.parent_path(), folder / "link");
    const WorldLocation same(folder / "link", folder / "workshop");
    {
        const auto lock = WorldLocation(file, folder / "workshop").lock();
        CHECK_THROWS_WITH(same.lock(), Contains("is already open in an editor"));
        CHECK_NOTHROW(WorldLocation(folder / "other", folder / "workshop").lock());
    }
    CHECK_NOTHROW(same.lock());
}

TEST_CASE_METHOD(ProjectFolder, "a new world is sound, and is written only when it is saved") {
    Project project = open(folder / "Tide Mill");
    CHECK(project.root()["title"].text() == "Tide Mill");
    CHECK(faults_of(project.root()).empty());
    CHECK_FALSE(fs::exists(folder / "Tide Mill"));
    project.save();
    CHECK(read_file(folder / "Tide Mill/world.json") == project.json_file().text());
}

TEST_CASE_METHOD(ProjectFolder, "an import overwrites nothing, and refuses what is no picture") {
    Project project = open();
    const fs::path picture = folder / "a.svg";
    agents::save_document(picture, R"(<svg width="1" height="1"></svg>)");
    CHECK(project.import(picture) == "art/a.svg");
    CHECK(project.import(picture) == "art/a.svg");
    agents::save_document(picture, R"(<svg width="2" height="2"></svg>)");
    CHECK(project.import(picture) == "art/a-2.svg");
    agents::save_document(folder / "b.png", "words");
    CHECK_THROWS_WITH(project.import(folder / "b.png"), Contains("b.png is not"));
    CHECK(project.location().assets(Medium::image) ==
          std::vector<std::string>{"art/a-2.svg", "art/a.svg"});
}

TEST_CASE_METHOD(ProjectFolder, "an archive is edited in place, with all else that it holds") {
    const fs::path archive = folder / "game.stanze";
    agents::save_document(file.parent_path() / "notes.txt", "mine");
    server::pack_folder(file.parent_path(), archive);
    Project project = open(archive);
    project.import("frontends/graphical/stock/props/key.svg");
    CHECK_FALSE(project.is_saved());
    retitle(project, "Packed");
    project.save();
    const server::Archive packed(archive);
    CHECK(packed.files().at("notes.txt").read(0, 9) == "mine");
    CHECK(packed.files().contains("art/key.svg"));
    CHECK(open(archive).root()["title"].text() == "Packed");
}

}  // namespace
}  // namespace stanze::editor
