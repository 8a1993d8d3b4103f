#pragma once

#include <vector>

#include "world/matching/parser_memory.hpp"
#include "world/words/idiom.hpp"

namespace stanze::world {

// The Company is whoever could answer a player: the other people in the room.
struct Company {
    Company(const State& state, Ref player);

    std::vector<Ref> characters;  // These are the world's own, and in sight.
    bool has_players = false;
};

// Returns the character whose name is anywhere among the words, or none.
Ref character_mentioned(const State& state, Ref player, const Idiom& idiom, WordSpan words);

// Returns the character who would take up words that name nobody, or none.
Ref likeliest_hearer(const State& state, Ref player, const ParserMemory& memory,
                     const Company& company, const Idiom& idiom, WordSpan words);

// Says whether the words name one of the world's characters, wherever they are.
bool is_name_of_character(const State& state, WordSpan name);

// Says whether the words start with one of the world's own verbs, or name one of the exits here.
bool is_worlds_own(const State& state, Ref player, WordSpan words);

}  // namespace stanze::world
