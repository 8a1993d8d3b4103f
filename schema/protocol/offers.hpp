#pragma once

// Both sides of a trade get events with these cues. Their actor is the player who offered.
namespace stanze::cues {

inline constexpr const char* offer = "offer";
inline constexpr const char* offer_over = "offer_over";

}  // namespace stanze::cues
