#include "world/story/glulx/save_file.hpp"

#include "schema/limits.hpp"
#include "world/story/file/iff.hpp"
#include "world/story/file/quetzal.hpp"
#include "world/story/machine/fault.hpp"

namespace stanze::story::glulx {
namespace {

constexpr std::size_t identifying_bytes = 128;

std::string read_ram(const Header& story, const iff::Chunks& chunks) {
    const auto compressed = iff::find(chunks, "CMem");
    ByteReader reader(compressed.value_or(iff::find(chunks, "UMem").value_or("")));
    const Word size = reader.number<4>();
    if (size < story.memory_size || size > limits::story_memory_bytes || size % page_bytes != 0) {
        throw Fault("has a save with an impossible memory");
    }
    return compressed ? quetzal::expand(reader.rest(), story.image.substr(story.ram_start),
                                        size - story.ram_start)
                      : std::string(reader.take(size - story.ram_start));
}

}  // namespace

std::string write_save(const Header& story, const SaveFile& save) {
    std::string memory;
    append_number<4>(memory, story.ram_start + static_cast<Word>(save.ram.size()));
    memory += quetzal::compress(save.ram, story.image.substr(story.ram_start));
    std::string stack;
    for (const Word word : save.stack) {
        append_number<4>(stack, word);
    }
    return iff::write(quetzal::form_kind, {{"IFhd", story.image.substr(0, identifying_bytes)},
                                           {"CMem", memory},
                                           {"MAll", save.heap.chunk()},
                                           {"Stks", stack}});
}

std::optional<SaveFile> read_save(const Header& story, std::string_view quetzal) {
    if (!iff::is_form(quetzal, quetzal::form_kind)) {
        return std::nullopt;
    }
    try {
        const iff::Chunks chunks = iff::read(quetzal);
        const std::string_view stack = iff::find(chunks, "Stks").value_or("");
        if (iff::find(chunks, "IFhd") != story.image.substr(0, identifying_bytes) ||
            stack.empty() || stack.size() > story.stack_size) {
            return std::nullopt;
        }
        SaveFile save{read_ram(story, chunks)};
        for (ByteReader reader(stack); !reader.empty();) {
            save.stack.push_back(reader.number<4>());
        }
        if (const auto heap = iff::find(chunks, "MAll")) {
            save.heap = Heap::from_chunk(*heap, story.memory_size,
                                         story.ram_start + static_cast<Word>(save.ram.size()));
        }
        return save;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

}  // namespace stanze::story::glulx
