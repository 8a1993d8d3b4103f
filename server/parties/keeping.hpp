#pragma once

#include "server/community/errand.hpp"

// A party's saves and transcript.
namespace stanze::server {

void save_game(Errand& errand, Party& party, std::string_view name);
void load_game(Errand& errand, Party& party, std::string_view name);
void forget_save(Errand& errand, Party& party, std::string_view name);
void list_saves(Errand& errand, Party& party, std::string_view arguments);

void export_transcript(Errand& errand, Party& party, std::string_view format);

// The party's name, and perhaps the format.
void export_any_transcript(Errand& errand, std::string_view arguments);

}  // namespace stanze::server
