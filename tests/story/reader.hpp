#pragma once

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>

#include "schema/text/text.hpp"
#include "world/story/glk/unicode.hpp"
#include "world/story/machine/machine.hpp"
#include "world/story/story.hpp"

namespace stanze::tests {

inline std::string file_bytes(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw Failure(path + " cannot be read");
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

// One of tests/story/stories, as the build has compiled it: "zobjects.z5".
inline std::string compiled(const std::string& name) {
    return file_bytes(std::string(STANZE_COMPILED_STORIES) + '/' + name);
}

inline story::Story loaded(std::string bytes) {
    return story::load_story(std::move(bytes))
        .or_else([](const std::string& error) { throw Failure(error); })
        .value();
}

// Plays a story on its bare machine. Between any two slices the copy is taken out and loaded into
// another machine, so whatever a snapshot leaves out shows in every test. A Fault comes through.
class Reader {
public:
    explicit Reader(std::string bytes, std::int64_t slice = 5000)
        : story_(loaded(std::move(bytes))),
          machine_(story_.make_machine()),
          other_(story_.make_machine()),
          slice_(slice) {
        machine_->start({}, 1);
        opening = run();
    }

    // Each returns what the story printed before it waited again.
    std::string type(std::string_view line) { return after(glk().type(text::decode(line))); }
    std::string press(story::Word key) { return after(glk().press(key)); }
    std::string name_file(std::string name) { return after(glk().name_file(std::move(name))); }
    std::string fire_timer() { return after(glk().fire_timer()); }

    std::string after(bool was_awaited) {
        if (!was_awaited) {
            throw Failure("The story does not wait for that");
        }
        return run();
    }

    // The rows of the status line or upper window, with a newline after each.
    std::string status() {
        std::string rows;
        for (const std::u32string& row : glk().layout.panel_rows()) {
            rows += text::encode(row) + '\n';
        }
        return rows;
    }

    story::glk::Glk& glk() { return machine_->glk(); }
    story::Machine& machine() { return *machine_; }

    std::string opening;
    story::glk::Output output;  // Of the last step.

private:
    std::string run() {
        output = {};
        std::u32string printed;
        for (std::int64_t done = 0; glk().is_running();) {
            done += machine_->run(slice_);
            if (done > limits::story_turn_instructions) {
                throw Failure("The turn does not end");
            }
            const story::glk::Output& part = glk().layout.output;
            for (const story::glk::TextRun& run : part.runs) {
                std::ranges::transform(run.text, std::back_inserter(printed),
                                       story::glk::as_scalar);
                output.runs.push_back(run);
            }
            std::ranges::copy(part.illustrations, std::back_inserter(output.illustrations));
            std::ranges::copy(part.sounds, std::back_inserter(output.sounds));
            output.has_cleared = output.has_cleared || part.has_cleared;
            other_->load(machine_->copy());
            std::swap(machine_, other_);
        }
        return text::encode(printed);
    }

    story::Story story_;
    std::unique_ptr<story::Machine> machine_;
    std::unique_ptr<story::Machine> other_;
    std::int64_t slice_;
};

}  // namespace stanze::tests
