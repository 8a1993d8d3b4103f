#pragma once

#include <span>
#include <string>

#include "server/store/party_records.hpp"

namespace stanze::server {

std::string text_transcript(const std::string& title, std::span<const Passage> passages);

// A page that needs no other file.
std::string html_transcript(const std::string& title, std::span<const Passage> passages);

}  // namespace stanze::server
