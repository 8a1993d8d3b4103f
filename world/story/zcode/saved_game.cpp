#include "world/story/zcode/saved_game.hpp"

#include "world/story/file/iff.hpp"
#include "world/story/file/quetzal.hpp"
#include "world/story/machine/fault.hpp"

namespace stanze::story::zcode {
namespace {

std::string_view original_of(const Header& header) {
    return header.image.substr(0, header.dynamic_bytes);
}

std::string memory_in(const iff::Chunks& chunks, const Header& header) {
    if (const auto compressed = iff::find(chunks, "CMem")) {
        return quetzal::expand(*compressed, original_of(header), header.dynamic_bytes);
    }
    return std::string(iff::find(chunks, "UMem").value_or(""));
}

}  // namespace

std::string write_save(const Header& header, const SavedGame& game) {
    std::string heading = header.identity;
    append_number<3>(heading, game.address);
    return iff::write(quetzal::form_kind,
                      {{"IFhd", heading},
                       {"CMem", quetzal::compress(game.memory, original_of(header))},
                       {"Stks", game.stack.to_quetzal()}});
}

std::optional<SavedGame> read_save(const Header& header, std::string_view bytes) {
    if (!iff::is_form(bytes, quetzal::form_kind)) {
        return std::nullopt;
    }
    try {
        const iff::Chunks chunks = iff::read(bytes);
        ByteReader heading(iff::find(chunks, "IFhd").value_or(""));
        if (heading.take(header.identity.size()) != header.identity) {
            return std::nullopt;
        }
        SavedGame game;
        game.address = heading.number<3>();
        game.memory = memory_in(chunks, header);
        game.stack = Stack::from_quetzal(iff::find(chunks, "Stks").value_or(""));
        if (game.memory.size() != header.dynamic_bytes || game.address >= header.image.size()) {
            return std::nullopt;
        }
        return game;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

}  // namespace stanze::story::zcode
