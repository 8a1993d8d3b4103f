#pragma once

#include <optional>

#include "world/story/base/memory.hpp"
#include "world/story/zcode/effort.hpp"
#include "world/story/zcode/header.hpp"

namespace stanze::story::zcode {

// This reads and changes the objects, with their attributes and properties (§12). Released stories
// ask about object 0 and worse, so what cannot be an object has nothing, and ignores changes.
class Objects {
public:
    enum class Link : Word { parent, sibling, child };  // An entry has them in this order.

    // The memory must be as the story file has it.
    Objects(Memory& memory, const Header& header, Effort& effort);

    // Says whether the story file lists the object.
    bool contains(Word object) const { return object >= 1 && object <= count_; }

    Word relative(Word object, Link link) const;
    void remove(Word object);
    void insert(Word object, Word parent);

    bool has_attribute(Word object, Word attribute) const;
    void set_attribute(Word object, Word attribute, bool on);

    // Returns the address of the name's text, if there is one.
    std::optional<Word> name_of(Word object) const;

    Word property(Word object, Word number) const;
    void put_property(Word object, Word number, Word value);
    Word property_address(Word object, Word number) const;
    Word property_length(Word address) const;
    Word next_property(Word object, Word number) const;

private:
    // The number 0 ends a list, and stands for a property that was not found.
    struct Property {
        Word number = 0;
        Word address = 0;
        Word length = 0;
    };

    std::optional<Word> entry_of(Word object) const;
    Word properties_of(Word entry) const;
    Word count_entries() const;
    void set_relative(Word object, Link link, Word other);

    Property property_at(Word address) const;
    Property first_property(Word object) const;
    Property find_property(Word object, Word number) const;

    Memory& memory_;
    Effort& effort_;
    bool is_small_;  // In version 3 a link takes one byte, and there is less of everything.
    Word attribute_bytes_;
    Word entry_bytes_;
    Word most_properties_;
    Word defaults_;
    Word first_entry_;
    Word most_objects_;
    Word count_;
};

}  // namespace stanze::story::zcode
