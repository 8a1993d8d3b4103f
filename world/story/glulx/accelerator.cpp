#include "world/story/glulx/accelerator.hpp"

#include "world/story/glulx/search.hpp"

namespace stanze::story::glulx {
namespace {

enum Parameter : std::uint8_t {
    classes_table,
    first_individual_property,
    class_class,
    object_class,
    routine_class,
    string_class,
    self_address,
    attribute_bytes,
    default_values,
};

enum Region : std::uint8_t { nothing, object_region, routine_region, string_region };

// The first individual properties are the messages that every class, routine or string answers.
enum Message : std::uint8_t { call = 5, print, print_to_array, message_count };

constexpr Word header_bytes = 36;
constexpr Word usual_attribute_bytes = 7;
constexpr Word classes_property = 2;
constexpr Word first_of_second_set = 8;

// The specification gives each of these as Inform code.
class Veneer {
public:
    // The first set of functions takes the usual number of attributes for granted.
    Veneer(const Memory& memory, const std::array<Word, 9>& parameters, bool is_first_set)
        : memory_(memory),
          parameters_(parameters),
          table_offset_(
              4 *
              (3 + ((is_first_set ? usual_attribute_bytes : parameters[attribute_bytes]) / 4))) {}

    Accelerator::Result result;

    Word region_of(Word address) const {
        if (address < header_bytes || address >= memory_.size()) {
            return nothing;
        }
        const Word type = memory_.read<1>(address);
        if (type >= 0xC0) {
            return type >= 0xE0 ? string_region : routine_region;
        }
        return type / 0x10 == 7 && address >= memory_.first_writable() ? object_region : nothing;
    }

    Word entry_of(Word object, Word property) {
        if (region_of(object) != object_region) {
            return complain("tried to find the \".\" of (something)");
        }
        const Word table = memory_.read<4>(object + table_offset_);
        return table == 0 ? 0 : find_property(memory_, property, table + 4, memory_.read<4>(table));
    }

    Word address_of(Word object, Word property) {
        const Word entry = visible_entry_of(object, property);
        return entry == 0 ? 0 : memory_.read<4>(entry + 4);
    }

    Word length_of(Word object, Word property) {
        const Word entry = visible_entry_of(object, property);
        return entry == 0 ? 0 : 4 * memory_.read<2>(entry + 2);
    }

    Word value_of(Word object, Word property) {
        if (const Word address = address_of(object, property); address != 0) {
            return memory_.read<4>(address);
        }
        if (property > 0 && property < parameters_[first_individual_property]) {
            return memory_.read<4>(parameters_[default_values] + (4 * property));
        }
        return complain("tried to read (something)");
    }

    bool is_of_class(Word object, Word kind) {
        const Word region = region_of(object);
        if (region != object_region) {
            return region != nothing &&
                   kind == parameters_[region == string_region ? string_class : routine_class];
        }
        if (kind == parameters_[class_class] || kind == parameters_[object_class]) {
            return (is_class(object) || is_metaclass(object)) == (kind == parameters_[class_class]);
        }
        if (is_metaclass(kind)) {
            return false;
        }
        if (!is_class(kind)) {
            return complain("tried to apply 'ofclass' with non-class") != 0;
        }
        const Word entry = visible_entry_of(object, classes_property);
        const Word list = entry == 0 ? 0 : memory_.read<4>(entry + 4);
        const Word count = list == 0 ? 0 : memory_.read<2>(entry + 2);
        result.effort += count;
        for (Word index = 0; index < count; ++index) {
            if (memory_.read<4>(list + (4 * index)) == kind) {
                return true;
            }
        }
        return false;
    }

    bool provides(Word object, Word property) {
        const Word message = property - parameters_[first_individual_property];
        switch (region_of(object)) {
            case string_region:
                return message == print || message == print_to_array;
            case routine_region:
                return message == call;
            case object_region:
                return (message < message_count && is_class(object)) ||
                       address_of(object, property) != 0;
            default:
                return false;
        }
    }

private:
    bool is_class(Word object) const {
        return memory_.read<4>(object + 13 + parameters_[attribute_bytes]) ==
               parameters_[class_class];
    }

    bool is_metaclass(Word object) const {
        return object == parameters_[class_class] || object == parameters_[object_class] ||
               object == parameters_[routine_class] || object == parameters_[string_class];
    }

    // A property with high bits is one that a class passes on, as in `Fish::colour`.
    Word visible_entry_of(Word object, Word property) {
        Word kind = 0;
        if (property > 0xFFFF) {
            kind = memory_.read<4>(parameters_[classes_table] + (4 * (property & 0xFFFFU)));
            if (!is_of_class(object, kind)) {
                return 0;
            }
            property >>= 16U;
            object = kind;
        }
        const Word entry = entry_of(object, property);
        if (entry == 0 || (kind == 0 && is_class(object) &&
                           property - parameters_[first_individual_property] >= message_count)) {
            return 0;
        }
        const bool is_private = (memory_.read<1>(entry + 9) & 1U) != 0;
        return is_private && memory_.read<4>(parameters_[self_address]) != object ? 0 : entry;
    }

    Word complain(const char* complaint) {
        result.complaint = result.complaint != nullptr ? result.complaint : complaint;
        return 0;
    }

    const Memory& memory_;
    const std::array<Word, 9>& parameters_;
    Word table_offset_;
};

Word answer(Veneer& veneer, Word function, Word first, Word second) {
    switch (function < first_of_second_set ? function : function - 6) {
        case 1:
            return veneer.region_of(first);
        case 2:
            return veneer.entry_of(first, second);
        case 3:
            return veneer.address_of(first, second);
        case 4:
            return veneer.length_of(first, second);
        case 5:
            return veneer.is_of_class(first, second) ? 1 : 0;
        case 6:
            return veneer.value_of(first, second);
        default:
            return veneer.provides(first, second) ? 1 : 0;
    }
}

}  // namespace

void Accelerator::set_parameter(Word index, Word value) {
    if (index < parameters_.size()) {
        parameters_.at(index) = value;
    }
}

[[gnu::flatten]] Accelerator::Result Accelerator::run(const Memory& memory, Word function,
                                                      Word first, Word second) const {
    Veneer veneer(memory, parameters_, function < first_of_second_set);
    veneer.result.value = answer(veneer, function, first, second);
    return veneer.result;
}

}  // namespace stanze::story::glulx
