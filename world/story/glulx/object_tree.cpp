#include "world/story/glulx/object_tree.hpp"

namespace stanze::story::glulx {
namespace {

constexpr Word object_type = 0x70;
constexpr Word first_link_offset = 8;  // The link follows the type and the attributes.
constexpr Word last_link_offset = 64;
constexpr Word fields_bytes = 24;  // They are link, name, properties, parent, sibling and child.
constexpr Word name_after_link = 4;
constexpr Word parent_after_link = 12;
constexpr Word longest_object_bytes = 512;
constexpr Word metaclasses = 4;  // Every story has at least these objects.

Word length_of_row(const Memory& memory, Word first, Word link_offset, Word stride) {
    Word count = 0;
    for (Word object = first;
         object + stride <= memory.size() && memory.read<1>(object) == object_type;
         object += stride) {
        ++count;
        if (memory.read<4>(object + link_offset) != object + stride) {
            break;
        }
    }
    return count;
}

}  // namespace

ObjectTree::ObjectTree(const Memory& memory) {
    for (Word first = memory.first_writable();
         first + last_link_offset + fields_bytes < memory.size(); ++first) {
        if (memory.read<1>(first) != object_type) {
            continue;
        }
        for (Word link = first_link_offset; link <= last_link_offset; link += 4) {
            const Word stride = memory.read<4>(first + link) - first;
            if (stride < link + fields_bytes || stride > longest_object_bytes) {
                continue;
            }
            if (const Word count = length_of_row(memory, first, link, stride);
                count >= metaclasses) {
                first_ = first;
                count_ = count;
                stride_ = stride;
                link_offset_ = link;
                return;
            }
        }
    }
}

std::optional<Word> ObjectTree::parent_of(const Memory& memory, Word object) const {
    if ((object - first_) % stride_ != 0 || (object - first_) / stride_ >= count_) {
        return std::nullopt;
    }
    return memory.read<4>(object + link_offset_ + parent_after_link);
}

std::optional<Word> ObjectTree::name_of(const Memory& memory, Word object) const {
    if (!parent_of(memory, object)) {
        return std::nullopt;
    }
    return memory.read<4>(object + link_offset_ + name_after_link);
}

}  // namespace stanze::story::glulx
