#pragma once

#include <cstddef>
#include <cstdint>

// These are the bounds that a player, an author or a program can meet. docs/limits.md lists them.
namespace stanze::limits {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

inline constexpr std::size_t line_characters = 2000;
inline constexpr std::size_t name_characters = 40;
inline constexpr unsigned commands_per_second = 10;
inline constexpr std::size_t queued_commands = 200;
inline constexpr std::size_t connections_per_account = 16;

// Work counts against a player's rate. So many bytes read, stored or sent count as one command.
inline constexpr std::size_t bytes_of_one_command = 256 * kibibyte;

// A pace allows `burst` uses at once, and then one more after every `seconds_each` seconds.
struct Pace {
    int burst = 0;
    int seconds_each = 0;
};

inline constexpr Pace renames{5, 60};
inline constexpr Pace lines_of_the_muted_or_ignored{6, 10};
inline constexpr Pace transcripts{6, 10};
inline constexpr Pace signups_from_one_address{40, 30};
inline constexpr int addresses_that_share_an_invitation = 5;  // Each gets the full pace.

inline constexpr std::size_t players_short_of_a_crowd = 50;
inline constexpr std::size_t things_through_a_portal = 50;
inline constexpr std::size_t keepsake_text_bytes = 600;

// The private Prosody applies these to all of an account's connections together.
inline constexpr std::size_t upload_bytes_per_command = 4 * kibibyte;
inline constexpr std::size_t least_upload_bytes_per_second = 40 * kibibyte;
inline constexpr std::size_t unread_bytes_of_a_client = 32 * mebibyte;

inline constexpr std::size_t client_id_bytes = 64;
inline constexpr std::size_t remembered_clients_per_account = 16;
inline constexpr std::size_t remembered_messages_per_account = 256;

inline constexpr std::size_t description_characters = 400;
inline constexpr std::size_t ignored_per_account = 200;
inline constexpr std::size_t remarks_of_a_room = 20;
inline constexpr std::size_t remarks_in_a_recap = 20;

inline constexpr std::size_t parties_in_use = 2000;
inline constexpr std::size_t parties_per_host = 5;
inline constexpr std::size_t parties_in_a_list = 50;
inline constexpr int seats_of_a_party = 100;
inline constexpr int spectators_of_a_party = 500;
inline constexpr std::size_t saves_of_a_party = 20;
inline constexpr std::size_t save_bytes_of_a_host = 64 * mebibyte;
inline constexpr std::size_t transcript_bytes = 8 * mebibyte;
inline constexpr int vote_seconds = 20;
inline constexpr int seconds_until_a_seat_is_left = 300;

inline constexpr std::size_t groups_in_an_overview = 100;
inline constexpr std::size_t players_in_a_list = 100;  // An overview has one for each group.
inline constexpr std::size_t attempts_of_a_group = 8;
inline constexpr std::size_t things_offered_as_gifts = 500;
inline constexpr int seconds_until_stuck = 300;
inline constexpr int refusals_until_stuck = 5;

inline constexpr std::size_t misunderstood_lines = 1000;
inline constexpr Pace new_misunderstood_lines{100, 60};  // Each player has this pace.

inline constexpr std::size_t world_file_bytes = 64 * mebibyte;
inline constexpr std::size_t world_file_depth = 64;
inline constexpr std::size_t words_in_a_translation = 100;     // A bar or a comma parts them.
inline constexpr std::size_t archive_bytes = 1024 * mebibyte;  // This is its size when unpacked.
inline constexpr std::size_t archive_files = 20'000;

inline constexpr std::size_t commands_in_a_line = 50;
inline constexpr std::size_t rule_depth = 64;
inline constexpr std::size_t effects_in_a_turn = 100'000;
inline constexpr std::int64_t timer_seconds = 1'000'000;
inline constexpr std::int64_t count_of_a_thing = 1'000'000;

inline constexpr std::size_t memo_bytes = 32 * kibibyte;
inline constexpr std::size_t opinions_of_a_mind = 40;
inline constexpr std::size_t memories_of_a_mind = 12;
inline constexpr std::size_t bot_commands_under_way = 16;
inline constexpr std::size_t bot_unread_events = 1000;

inline constexpr int coordinate = 20'000;
inline constexpr std::size_t floor_corners = 500;
inline constexpr std::size_t asset_bytes = 32 * mebibyte;
inline constexpr std::size_t image_side = 8192;
inline constexpr std::size_t asset_chunk_bytes = 48 * kibibyte;
inline constexpr unsigned asset_chunks_per_second = 100;

inline constexpr std::size_t story_file_bytes = 512 * mebibyte;
inline constexpr std::size_t story_memory_bytes = 64 * mebibyte;
inline constexpr std::size_t story_stack_bytes = 16 * mebibyte;
inline constexpr std::size_t story_heap_blocks = 100'000;
inline constexpr std::int64_t story_turn_instructions = 500'000'000;
inline constexpr std::size_t story_turn_characters = 4'000'000;
inline constexpr std::size_t story_objects_of_a_kind = 256;  // Glk's windows are one kind.
inline constexpr unsigned story_timer_events_per_second = 10;
inline constexpr std::size_t story_undo_turns = 10;
inline constexpr std::size_t story_undo_bytes = 4 * mebibyte;
inline constexpr std::size_t story_files_per_player = 100;
inline constexpr std::size_t story_file_bytes_per_player = 16 * mebibyte;

// Servers close a stream that carries a larger stanza. Escaping can make text six times as long,
// and a stanza holds one piece of text and one of payload.
inline constexpr std::size_t stanza_bytes = 256 * kibibyte;
inline constexpr std::size_t stanza_piece_bytes = 16 * kibibyte;
inline constexpr std::size_t stanza_depth = 16;

}  // namespace stanze::limits
