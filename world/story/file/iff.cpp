#include "world/story/file/iff.hpp"

#include <algorithm>

#include "world/story/base/bytes.hpp"

namespace stanze::story::iff {
namespace {

constexpr std::size_t name_bytes = 4;

void append(std::string& bytes, const Chunk& chunk) {
    bytes += chunk.name;
    append_number<4>(bytes, static_cast<Word>(chunk.data.size()));
    bytes += chunk.data;
    bytes.append(chunk.data.size() % 2, '\0');
}

}  // namespace

bool is_form(std::string_view bytes, std::string_view kind) {
    return bytes.starts_with("FORM") && bytes.size() >= chunk_header_bytes &&
           bytes.substr(chunk_header_bytes).starts_with(kind);
}

Chunk chunk_at(std::string_view bytes, std::size_t offset) {
    ByteReader reader(bytes);
    reader.take(offset);
    const std::string_view name = reader.take(name_bytes);
    return {name, reader.take(reader.number<4>())};
}

Chunks read(std::string_view form) {
    const std::string_view body = chunk_at(form, 0).data;
    Chunks chunks;
    for (std::size_t offset = name_bytes; offset + chunk_header_bytes <= body.size();) {
        const Chunk chunk = chunk_at(body, offset);
        offset += chunk_header_bytes + chunk.data.size() + (chunk.data.size() % 2);
        if (!chunk.data.empty()) {
            chunks.push_back(chunk);
        }
    }
    return chunks;
}

std::optional<std::string_view> find(const Chunks& chunks, std::string_view name) {
    const auto found = std::ranges::find(chunks, name, &Chunk::name);
    return found == chunks.end() ? std::nullopt : std::optional(found->data);
}

std::string write(std::string_view kind, const Chunks& chunks) {
    std::string body(kind);
    for (const Chunk& chunk : chunks) {
        append(body, chunk);
    }
    std::string form;
    append(form, {"FORM", body});
    return form;
}

}  // namespace stanze::story::iff
