#include "schema/protocol/drawings.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include <fmt/core.h>

#include "schema/text/text.hpp"

// The window draws with NanoSVG, which is part of SDL_image. These lists follow its parser.
namespace stanze {
namespace {

using Meaning = std::pair<std::string_view, std::string_view>;

constexpr auto undrawn_elements = std::to_array<Meaning>({{"use", "clones (use)"},
                                                          {"image", "embedded images"},
                                                          {"foreignObject", "embedded HTML"},
                                                          {"animate", "animation"},
                                                          {"animateTransform", "animation"},
                                                          {"animateMotion", "animation"},
                                                          {"set", "animation"}});

constexpr auto undrawn_properties = std::to_array<Meaning>({{"clip-path", "clipping"},
                                                            {"mask", "masks"},
                                                            {"filter", "filters such as blur"},
                                                            {"marker", "markers"},
                                                            {"marker-start", "markers"},
                                                            {"marker-mid", "markers"},
                                                            {"marker-end", "markers"}});

constexpr auto colours_with_names =
    std::to_array<std::string_view>({"none", "red", "green", "blue", "yellow", "cyan", "magenta",
                                     "black", "grey", "gray", "white"});

constexpr std::string_view xml_space = " \t\r\n";

std::string_view unpadded(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(xml_space), text.size()));
    return text.substr(0, text.find_last_not_of(xml_space) + 1);
}

// Returns the text before the mark, and leaves what comes after it.
std::string_view take_until(std::string_view& text, std::string_view mark) {
    const std::size_t end = std::min(text.find(mark), text.size());
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(std::min(end + mark.size(), text.size()));
    return taken;
}

bool is_drawn_colour(std::string_view colour) {
    constexpr std::size_t short_hex = 4;
    constexpr std::size_t long_hex = 7;
    if (colour.starts_with('#')) {
        return colour.size() == short_hex || colour.size() == long_hex ||
               colour.substr(std::min(long_hex, colour.size())) == "ff";
    }
    return colour.empty() || colour.starts_with("rgb(") || colour.starts_with("url(") ||
           std::ranges::count(colours_with_names, colour) > 0;
}

// A DrawingReader goes through the tags once. It passes over what no program would show.
class DrawingReader {
public:
    std::set<std::string_view> undrawn_parts_of(std::string_view rest) && {
        while (!rest.empty()) {
            read_content(take_until(rest, "<"));
            if (rest.starts_with("!--")) {
                take_until(rest, "-->");
            } else if (rest.starts_with("![CDATA[")) {
                const std::string_view content = take_until(rest, "]]>");
                note_if(open_ == "style" && content.find('{') != std::string_view::npos,
                        "a style sheet in CDATA");
            } else if (rest.starts_with('/')) {
                take_until(rest, ">");
                close();
            } else if (rest.starts_with('!') || rest.starts_with('?')) {
                take_until(rest, ">");
            } else {
                read_tag(rest);
            }
        }
        note_if(std::ranges::any_of(patterns_,
                                    [&](std::string_view id) { return paints_.contains(id); }),
                "patterns");
        return std::move(parts_);
    }

private:
    void note_if(bool holds, std::string_view part) {
        if (holds) {
            parts_.insert(part);
        }
    }

    void read_content(std::string_view content) {
        note_if(text_depth_ > 0 && unseen_depth_ == 0 && !unpadded(content).empty(), "text");
        while (open_ == "style" && content.find('{') != std::string_view::npos) {
            for (const std::string_view listed : text::split(take_until(content, "{"), ',')) {
                const std::string_view selector = unpadded(listed);
                const bool is_class = selector.starts_with('.') &&
                                      selector.find_first_of(" .:>[#", 1) == std::string_view::npos;
                note_if(!is_class && selector != "@font-face",
                        "style rules that are not for one class");
            }
            read_style(take_until(content, "}"));
            has_style_sheet_ = true;
        }
    }

    void read_tag(std::string_view& rest) {
        ++depth_;
        open_ = rest.substr(0, rest.find_first_of(" \t\r\n/>"));
        rest.remove_prefix(open_.size());
        std::vector<Meaning> attributes;
        for (std::size_t end = rest.find_first_of("\"'>");
             end != std::string_view::npos && rest[end] != '>'; end = rest.find_first_of("\"'>")) {
            const std::string_view name =
                unpadded(rest.substr(0, std::min(end, rest.find_first_of("=\"'"))));
            const std::string_view quote = rest.substr(end, 1);
            rest.remove_prefix(end + 1);
            attributes.emplace_back(name, unpadded(take_until(rest, quote)));
        }
        read_element(attributes);
        if (take_until(rest, ">").ends_with('/')) {
            close();
        }
    }

    void read_element(const std::vector<Meaning>& attributes) {
        const bool is_hidden = std::ranges::any_of(attributes, [](const Meaning& any) {
            return any == Meaning("display", "none") ||
                   (any.first == "style" &&
                    any.second.find("display:none") != std::string_view::npos);
        });
        if (unseen_depth_ == 0 && (is_hidden || open_ == "defs" || open_ == "metadata" ||
                                   open_.find(':') != std::string_view::npos)) {
            unseen_depth_ = depth_;
        }
        if (text_depth_ == 0 && open_ == "text") {
            text_depth_ = depth_;
        }
        const bool is_seen = unseen_depth_ == 0 || open_ == "stop";
        for (const auto& [element, part] : undrawn_elements) {
            note_if(is_seen && open_ == element, part);
        }
        for (const auto& [name, value] : attributes) {
            if (open_ == "pattern" && name == "id") {
                patterns_.insert(value);
            } else if (is_seen && name == "style") {
                read_style(value);
            } else if (is_seen) {
                read_property(name, value);
            }
        }
    }

    void read_style(std::string_view style) {
        while (!style.empty()) {
            std::string_view value = take_until(style, ";");
            const std::string_view name = unpadded(take_until(value, ":"));
            read_property(name, unpadded(value));
        }
    }

    void read_property(std::string_view name, std::string_view value) {
        for (const auto& [property, part] : undrawn_properties) {
            note_if(name == property && value != "none" && !value.empty(), part);
        }
        note_if(name == "mix-blend-mode" && value != "normal", "blend modes");
        note_if(name == "visibility" && value == "hidden", "hiding by visibility");
        note_if(name == "class" && has_style_sheet_ && value.find(' ') != std::string_view::npos,
                "several classes on one shape");
        if (name == "fill" || name == "stroke" || name == "stop-color") {
            note_if(!is_drawn_colour(value), "colours that are not written as #rrggbb");
            take_until(value, "url(#");
            paints_.insert(take_until(value, ")"));
        }
    }

    void close() {
        unseen_depth_ = unseen_depth_ == depth_ ? 0 : unseen_depth_;
        text_depth_ = text_depth_ == depth_ ? 0 : text_depth_;
        depth_ -= depth_ > 0 ? 1 : 0;
        open_ = {};
    }

    std::set<std::string_view> parts_;
    std::set<std::string_view> patterns_;
    std::set<std::string_view> paints_;
    std::string_view open_;  // This element has just begun.
    std::size_t depth_ = 0;
    std::size_t unseen_depth_ = 0;  // These two are 0 outside such an element.
    std::size_t text_depth_ = 0;
    bool has_style_sheet_ = false;
};

}  // namespace

std::string remark_on_drawing(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8")) {
        return "";
    }
    const std::set<std::string_view> parts = DrawingReader().undrawn_parts_of(bytes);
    return parts.empty()
               ? ""
               : fmt::format(
                     "has parts that the window will not draw: {}. Turn them into plain paths and "
                     "colours, or export a PNG",
                     text::join(std::vector<std::string>(parts.begin(), parts.end()), ", "));
}

}  // namespace stanze
