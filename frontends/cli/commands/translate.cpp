#include <array>
#include <ctime>
#include <iostream>

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/input/loaded_world.hpp"
#include "frontends/cli/input/paths.hpp"
#include "schema/text/text.hpp"
#include "world/file/load.hpp"
#include "world/translation/updating.hpp"

namespace stanze::cli {
namespace {

Language language_to_translate_into(const std::string& given) {
    if (const auto language = Language::called(given)) {
        return *language;
    }
    std::vector<std::string> known;
    for (const Language language : Language::all()) {
        known.push_back(fmt::format("{} ({})", language.code(), language.name()));
    }
    throw WrongCall(fmt::format(
        R"(Stanze has no pack for the language "{}". It has {}. The page on language packs in )"
        "the manual says how to add one.",
        text::single_line(given), text::join(known, ", ")));
}

std::string date_for_header() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 32> date{};
    return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d %H:%M+0000",
                                       ::gmtime_r(&now, &parts))};
}

[[noreturn]] void refuse_to_translate(const std::vector<world::Problem>& faults,
                                      const std::string& file) {
    std::string message;
    for (const world::Problem& fault : faults) {
        message += fault.to_string(file) + '\n';
    }
    throw Failure(message + "Nothing was written. Mend that first.");
}

world::World world_to_translate(const WorldSource& source, const std::string& bytes) {
    if (story::is_story(bytes)) {
        throw Failure(
            fmt::format("{} is an Inform story, which cannot be translated.", source.path()));
    }
    if (source.is_archive()) {
        throw Failure(fmt::format(
            "{} is packed. Translate the world in its folder, and pack it again.", source.path()));
    }
    auto world = world::load_world(bytes);
    if (!world) {
        refuse_to_translate(world.error(), source.file_name());
    }
    return std::move(*world);
}

std::string summary_of(const world::TranslationReport& report, const world::PoFile& file) {
    const auto obsolete = std::ranges::count(file.entries, true, &world::PoEntry::is_obsolete);
    return describe_counts(report) +
           (obsolete == 0 ? ""
                          : fmt::format(" It keeps {} obsolete {} at its end.", obsolete,
                                        obsolete == 1 ? "entry" : "entries"));
}

}  // namespace

void translate(const TranslateArguments& arguments) {
    const Language language = language_to_translate_into(arguments.language);
    const WorldSource source(arguments.world);
    const std::string bytes = source.read();
    world::World world = world_to_translate(source, bytes);
    if (language == world.language) {
        throw Failure(fmt::format(
            R"(The world is written in {0} ({1}), so it needs no translation into that. If it is )"
            R"(not, say what it is written in, with "language" in {2}.)",
            language.code(), language.name(), source.file_name()));
    }
    const auto files = server::read_translations(source.translations());
    const world::TranslationFile* found = world::translation_file_for(language, files);
    const world::TranslationFile before =
        found != nullptr
            ? *found
            : world::TranslationFile{
                  .name = fmt::format("{}/{}.po", world::translations_folder, language.code())};
    const std::string path = source.name_of(before.name);
    if (found == nullptr) {
        check_is_new(path);
    }
    world::PoFile old = world::read_po(before.bytes);
    if (!before.fault.empty()) {
        old.faults.push_back({.message = before.fault});
    }
    if (!old.faults.empty()) {
        refuse_to_translate(old.faults, path);
    }
    const world::Document document = world::Document::parse(bytes).value();
    const world::PoFile updated = world::updated_po(
        old, world, document.root(),
        {language, world_file(arguments.world).filename().string(), date_for_header()});
    const std::string content = world::write_po(updated);
    if (content != before.bytes) {
        agents::save_document(path, content);
    }
    const auto report = world::add_translations(world, bytes, {{before.name, content}}).front();
    for (const world::Problem& fault : report.faults) {
        std::cerr << world::Problem{fault.place, "Warning: " + fault.message}.to_string(path)
                  << '\n';
    }
    const char* as_before = report.faults.empty() ? " is up to date." : " has faults.";
    const std::string done = content == before.bytes ? path + as_before
                             : found != nullptr      ? fmt::format("Updated {}.", path)
                                                     : fmt::format("Wrote {}.", path);
    std::cout << text::printable(fmt::format("{} {}\n", done, summary_of(report, updated)));
}

}  // namespace stanze::cli
