#pragma once

#include "world/file/reader.hpp"

namespace stanze::world {

// The world's needs, qualities, jobs, shifts, activities and alarms. Comes after all entities.
void read_society(Reader& reader, Fields& world);

// What a room or thing offers.
void read_amenity(Reader& reader, Ref ref, Fields& fields);
void read_mind(Reader& reader, Ref body, const Node& node);

Personality read_personality(Reader& reader, const Node& node);
Hours read_span_of_hours(Reader& reader, Reader::Maybe node);
std::vector<std::string> read_ids(Reader& reader, Reader::Maybe list, Named kind);

// An object of ids, each with a number in the range.
std::vector<Measure> read_measures(Reader& reader, Reader::Maybe object, Named kind, Range range);

}  // namespace stanze::world
