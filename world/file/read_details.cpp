#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "schema/text/text.hpp"
#include "world/file/sections.hpp"
#include "world/model/names.hpp"

namespace stanze::world {

void read_details(Reader& reader, Ref ref, Reader::Maybe object) {
    std::vector<Detail> details;
    for (const auto& [key, value] : reader.members(object)) {
        Detail detail{.name = reader.line(key), .text = reader.prose(value)};
        for (const std::string_view name : text::split(detail.name, ',')) {
            Words phrase = noun_phrase(name, reader.world().language);
            const bool is_taken = std::ranges::any_of(details, [&](const Detail& other) {
                return std::ranges::count(other.phrases, phrase) > 0;
            });
            if (is_taken) {
                reader.report(key, "Another of these details is already called {}.",
                              Reader::quote(text::trimmed(name)));
            } else if (!phrase.empty()) {
                detail.phrases.push_back(std::move(phrase));
            }
        }
        if (!detail.name.empty() && text::words(detail.name).empty()) {
            reader.report(key, R"(A detail needs one or more names, such as "window, panes".)");
        }
        details.push_back(std::move(detail));
    }
    if (!details.empty()) {
        reader.world()[ref].details =
            std::make_shared<const std::vector<Detail>>(std::move(details));
    }
}

}  // namespace stanze::world
