#include "world/story/play/turn_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/story/base/fault.hpp"
#include "world/story/play/styled_text.hpp"

namespace stanze::story {
namespace {

// A change of style costs about as much to send as so many characters.
constexpr std::size_t weight_of_a_run = 16;

constexpr std::size_t most_pictures_in_a_turn = 200;

Span span_of_picture(const Blorb& blorb, const glk::Illustration& drawn, Word link) {
    constexpr auto alignments = std::to_array({"up", "up", "down", "centre", "left", "right"});
    const Resource& picture = blorb.pictures.at(drawn.image);
    return {.link = link,
            .align = alignments.at(drawn.alignment < alignments.size() ? drawn.alignment : 0),
            .image = picture.name,
            .size = drawn.size,
            .alt = picture.description};
}

// This adds pieces to the end of an event.
class EventWriter {
public:
    explicit EventWriter(Event& event) : event_(event) {}

    void write(const std::string& words, Span span) {
        const bool is_needed = words.empty() ? !span.image.empty() : span != Span{};
        event_.text += words;
        span.from = length_;
        span.length = length_of(words);
        length_ += span.length;
        if (is_needed) {
            event_.spans.push_back(std::move(span));
        }
    }

private:
    Event& event_;
    int length_ = 0;
};

std::u32string in_brackets(std::u32string words) {
    const std::size_t start = words.find_first_not_of(U" \n");
    const std::size_t end = words.find_last_not_of(U" \n") + 1;
    if (start != std::u32string::npos && words[start] != '[' && words.find('\n', start) >= end) {
        words.insert(end, U"]").insert(start, U"[");
    }
    return words;
}

}  // namespace

void TurnText::add(const std::vector<glk::TextRun>& runs) {
    for (const glk::TextRun& run : runs) {
        if (run.picture && ++pictures_ > most_pictures_in_a_turn) {
            continue;
        }
        if (run.picture ||
            run.format != (changes_.empty() ? glk::Format{} : changes_.back().format)) {
            changes_.push_back({characters_, run.format, run.picture, run.link});
        }
        if (!runs_.empty() && runs_.back().look == run.look && runs_.back().link == run.link) {
            runs_.back().text += run.text;
        } else if (!run.picture) {
            runs_.push_back(run);
        }
        characters_ += run.text.size();
    }
    const std::size_t styles = std::max(runs_.size(), changes_.size());
    if (characters_ + (weight_of_a_run * styles) > limits::story_turn_characters) {
        throw Fault(fmt::format("printed too much: the limit is {} million characters a turn",
                                limits::story_turn_characters / 1'000'000));
    }
}

std::u32string TurnText::tail(std::size_t most) const {
    std::u32string text;
    for (auto run = runs_.rbegin(); run != runs_.rend() && text.size() < most; ++run) {
        text.insert(0, run->text,
                    run->text.size() - std::min(run->text.size(), most - text.size()));
    }
    return text;
}

std::vector<std::string> TurnText::headings() const {
    constexpr std::size_t longest_heading = 80;
    constexpr std::size_t most_headings = 8;
    constexpr std::size_t longest_banner = 400;
    std::vector<std::string> found;
    for (auto run = runs_.rbegin(); run != runs_.rend() && found.size() < most_headings; ++run) {
        const bool starts_a_line =
            run + 1 == runs_.rend() || run[1].text.ends_with('\n') || run->text.starts_with('\n');
        if ((run->look & glk::looks::bold) == 0 || !starts_a_line ||
            run->text.size() > longest_heading) {
            continue;
        }
        if (run == runs_.rbegin() || run[-1].text.find(U"Serial number") > longest_banner) {
            found.insert(found.begin(), text::single_line(printable(run->text)));
        }
    }
    return found;
}

Event TurnText::narration(const Blorb& blorb, bool marks_links, bool marks_reverse) const {
    Event event;
    EventWriter writer(event);
    glk::Format format;
    const auto apply = [&](const Change& change) {
        format = change.format;
        if (change.picture) {
            writer.write("", span_of_picture(blorb, *change.picture, change.link));
        }
    };
    auto change = changes_.begin();
    std::size_t start = 0;
    for (auto run = runs_.begin(); run != runs_.end(); start += run->text.size(), ++run) {
        const bool is_marked = marks_reverse && (run->look & glk::looks::reverse) != 0;
        const std::u32string words = is_marked ? in_brackets(run->text) : run->text;
        std::size_t written = 0;
        const auto write_up_to = [&](std::size_t end) {
            if (end > written) {
                writer.write(printable(words.substr(written, end - written)),
                             span_for(run->look, run->link, format));
            }
            written = end;
        };
        for (; change != changes_.end() && change->at < start + run->text.size(); ++change) {
            write_up_to(change->at - start);
            apply(*change);
        }
        write_up_to(words.size());
        if (marks_links && run->link != 0 && (run + 1 == runs_.end() || run[1].link != run->link)) {
            writer.write(fmt::format(" [@link {}]", run->link), {.stand_in = true});
        }
    }
    std::for_each(change, changes_.end(), apply);
    trim(event);
    return event;
}

}  // namespace stanze::story
