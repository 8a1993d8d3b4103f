#include "world/translation/po_encoding.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

constexpr const char* windows_encoding = "windows-1252";

struct Utf8Survey {
    std::size_t first_broken_line = 0;
    bool has_wide_characters = false;
};

Utf8Survey survey_as_utf8(std::string_view bytes) {
    Utf8Survey survey;
    std::size_t line = 1;
    for (std::size_t at = 0; at < bytes.size();) {
        UChar32 character = 0;
        U8_NEXT(bytes.data(), at, bytes.size(), character);  // NOLINT: it is ICU's macro.
        line += character == '\n' ? 1 : 0;
        survey.has_wide_characters = survey.has_wide_characters || character > 0x7F;
        if (character < 0 && survey.first_broken_line == 0) {
            survey.first_broken_line = line;
        }
    }
    return survey;
}

std::string charset_in_header(std::string_view bytes) {
    constexpr std::string_view key = "charset=";
    const std::size_t at = bytes.find(key, bytes.find("Content-Type:"));
    if (at == std::string_view::npos) {
        return "";
    }
    const std::string_view rest = bytes.substr(at + key.size());
    const std::string name(text::head(rest.substr(0, rest.find_first_of("\\\"; \r\n")), 40));
    return name == "CHARSET" ? "" : name;
}

std::string converted(std::string_view bytes, const std::string& encoding, PoFile& file) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    if (U_FAILURE(status) != 0) {
        file.faults.push_back(
            {{}, fmt::format(R"(The charset "{}" is unknown. Save the file as UTF-8.)", encoding)});
        return "";
    }
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    std::string utf8;
    icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), converter.getAlias(),
                       status)
        .toUTF8String(utf8);
    if (U_FAILURE(status) != 0) {
        file.faults.push_back({{}, fmt::format("The file is damaged: it is not {}.", encoding)});
        return "";
    }
    return utf8;
}

}  // namespace

std::string decoded_po(std::string_view bytes, PoFile& file) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t mark_bytes = 0;
    const char* marked = ucnv_detectUnicodeSignature(
        bytes.data(), static_cast<std::int32_t>(bytes.size()), &mark_bytes, &status);
    bytes.remove_prefix(static_cast<std::size_t>(mark_bytes));
    if (marked != nullptr && ucnv_compareNames(marked, "UTF-8") != 0) {
        return converted(bytes, marked, file);
    }
    if (bytes.size() > 1 && (bytes[0] == '\0' || bytes[1] == '\0')) {
        return converted(bytes, bytes[0] == '\0' ? "UTF-16BE" : "UTF-16LE", file);
    }
    // A text editor changes the encoding but not the header, so the bytes count for more.
    const Utf8Survey survey = survey_as_utf8(bytes);
    if (survey.first_broken_line == 0) {
        return std::string(bytes);
    }
    const std::string charset = marked != nullptr ? "" : charset_in_header(bytes);
    if (!charset.empty() && !text::folded(charset).starts_with("utf")) {
        const bool is_latin = ucnv_compareNames(charset.c_str(), "ISO-8859-1") == 0;
        return converted(bytes, is_latin ? windows_encoding : charset, file);
    }
    const SourcePosition place{survey.first_broken_line};
    if (survey.has_wide_characters || marked != nullptr) {
        file.faults.push_back({place, "This line is not UTF-8, as the rest is. Type it again."});
        return "";
    }
    file.warnings.push_back(
        {place, fmt::format("The file is not UTF-8, so it is read as {}. Save it as UTF-8.",
                            windows_encoding)});
    return converted(bytes, windows_encoding, file);
}

}  // namespace stanze::world
