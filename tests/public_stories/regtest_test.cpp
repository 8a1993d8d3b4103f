// Runs the scripts of Andrew Plotkin's RegTest format that come with the conformance stories.
#include <array>
#include <optional>
#include <regex>
#include <set>

#include <fmt/core.h>

#include "tests/public_stories/folder.hpp"
#include "tests/story/reader.hpp"
#include "tests/support/catch.hpp"
#include "world/story/glk/keys.hpp"

namespace stanze::tests {
namespace {

namespace glk = story::glk;

// A picture or a rectangle, as the words "key=value" that the scripts know it by.
using Shape = std::set<std::string>;

Shape shape_in(std::string text) {
    std::erase_if(text, [](char c) { return c == '\'' || c == '{' || c == '}'; });
    std::ranges::replace(text, ':', '=');
    Shape shape;
    for (const std::string_view word : text::split(text, ' ')) {
        if (word.find('=') != std::string_view::npos) {
            shape.emplace(word);
        }
    }
    return shape;
}

Shape shape_of(const glk::Mark& mark) {
    return shape_in(fmt::format("{} x={} y={} width={} height={}",
                                mark.image ? fmt::format("special=image image={}", *mark.image)
                                           : fmt::format("special=fill color=#{:06X}", mark.colour),
                                mark.at.x, mark.at.y, mark.size.x, mark.size.y));
}

Shape shape_of(const glk::Illustration& drawn, Point original) {
    constexpr std::array alignments{"",           "inlineup",   "inlinedown", "inlinecenter",
                                    "marginleft", "marginright"};
    const auto share = [](story::Word fraction) { return fraction / 65536.0; };
    const bool has_ratio = drawn.rule % 4 == 3;
    const std::string width =
        has_ratio
            ? fmt::format("widthratio={}",
                          share(drawn.max_width != 0 ? std::min(drawn.width, drawn.max_width)
                                                     : drawn.width))
            : fmt::format("width={}",
                          drawn.rule % 4 == 1 ? static_cast<story::Word>(original.x) : drawn.width);
    const std::string height =
        drawn.rule / 4 == 3
            ? fmt::format("aspectwidth={} aspectheight={}", original.x,
                          original.y * share(drawn.height))
            : fmt::format("height={}", drawn.rule / 4 == 1 ? static_cast<story::Word>(original.y)
                                                           : drawn.height);
    return shape_in(fmt::format(
        "image={} alignment={} {} {} winmaxwidth={}", drawn.image, alignments.at(drawn.alignment),
        width, height,
        has_ratio || drawn.max_width == 0 ? "null" : fmt::format("{}", share(drawn.max_width))));
}

std::wstring wide(const std::string& text) {
    const std::u32string characters = text::decode(text);
    return {characters.begin(), characters.end()};
}

story::Word key_in(const std::string& name) {
    if (name.empty() || name == "escape") {
        return name.empty() ? glk::keys::enter : glk::keys::escape;
    }
    return name.starts_with("0x") ? static_cast<story::Word>(std::stoul(name, nullptr, 16))
                                  : text::decode(name).front();
}

class Session {
public:
    explicit Session(const std::string& bytes) : reader_(bytes, 50'000) { note(reader_.opening); }

    void send(const std::string& line) {
        std::smatch parts;
        if (!std::regex_match(line, parts, std::regex(R"(\{(\w+)\} *((\S*) *(\S*)))"))) {
            return note(reader_.type(line));
        }
        const auto number = [&](std::size_t part) {
            return static_cast<story::Word>(std::stoul(parts[part]));
        };
        if (parts[1] == "char") {
            note(reader_.press(key_in(parts[2])));
        } else if (parts[1] == "timer") {
            note(reader_.fire_timer());
        } else if (parts[1] == "hyperlink") {
            note(reader_.after(reader_.glk().follow(number(3))));
        } else if (parts[1] == "mouse") {
            note(reader_.after(reader_.glk().click(number(3), number(4))));
        } else if (parts[1] == "refresh") {
            refresh();
        } else {
            REQUIRE(parts[1] == "arrange");  // Our screen never changes its size.
            text_.clear();
        }
    }

    bool shows(std::string check) {
        const auto take = [&](std::string_view mark) {
            const bool is_there = check.starts_with(mark);
            check = text::trimmed(check.substr(is_there ? mark.size() : 0));
            return is_there;
        };
        const auto has_shape = [&](const std::vector<Shape>& shapes) {
            return std::ranges::any_of(shapes, [&](const Shape& shape) {
                return std::ranges::includes(shape, shape_in(check));
            });
        };
        if (take("{graphics}")) {
            return has_shape(painted_);
        }
        if (check.starts_with("{image=")) {
            return has_shape(pictures_);
        }
        if (take("{hyperlink=")) {
            const std::u32string words = text::decode(check.substr(check.find("} ") + 2));
            return std::ranges::any_of(reader_.output.runs, [&](const glk::TextRun& run) {
                return run.link == std::stoul(check) &&
                       run.text.find(words) != std::u32string::npos;
            });
        }
        const std::string shown = take("{status}") ? reader_.status() : text_;
        return take("/") ? std::regex_search(wide(shown), std::wregex(wide(check)))
                         : shown.find(check) != std::string::npos;
    }

    const std::string& text() const { return text_; }

private:
    const glk::Window& graphics() {
        static const glk::Window none;
        for (const auto& [id, window] : reader_.glk().layout.windows) {
            if (window.type == glk::WindowType::graphics) {
                return window;
            }
        }
        return none;
    }

    void note(std::string text) {
        text_ = std::move(text);
        pictures_.clear();
        for (const glk::Illustration& drawn : reader_.output.illustrations) {
            pictures_.push_back(
                shape_of(drawn, reader_.glk().resources.pictures.at(drawn.image).size));
        }
        if (reader_.output.has_cleared) {
            all_text_.clear();
            all_pictures_.clear();
        }
        all_text_ += text_;
        all_pictures_.insert(all_pictures_.end(), pictures_.begin(), pictures_.end());
        note_painting();
    }

    // We keep what a window shows, where the scripts expect what has been done to it.
    void note_painting() {
        const glk::Window before = std::exchange(window_, graphics());
        painted_.clear();
        for (const glk::Mark& mark : window_.marks) {
            if (mark.size == window_.pixels || std::ranges::count(before.marks, mark) == 0) {
                painted_.push_back(shape_of(mark));
            }
        }
        if (window_.background != before.background) {
            painted_.push_back(
                shape_in(fmt::format("special=setcolor color=#{:06X}", window_.background)));
        }
    }

    void refresh() {
        text_ = all_text_;
        pictures_ = all_pictures_;
        window_ = {};
        note_painting();
    }

    Reader reader_;
    std::string text_;
    std::string all_text_;
    std::vector<Shape> pictures_;
    std::vector<Shape> all_pictures_;
    std::vector<Shape> painted_;
    glk::Window window_;
};

std::filesystem::path story_in(std::string_view line, const std::filesystem::path& script) {
    const std::filesystem::path name = text::trimmed(line.substr(line.find(':') + 1));
    return script.parent_path() / name.filename();
}

bool lacks_a_story(const std::filesystem::path& script) {
    const std::string source = file_bytes(script);
    for (const std::string_view line : text::split(source, '\n')) {
        if (line.starts_with("** game:") && !std::filesystem::exists(story_in(line, script))) {
            std::cout << "Missing: " << story_in(line, script) << '\n';
            return true;
        }
    }
    return false;
}

void run_script(const std::filesystem::path& script) {
    const std::string source = file_bytes(script);
    std::string story;
    std::optional<Session> session;
    int number = 0;
    for (const std::string_view raw : text::split(source, '\n')) {
        const std::string line(text::trimmed(raw));
        CAPTURE(script, ++number, line);
        if (line.starts_with("** game:")) {
            story = file_bytes(story_in(line, script));
        } else if (line.empty() || line.starts_with('#') || line.starts_with("**")) {
            continue;
        } else if (line.starts_with('*')) {
            session.emplace(story);
        } else if (session && line.starts_with('>')) {
            session->send(std::string(text::trimmed(line.substr(1))));
        } else if (session) {
            CAPTURE(session->text());
            const bool is_inverted = line.starts_with('!');
            CHECK(session->shows(line.substr(is_inverted ? 1 : 0)) != is_inverted);
        }
    }
}

}  // namespace

TEST_CASE("every RegTest script passes") {
    auto scripts = public_files({".regtest"});
    if (std::erase_if(scripts, lacks_a_story) > 0 && scripts.empty()) {
        report_as_skipped();
    }
    for (const auto& script : scripts) {
        DYNAMIC_SECTION(script) {
            run_script(script);
        }
    }
}

}  // namespace stanze::tests
