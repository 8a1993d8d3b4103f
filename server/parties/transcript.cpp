#include "server/parties/transcript.hpp"

#include <boost/property_tree/detail/xml_parser_utils.hpp>
#include <fmt/core.h>

namespace stanze::server {
namespace {

constexpr std::string_view page = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{0}</title>
<style>
:root {{ color-scheme: light dark; }}
body {{ font: 1.1rem/1.5 Georgia, serif; max-width: 42rem; margin: 2rem auto; padding: 0 1rem; }}
p {{ white-space: pre-wrap; overflow-wrap: anywhere; }}
</style>
</head>
<body>
<h1>{0}</h1>
{1}</body>
</html>)";

std::string escaped(const std::string& text) {
    return boost::property_tree::xml_parser::encode_char_entities(text);
}

}  // namespace

std::string text_transcript(const std::string& title, std::span<const Passage> passages) {
    std::string text = title;
    for (const Passage& passage : passages) {
        (text += "\n\n") += passage.text;
    }
    return text;
}

std::string html_transcript(const std::string& title, std::span<const Passage> passages) {
    std::string body;
    for (const Passage& passage : passages) {
        body += fmt::format("<p>{}</p>\n", escaped(passage.text));
    }
    return fmt::format(page, escaped(title), body);
}

}  // namespace stanze::server
