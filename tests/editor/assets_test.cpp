#include "agents/runtime/files.hpp"
#include "frontends/editor/model/checks/background_checker.hpp"
#include "schema/protocol/drawings.hpp"
#include "tests/editor/support.hpp"

namespace stanze::editor {
namespace {

using Catch::Contains;

std::string drawing_with(const std::string& inside) {
    return R"(<?xml version="1.0"?><svg width="9" height="9">)" + inside + "</svg>";
}

TEST_CASE("a drawing's remark names each part that the window leaves out") {
    const auto [inside, part] = GENERATE(table<std::string, std::string>(
        {{"<g><text x='1'><tspan>Hi</tspan></text></g>", "text"},
         {"<defs><path id='a'/></defs><use href='#a'/>", "clones"},
         {"<image href='a.png'/>", "embedded images"},
         {"<rect fill='url(#p)'/><defs><pattern id='p'/></defs>", "patterns"},
         {"<g data-a='>' clip-path = \"url(#c)\"/>", "clipping"},
         {"<rect style='fill:red; filter: url(#b)'/>", "filters"},
         {"<rect mask='url(#m)'/>", "masks"},
         {"<rect fill='orange'/>", "colours"},
         {"<defs><stop stop-color='#ff000080'/></defs>", "colours"},
         {"<style>rect{fill:red}</style>", "style rules"},
         {"<style><![CDATA[.a{fill:red}]]></style>", "CDATA"},
         {"<rect><animate attributeName='x'/></rect>", "animation"}}));
    CHECK_THAT(remark_on_drawing(drawing_with(inside)), Contains(part));
}

TEST_CASE("what is drawn, or shown by no program, gets no remark") {
    CHECK(remark_on_drawing(drawing_with(R"svg(<!-- <use/> --><title>text</title>
        <defs><style>.a, .b{fill:#abc;}</style><pattern id="p"><image/></pattern><linearGradient id="g"/></defs>
        <sodipodi:namedview fill="pink"/><g style="display:none"><text>Draft</text></g><text> </text>
        <path class="a" fill="url(#g)" stroke="rgb(1, 2, 3)" style="marker:none;visibility:visible"/>)svg"))
              .empty());
    for (const auto& file : std::filesystem::recursive_directory_iterator("examples")) {
        if (file.path().extension() == ".svg") {
            CAPTURE(file.path());
            CHECK(remark_on_drawing(agents::read_file(file.path())).empty());
        }
    }
}

TEST_CASE("a drawing that is cut off anywhere is read to its end") {
    const std::string whole =
        drawing_with("<style>.a{fill:red}</style><!-- a --><g a='1'><![CDATA[x]]></g></g><use/>");
    for (std::size_t size = 0; size < whole.find("<use"); ++size) {
        CHECK_THAT(remark_on_drawing(whole.substr(0, size)), !Contains("clones"));
    }
}

TEST_CASE("an edit reads no asset again, and a changed file is noticed") {
    const agents::TemporaryFolder folder;
    agents::replace_file(folder / "a.svg", drawing_with("<rect/>"));
    Json root = put(starter(), {"things", "key", "image"}, Json::of("a.svg"));
    Inspections inspections;
    const auto problems = [&] {
        return check_world({.root = root}, folder / ".", inspections).problems;
    };
    CHECK(problems().empty());
    root = put(root, {"title"}, Json::of("Another"));
    CHECK(problems().empty());
    CHECK(inspections.count_files_read() == 1);

    agents::replace_file(folder / "a.svg", drawing_with("<text>Key</text>"));
    const Finding warning = problems().at(0);
    CHECK((warning.is_warning && warning.path == JsonPath{"things", "key", "image"}));
    CHECK_THAT(warning.message,
               Contains("\"a.svg\" has parts that the window will not draw: text."));
    std::filesystem::remove(folder / "a.svg");
    CHECK_THAT(problems().at(0).message, Contains("is missing"));
}

}  // namespace
}  // namespace stanze::editor
