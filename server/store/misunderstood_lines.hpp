#pragma once

#include <filesystem>
#include <vector>

#include "world/misunderstanding.hpp"

// These read and write the counts of lines that the game did not understand.
namespace stanze::server {

class Sql;

std::vector<world::MisunderstandingCount> load_misunderstandings(Sql& sql);
// A count of 0 deletes the row.
void store_misunderstanding(Sql& sql, const world::MisunderstandingCount& counted);

// These two open the file themselves, and throw a Failure if they cannot. No server may have it
// open for the second. A file from before these were counted has none.
std::vector<world::MisunderstandingCount> misunderstandings_in(const std::filesystem::path& file);
void clear_misunderstandings_in(const std::filesystem::path& file);

}  // namespace stanze::server
