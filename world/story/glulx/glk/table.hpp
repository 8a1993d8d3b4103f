#pragma once

#include <algorithm>
#include <array>
#include <tuple>
#include <type_traits>
#include <utility>

#include "world/story/glulx/glk/calls.hpp"

namespace stanze::story::glulx {

// This is the gestalt and the first selector of Gargoyle's extension for colours and reverse video.
inline constexpr Word gargoyle_text = 0x1100;

// The table finds Glk's functions by their selectors. Each is a lambda that takes the call, and
// then its arguments as numbers or as the objects that they name. As in other libraries, a call
// with an object that does not exist does nothing.
class CallTable {
public:
    using Entry = Word (*)(const Call&);

    template <class Lambda>
    void add(Word selector, Lambda /*stateless*/) {
        entries_.at(place_of(selector)) = [](const Call& call) {
            return invoke(call, &Lambda::operator());
        };
    }

    Entry find(Word selector) const {
        const Word place = place_of(selector);
        return place < entries_.size() ? entries_.at(place) : nullptr;
    }

    template <class Object>
    static glk::Objects<Object>& objects_of(glk::Glk& glk) {
        return std::get<glk::Objects<Object>&>(
            std::tie(glk.layout.windows, glk.streams.all, glk.references, glk.channels));
    }

    // Each kind of object has these two functions, with selectors that follow each other.
    template <class Object>
    void add_iterate_and_get_rock(Word selector) {
        add(selector, [](const Call& call, glk::Id previous, Word rock) {
            const Object* next = objects_of<Object>(call.glk).after(previous);
            call.give(rock, {next != nullptr ? next->rock : 0});
            return next != nullptr ? next->id : 0;
        });
        add(selector + 1, [](const Call&, Object& object) { return object.rock; });
    }

private:
    static constexpr Word standard_calls = 0x170;
    static constexpr Word gargoyle_calls = 4;

    // The extension's calls are kept right behind the standard ones.
    static Word place_of(Word selector) {
        if (selector < standard_calls) {
            return selector;
        }
        return standard_calls + std::min(selector - gargoyle_text, gargoyle_calls);
    }

    template <class Parameter>
    static bool exists(const Call& call, Word argument) {
        if constexpr (std::is_reference_v<Parameter>) {
            return objects_of<std::remove_cvref_t<Parameter>>(call.glk).find(argument) != nullptr;
        }
        return true;
    }

    template <class Parameter>
    static Parameter convert(const Call& call, Word argument) {
        if constexpr (std::is_reference_v<Parameter>) {
            return objects_of<std::remove_cvref_t<Parameter>>(call.glk).at(argument);
        } else {
            return static_cast<Parameter>(argument);
        }
    }

    template <class Lambda, class Result, class... Parameters>
    static Word invoke(const Call& call, Result (Lambda::*)(const Call&, Parameters...) const) {
        if (call.arguments.size() < sizeof...(Parameters)) {
            throw Fault("called Glk with too few arguments");
        }
        return [&]<std::size_t... Index>(std::index_sequence<Index...>) -> Word {
            if (!(exists<Parameters>(call, call.arguments[Index]) && ...)) {
                return 0;
            }
            if constexpr (std::is_void_v<Result>) {
                Lambda()(call, convert<Parameters>(call, call.arguments[Index])...);
                return 0;
            } else {
                return static_cast<Word>(
                    Lambda()(call, convert<Parameters>(call, call.arguments[Index])...));
            }
        }(std::index_sequence_for<Parameters...>());
    }

    std::array<Entry, standard_calls + gargoyle_calls> entries_{};
};

void add_window_calls(CallTable& table);
void add_stream_calls(CallTable& table);
void add_event_calls(CallTable& table);
void add_picture_calls(CallTable& table);
void add_sound_calls(CallTable& table);
void add_clock_calls(CallTable& table);

}  // namespace stanze::story::glulx
