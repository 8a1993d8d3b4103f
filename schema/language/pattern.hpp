#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/result.hpp"

namespace stanze {

// A Pattern is a text in ICU's message format, with plain arguments, `select` and `plural`. ICU
// parses it. Filling it in is done here, in UTF-8, since ICU's formatter would cost a command more
// than all its other work.
class Pattern {
public:
    // "{Thing_dative}" asks for the argument "thing" in the form "dative", with a capital.
    struct Blank {
        static Blank read(std::string_view written);

        std::string name;
        std::string form;
        bool is_capitalised = false;
    };
    // It appends the blank's value, and returns false if it has none. Pass a lambda by std::cref.
    using Filler = std::function<bool(const Blank&, std::string&)>;
    // It returns "one", "few", "other" and so on.
    using PluralRule = std::function<std::string(std::int64_t)>;

    // The rule must outlive the pattern.
    static Result<Pattern> parse(std::string_view source, const PluralRule& plural_rule);

    // What fills a blank is not read again. One that has no value stays as it was written.
    void append_to(std::string& whole, const Filler& fill) const;
    // Returns each blank once, as it is written.
    std::vector<std::string> blanks() const;

private:
    class Builder;
    struct Case;
    struct Part {
        enum class Kind : std::uint8_t { text, blank, number, select, plural };

        Kind kind = Kind::text;
        std::string text;  // For the other kinds it is the blank as it is written.
        Blank blank;
        std::int64_t offset = 0;
        std::vector<Case> cases;
    };
    using Parts = std::vector<Part>;
    struct Case {
        std::string label;
        Parts parts;
    };

    void append(const Parts& parts, std::int64_t number, std::string& whole,
                const Filler& fill) const;
    void append_chosen(const Part& part, std::string& whole, const Filler& fill) const;
    static void gather_blanks(const Parts& parts, std::vector<std::string>& found);

    Parts parts_;
    const PluralRule* plural_rule_ = nullptr;
};

}  // namespace stanze
