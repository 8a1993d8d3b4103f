#pragma once

#include <string>
#include <vector>

#include "world/story/base/bytes.hpp"
#include "world/story/file/iff.hpp"

namespace stanze::tests {

// Enough of a PNG for its size to be read.
inline std::string png_of(story::Word width, story::Word height) {
    std::string bytes = "\x89PNG\r\n\x1A\n....IHDR";
    story::append_number<4>(bytes, width);
    story::append_number<4>(bytes, height);
    return bytes + ".....IEND....";
}

struct Packed {
    std::string usage;
    story::Word number;
    std::string kind;
    std::string bytes;
};

inline std::string blorb_of(const std::vector<Packed>& resources,
                            const story::iff::Chunks& more = {}) {
    std::string index;
    story::append_number<4>(index, static_cast<story::Word>(resources.size()));
    story::iff::Chunks chunks(1);
    std::size_t offset = 24 + (12 * resources.size());
    for (const auto& [usage, number, kind, bytes] : resources) {
        index += usage;
        story::append_number<4>(index, number);
        story::append_number<4>(index, static_cast<story::Word>(offset));
        offset += story::iff::chunk_header_bytes + bytes.size() + (bytes.size() % 2);
        chunks.push_back({kind, bytes});
    }
    chunks.front() = {"RIdx", index};
    chunks.insert(chunks.end(), more.begin(), more.end());
    return story::iff::write("IFRS", chunks);
}

// With a title, a cover, a picture that is described, a sound and a text.
inline std::string illustrated(const std::string& program) {
    using namespace std::string_view_literals;
    return blorb_of(
        {{"Exec", 0, program.starts_with("Glul") ? "GLUL" : "ZCOD", program},
         {"Pict", 1, "PNG ", png_of(120, 160)},
         {"Pict", 2, "PNG ", png_of(64, 48)},
         {"Snd ", 3, "OGGV", "OggS..."},
         {"Data", 1, "TEXT", "a resource"}},
        {{"Fspc", "\0\0\0\1"sv},
         {"RDes", "\0\0\0\1Pict\0\0\0\2\0\0\0\5Hills"sv},
         {"IFmd", "<ifindex><story><title>Stairs &amp; Caf&#233;s</title><br></story>"}});
}

}  // namespace stanze::tests
