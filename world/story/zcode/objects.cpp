#include "world/story/zcode/objects.hpp"

#include <algorithm>

#include "world/story/base/fault.hpp"

namespace stanze::story::zcode {
namespace {

constexpr Word most_small_objects = 255;

// A property starts with lllnnnnn in version 3: its length less one, and its number. Later it
// starts with 0lnnnnnn, or else with 1-nnnnnn 1-llllll, where a length of 0 stands for 64.
constexpr Word small_length_shift = 5;
constexpr Word has_two_size_bytes = 0x80;
constexpr Word has_two_data_bytes = 0x40;
constexpr Word longest_property = 64;

// Attributes are numbered from the top bit down.
Word bit_of(Word attribute) {
    return 0x80U >> (attribute % 8);
}

}  // namespace

// An entry holds the attributes, the three links, and the address of the properties.
Objects::Objects(Memory& memory, const Header& header, Effort& effort)
    : memory_(memory),
      effort_(effort),
      is_small_(header.version == 3),
      attribute_bytes_(is_small_ ? 4 : 6),
      entry_bytes_(attribute_bytes_ + (is_small_ ? 3 : 3 * value_bytes) + value_bytes),
      most_properties_(is_small_ ? 31 : 63),
      defaults_(header.objects),
      first_entry_(defaults_ + (most_properties_ * value_bytes)),
      most_objects_((std::max(header.dynamic_bytes, first_entry_) - first_entry_) / entry_bytes_) {
    if (is_small_) {
        most_objects_ = std::min(most_objects_, most_small_objects);
    }
    count_ = count_entries();
}

std::optional<Word> Objects::entry_of(Word object) const {
    if (object == 0 || object > most_objects_) {
        return std::nullopt;
    }
    return first_entry_ + ((object - 1) * entry_bytes_);
}

Word Objects::properties_of(Word entry) const {
    return memory_.read<2>(entry + entry_bytes_ - value_bytes);
}

// No story says how many there are, but the properties always follow the last entry.
Word Objects::count_entries() const {
    Word count = 0;
    Word end = first_entry_ + (most_objects_ * entry_bytes_);
    for (Word entry = first_entry_; entry + entry_bytes_ <= end; entry += entry_bytes_) {
        if (const Word properties = properties_of(entry); properties > entry) {
            end = std::min(end, properties);
        }
        ++count;
    }
    return count;
}

Word Objects::relative(Word object, Link link) const {
    const auto entry = entry_of(object);
    if (!entry) {
        return 0;
    }
    const Word links = *entry + attribute_bytes_;
    const auto index = static_cast<Word>(link);
    return is_small_ ? memory_.read<1>(links + index)
                     : memory_.read<2>(links + (index * value_bytes));
}

void Objects::set_relative(Word object, Link link, Word other) {
    const auto entry = entry_of(object);
    if (!entry) {
        return;
    }
    const Word links = *entry + attribute_bytes_;
    const auto index = static_cast<Word>(link);
    if (is_small_) {
        memory_.write<1>(links + index, other);
    } else {
        memory_.write<2>(links + (index * value_bytes), other);
    }
}

void Objects::remove(Word object) {
    Word before = relative(object, Link::parent);
    Link link = Link::child;
    for (Word steps = 0; before != 0 && relative(before, link) != object; ++steps) {
        if (steps > most_objects_) {
            throw Fault("has objects that are their own siblings");
        }
        effort_.add(1);
        before = relative(before, link);
        link = Link::sibling;
    }
    set_relative(before, link, relative(object, Link::sibling));
    set_relative(object, Link::parent, 0);
    set_relative(object, Link::sibling, 0);
}

void Objects::insert(Word object, Word parent) {
    if (!entry_of(object) || !entry_of(parent)) {
        return;
    }
    remove(object);
    set_relative(object, Link::parent, parent);
    set_relative(object, Link::sibling, relative(parent, Link::child));
    set_relative(parent, Link::child, object);
}

bool Objects::has_attribute(Word object, Word attribute) const {
    const auto entry = entry_of(object);
    return entry && attribute / 8 < attribute_bytes_ &&
           (memory_.read<1>(*entry + (attribute / 8)) & bit_of(attribute)) != 0;
}

void Objects::set_attribute(Word object, Word attribute, bool on) {
    if (const auto entry = entry_of(object); entry && attribute / 8 < attribute_bytes_) {
        const Word address = *entry + (attribute / 8);
        const Word bits = memory_.read<1>(address);
        memory_.write<1>(address, on ? bits | bit_of(attribute) : bits & ~bit_of(attribute));
    }
}

// The name comes before the properties, after a byte that says how many values it takes.
std::optional<Word> Objects::name_of(Word object) const {
    const auto entry = entry_of(object);
    if (!entry || memory_.read<1>(properties_of(*entry)) == 0) {
        return std::nullopt;
    }
    return properties_of(*entry) + 1;
}

Objects::Property Objects::first_property(Word object) const {
    const auto entry = entry_of(object);
    if (!entry) {
        return {};
    }
    const Word name = properties_of(*entry);
    return property_at(name + 1 + (memory_.read<1>(name) * value_bytes));
}

Objects::Property Objects::property_at(Word address) const {
    const Word first = memory_.read<1>(address);
    const Word data = address + (!is_small_ && (first & has_two_size_bytes) != 0 ? 2 : 1);
    return {first & most_properties_, data, property_length(data)};
}

// They are listed by falling number.
Objects::Property Objects::find_property(Word object, Word number) const {
    Property property = first_property(object);
    while (property.number > number) {
        effort_.add(1);
        property = property_at(property.address + property.length);
    }
    return number != 0 && property.number == number ? property : Property{};
}

Word Objects::property(Word object, Word number) const {
    if (!entry_of(object) || number == 0 || number > most_properties_) {
        return 0;
    }
    const Property found = find_property(object, number);
    if (found.number == 0) {
        return memory_.read<2>(defaults_ + ((number - 1) * value_bytes));
    }
    return found.length == 1 ? memory_.read<1>(found.address) : memory_.read<2>(found.address);
}

void Objects::put_property(Word object, Word number, Word value) {
    if (!entry_of(object)) {
        return;
    }
    const Property found = find_property(object, number);
    if (found.number == 0) {
        throw Fault("wrote to a property that its object lacks");
    }
    if (found.length == 1) {
        memory_.write<1>(found.address, value);
    } else {
        memory_.write<2>(found.address, value);
    }
}

Word Objects::property_address(Word object, Word number) const {
    return find_property(object, number).address;
}

Word Objects::property_length(Word address) const {
    if (address == 0) {
        return 0;
    }
    const Word size = memory_.read<1>(address - 1);
    if (is_small_) {
        return (size >> small_length_shift) + 1;
    }
    if ((size & has_two_size_bytes) == 0) {
        return (size & has_two_data_bytes) != 0 ? 2 : 1;
    }
    return size % longest_property == 0 ? longest_property : size % longest_property;
}

Word Objects::next_property(Word object, Word number) const {
    if (number == 0) {
        return first_property(object).number;
    }
    const Property found = find_property(object, number);
    return found.number == 0 ? 0 : property_at(found.address + found.length).number;
}

}  // namespace stanze::story::zcode
