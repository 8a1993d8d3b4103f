#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Blorb and Quetzal share this container: a FORM of some kind, which holds named chunks.
namespace stanze::story::iff {

inline constexpr std::size_t chunk_header_bytes = 8;

struct Chunk {
    std::string_view name;
    std::string_view data;
};

using Chunks = std::vector<Chunk>;

bool is_form(std::string_view bytes, std::string_view kind);

// Both throw a Fault if the bytes end too soon.
Chunk chunk_at(std::string_view bytes, std::size_t offset);
Chunks read(std::string_view form);

std::optional<std::string_view> find(const Chunks& chunks, std::string_view name);
std::string write(std::string_view kind, const Chunks& chunks);

}  // namespace stanze::story::iff
