#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "schema/protocol/original_name.hpp"
#include "world/state/state.hpp"

// These functions find stock pictures and colours by the words that each pack has for them.
namespace stanze::world {

OriginalName original_name_of(const State& state, Ref what);

// Returns the original if the view has one, and otherwise the view's own name.
OriginalName::Written as_written(const std::string& name, const OriginalName& original);

// Each is a table of the packs, whose rows are named after what they pick.
enum class Picked : std::uint8_t { prop, room, colour, fitting };

// These are a name's words, with the noun first, and then those of its id.
class PictureWords {
public:
    explicit PictureWords(const OriginalName::Written& name, const EntityId& id = {});

    // Each returns the name of a row, or nothing. The first goes by the order of the words, and
    // the last by that of the rows.
    std::string_view pick(Picked what) const;
    std::string_view pick_by_noun(Picked what) const;
    std::string_view first_row(Picked what) const;

private:
    Language language_;
    std::vector<std::string> words_;
    std::size_t words_of_name_ = 0;
};

}  // namespace stanze::world
