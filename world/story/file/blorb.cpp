#include "world/story/file/blorb.hpp"

#include <boost/property_tree/detail/rapidxml.hpp>
#include <fmt/core.h>

#include "schema/limits.hpp"
#include "schema/protocol/assets.hpp"
#include "schema/text/text.hpp"
#include "world/story/base/fault.hpp"
#include "world/story/file/iff.hpp"

namespace stanze::story {
namespace {

constexpr std::size_t longest_title_bytes = 200;
constexpr std::size_t longest_description_bytes = 2000;

Blorb::Resources* resources_for(Blorb& blorb, std::string_view usage) {
    if (usage == "Pict") {
        return &blorb.pictures;
    }
    if (usage == "Snd ") {
        return &blorb.sounds;
    }
    return usage == "Data" ? &blorb.data : nullptr;
}

// A FORM within the Blorb, such as an AIFF sound, is a file only with its header.
Resource resource_at(std::string_view bytes, Word offset) {
    const auto [kind, data] = iff::chunk_at(bytes, offset);
    return {kind,
            kind == "FORM" ? bytes.substr(offset, iff::chunk_header_bytes + data.size()) : data};
}

void read_index(Blorb& blorb, std::string_view bytes, std::string_view index) {
    ByteReader reader(index);
    std::size_t total = 0;
    for (Word left = reader.number<4>(); left > 0; --left) {
        const std::string_view usage = reader.take(4);
        const Word number = reader.number<4>();
        Resource resource = resource_at(bytes, reader.number<4>());
        // Entries may share a chunk, but each is looked at and served by itself.
        total += resource.bytes.size() + sizeof(Resource);
        if (total > 2 * limits::story_file_bytes) {
            throw Fault("has a damaged index");
        }
        if (Blorb::Resources* resources = resources_for(blorb, usage)) {
            resources->emplace(number, std::move(resource));
        } else if (usage == "Exec" && number == 0) {
            blorb.program = std::move(resource);
        }
    }
    for (auto& [number, picture] : blorb.pictures) {
        picture.name = fmt::format("picture-{}", number);
        picture.size = size_of_image(picture.bytes).value_or(Point{});
    }
    for (auto& [number, sound] : blorb.sounds) {
        sound.name = fmt::format("sound-{}", number);
    }
}

void read_descriptions(Blorb& blorb, std::string_view chunk) {
    ByteReader reader(chunk);
    for (Word left = reader.number<4>(); left > 0; --left) {
        Blorb::Resources* resources = resources_for(blorb, reader.take(4));
        const Word number = reader.number<4>();
        const std::string_view words = reader.take(reader.number<4>());
        if (resources != nullptr && resources->contains(number)) {
            resources->at(number).description =
                text::single_line(words.substr(0, longest_description_bytes));
        }
    }
}

// Only this element of the iFiction record is parsed, since real records are often not well formed.
std::string title_in(std::string_view record) {
    namespace xml = boost::property_tree::detail::rapidxml;
    constexpr std::string_view end_tag = "</title>";
    record = record.substr(std::min(record.find("<title>"), record.size()), limits::kibibyte);
    const auto end = record.find(end_tag);
    if (end == std::string_view::npos) {
        return {};
    }
    std::string element(record.substr(0, end + end_tag.size()));
    try {
        xml::xml_document<> document;
        document.parse<0>(element.data());
        return std::string(
            text::head(text::single_line(document.first_node()->value()), longest_title_bytes));
    } catch (const xml::parse_error&) {
        return {};
    }
}

}  // namespace

bool is_blorb(std::string_view bytes) {
    return iff::is_form(bytes, "IFRS");
}

Blorb read_blorb(std::string_view bytes) {
    const iff::Chunks chunks = iff::read(bytes);
    Blorb blorb;
    read_index(blorb, bytes, iff::find(chunks, "RIdx").value_or(""));
    if (const auto descriptions = iff::find(chunks, "RDes")) {
        read_descriptions(blorb, *descriptions);
    }
    if (const auto cover = iff::find(chunks, "Fspc")) {
        blorb.cover = ByteReader(*cover).number<4>();
    }
    blorb.title = title_in(iff::find(chunks, "IFmd").value_or(""));
    return blorb;
}

}  // namespace stanze::story
