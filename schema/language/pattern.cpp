#include "schema/language/pattern.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <unicode/messagepattern.h>

namespace stanze {

// This walks the flat list of parts that ICU has parsed.
class Pattern::Builder {
public:
    explicit Builder(const icu::MessagePattern& parsed) : parsed_(parsed) {}

    Parts message_at(int start) {
        Parts parts;
        int from = parsed_.getPart(start).getLimit();
        for (int at = start + 1;; ++at) {
            const icu::MessagePattern::Part& part = parsed_.getPart(at);
            add_text(parts, from, part.getIndex());
            if (part.getType() == UMSGPAT_PART_TYPE_MSG_LIMIT) {
                return parts;
            }
            if (part.getType() == UMSGPAT_PART_TYPE_REPLACE_NUMBER) {
                parts.push_back({Part::Kind::number});
            } else if (part.getType() == UMSGPAT_PART_TYPE_ARG_START) {
                parts.push_back(argument_at(at));
                at = parsed_.getLimitPartIndex(at);
            }
            from = parsed_.getPart(at).getLimit();
        }
    }

    bool has_other_types = false;

private:
    std::string text_between(int from, int to) const {
        std::string text;
        return parsed_.getPatternString().tempSubStringBetween(from, to).toUTF8String(text);
    }

    std::string text_of(int at) const {
        return text_between(parsed_.getPart(at).getIndex(), parsed_.getPart(at).getLimit());
    }

    void add_text(Parts& parts, int from, int to) const {
        if (from < to && (parts.empty() || parts.back().kind != Part::Kind::text)) {
            parts.emplace_back();
        }
        if (from < to) {
            parts.back().text += text_between(from, to);
        }
    }

    Part argument_at(int start) {
        const UMessagePatternArgType type = parsed_.getPart(start).getArgType();
        Part part{Part::Kind::blank, text_of(start + 1), Blank::read(text_of(start + 1))};
        if (type != UMSGPAT_ARG_TYPE_SELECT && type != UMSGPAT_ARG_TYPE_PLURAL) {
            has_other_types = has_other_types || type != UMSGPAT_ARG_TYPE_NONE;
            return part;
        }
        part.kind = type == UMSGPAT_ARG_TYPE_SELECT ? Part::Kind::select : Part::Kind::plural;
        part.offset = static_cast<std::int64_t>(parsed_.getPluralOffset(start + 2));
        std::string label;
        for (int at = start + 2; at < parsed_.getLimitPartIndex(start); ++at) {
            if (parsed_.getPartType(at) == UMSGPAT_PART_TYPE_ARG_SELECTOR) {
                label = text_of(at);
            } else if (parsed_.getPartType(at) == UMSGPAT_PART_TYPE_MSG_START) {
                part.cases.push_back({label, message_at(at)});
                at = parsed_.getLimitPartIndex(at);
            }
        }
        return part;
    }

    const icu::MessagePattern& parsed_;
};

Pattern::Blank Pattern::Blank::read(std::string_view written) {
    const std::size_t end = std::min(written.find('_'), written.size());
    Blank blank{std::string(written.substr(0, end)),
                std::string(written.substr(std::min(end + 1, written.size())))};
    blank.is_capitalised = end > 0 && written.front() >= 'A' && written.front() <= 'Z';
    if (blank.is_capitalised) {
        blank.name.front() = static_cast<char>(written.front() - 'A' + 'a');
    }
    return blank;
}

Result<Pattern> Pattern::parse(std::string_view source, const PluralRule& plural_rule) {
    UErrorCode status = U_ZERO_ERROR;
    UParseError where{};
    const icu::MessagePattern parsed(icu::UnicodeString::fromUTF8(source), &where, status);
    if (U_FAILURE(status) != 0) {
        return fail(fmt::format("It is no ICU message: {} near character {}.", u_errorName(status),
                                where.offset + 1));
    }
    Builder builder(parsed);
    Pattern pattern;
    pattern.parts_ = builder.message_at(0);
    pattern.plural_rule_ = &plural_rule;
    if (builder.has_other_types) {
        return fail("An argument can have only the type select or plural.");
    }
    return pattern;
}

void Pattern::append_to(std::string& whole, const Filler& fill) const {
    append(parts_, 0, whole, fill);
}

void Pattern::append(const Parts& parts, std::int64_t number, std::string& whole,
                     const Filler& fill) const {
    for (const Part& part : parts) {
        if (part.kind == Part::Kind::text) {
            whole += part.text;
        } else if (part.kind == Part::Kind::number) {
            whole += std::to_string(number);
        } else if (part.kind != Part::Kind::blank) {
            append_chosen(part, whole, fill);
        } else if (!fill(part.blank, whole)) {
            whole.append("{").append(part.text).append("}");
        }
    }
}

// ICU has made sure of a case "other".
void Pattern::append_chosen(const Part& part, std::string& whole, const Filler& fill) const {
    const auto labelled = [&](const std::string& label) {
        return std::ranges::find(part.cases, label, &Case::label);
    };
    std::string value;
    fill(part.blank, value);
    std::int64_t number = 0;
    auto chosen = labelled(part.kind == Part::Kind::plural ? '=' + value : value);
    if (part.kind == Part::Kind::plural) {
        std::from_chars(value.data(), value.data() + value.size(), number);
        number -= part.offset;
        chosen = chosen != part.cases.end() ? chosen : labelled((*plural_rule_)(number));
    }
    append((chosen != part.cases.end() ? chosen : labelled("other"))->parts, number, whole, fill);
}

std::vector<std::string> Pattern::blanks() const {
    std::vector<std::string> found;
    gather_blanks(parts_, found);
    return found;
}

void Pattern::gather_blanks(const Parts& parts, std::vector<std::string>& found) {
    for (const Part& part : parts) {
        if (!part.blank.name.empty() && std::ranges::count(found, part.text) == 0) {
            found.push_back(part.text);
        }
        for (const Case& choice : part.cases) {
            gather_blanks(choice.parts, found);
        }
    }
}

}  // namespace stanze
