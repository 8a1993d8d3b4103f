#pragma once

#include <string>

#include "world/file/reader.hpp"
#include "world/file/sections.hpp"

namespace stanze::world {

// A Compiler adds one list of effects, and all the lists inside it, to the world's code.
struct Compiler {
    Reader& reader;
    const std::string& owner;  // What waits in these effects is saved under this name.
    int waits = 0;
    int decisions = 0;
    int cutscenes = 0;
    Symbol cutscene = Symbol::empty;  // The effects that are being read are part of this one.

    World& world() const { return reader.world(); }
    Script next() const { return static_cast<Script>(world().code.size()); }
    Ref thing(const Node& id) const { return read_single(reader, id, {Kind::thing}); }
    Value number(Reader::Maybe node, Value absent = 0) const {
        return reader.integer(node, any_number.least, any_number.most, absent);
    }

    Script emit(Effect effect) const {
        world().code.push_back(std::move(effect));
        return static_cast<Script>(world().code.size() - 1);
    }

    template <class Emitted>
    Emitted& at(Script position) const {
        return std::get<Emitted>(world().code[index_of(position)]);
    }

    void compile(Reader::Maybe list);

    // In a cut-scene, this waits for the effect before it. 0 seconds stand for the time of a walk.
    void linger(Value seconds);
    // This waits for as long as the key "seconds" says, or else until the text can have been read.
    void linger_on(const std::string& text, Fields& others);
};

// Reads the "to" of an effect that somebody is told or shown.
effect::Tell addressed(Reader& reader, effect::Tell tell, Fields& others);

// These forms of effects are in read_sequences.cpp.
void read_branch(Compiler& to, const Node& value, Fields& others);
void read_together(Compiler& to, const Node& value, Fields& others);
void read_wait(Compiler& to, const Node& value, Fields& others);
void read_decision(Compiler& to, const Node& value, Fields& others);
void read_cutscene(Compiler& to, const Node& value, Fields& others);

// These are in read_staging.cpp.
void read_tell(Compiler& to, const Node& value, Fields& others);
void read_say(Compiler& to, const Node& value, Fields& others);
void read_walk(Compiler& to, const Node& value, Fields& others);
void read_face(Compiler& to, const Node& value, Fields& others);
void read_floor(Compiler& to, const Node& value, Fields& others);
void read_speed(Compiler& to, const Node& value, Fields& others);
void read_dress(Compiler& to, const Node& value, Fields& others);
void read_expression(Compiler& to, const Node& value, Fields& others);
void read_animate(Compiler& to, const Node& value, Fields& others);
void read_picture(Compiler& to, const Node& value, Fields& others);
void read_song(Compiler& to, const Node& value, Fields& others);
void read_sound(Compiler& to, const Node& value, Fields& others);
void read_loop(Compiler& to, const Node& value, Fields& others);
void read_shake(Compiler& to, const Node& value, Fields& others);
void read_show_close_up(Compiler& to, const Node& value, Fields& others);

}  // namespace stanze::world
