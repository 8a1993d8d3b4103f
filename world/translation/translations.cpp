#include "world/translation/translations.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/file/reader.hpp"
#include "world/model/lists.hpp"
#include "world/translation/matching.hpp"
#include "world/translation/translation_builder.hpp"

namespace stanze::world {
namespace {

constexpr std::string_view po_ending = ".po";
constexpr std::size_t most_faults_of_entries = 200;

std::string_view without_folder(std::string_view file) {
    return file.substr(file.rfind('/') + 1);
}

std::string code_in_name(std::string_view file) {
    const std::string_view name = without_folder(file);
    return text::folded(name.substr(0, name.rfind('.')));
}

// A Gap gathers the texts that have one thing the matter with them.
class Gap {
public:
    void add(std::string_view original, const PoEntry* entry) {
        constexpr std::size_t most_examples = 3;
        if (++count_ <= most_examples) {
            examples_.push_back(Reader::quote(text::single_line(original)));
        }
        line_ = line_ == 0 && entry != nullptr ? entry->line : line_;
    }

    // Returns how many there are.
    std::size_t sum_up(std::string_view one, std::string_view several, std::string_view remedy,
                       std::vector<Problem>& gaps) const {
        const std::size_t more = count_ - examples_.size();
        if (count_ > 0) {
            gaps.push_back(
                {{std::max<std::size_t>(line_, 1)},
                 fmt::format("{} {}: {}{}. {}", count_, count_ == 1 ? one : several,
                             text::join(examples_, ", "),
                             more == 0 ? "" : fmt::format(" and {} more", more), remedy)});
        }
        return count_;
    }

private:
    std::size_t count_ = 0;
    std::size_t line_ = 0;
    std::vector<std::string> examples_;
};

class TranslationLoader {
public:
    TranslationLoader(const World& world, const std::vector<SourceText>& texts, Language language,
                      TranslationReport& report)
        : texts_(texts),
          language_(language),
          report_(report),
          check_(placeholder_checker(world)),
          builder_(world, language) {}

    Translation load(std::string_view bytes) && {
        const PoFile file = read_po(bytes);
        report_.faults = file.faults;
        std::ranges::copy(file.warnings, std::back_inserter(report_.faults));
        std::vector<const PoEntry*> live;
        for (const PoEntry& entry : file.entries) {
            if (!entry.is_obsolete && !entry.is_header()) {
                live.push_back(&entry);
            }
        }
        const std::vector<const PoEntry*> found = entries_for(texts_, live);
        for (std::size_t index = 0; index < texts_.size(); ++index) {
            take(texts_[index], found[index]);
        }
        note_unused(live, found);
        Translation translation = std::move(builder_).finish(report_.faults);
        sum_up();
        return translation;
    }

private:
    void take(const SourceText& source, const PoEntry* entry) {
        if (entry == nullptr || text::single_line(entry->translation).empty()) {
            lacks_entries_ = lacks_entries_ || entry == nullptr;
            lacks_answer_ = lacks_answer_ || source.sort == TextSort::answer;
            missing_.add(source.original, entry);
        } else if (entry->is_fuzzy) {
            fuzzy_.add(source.original, entry);
        } else if (auto rendering = read_rendering(source, entry->translation, language_, check_)) {
            ++report_.translated;
            builder_.add(source, *rendering, {entry->line});
        } else if (++report_.broken <= most_faults_of_entries) {
            report_.faults.push_back({{entry->line},
                                      fmt::format("The translation of {} is not used. {}",
                                                  Reader::quote(text::single_line(source.original)),
                                                  rendering.error())});
        }
    }

    void note_unused(const std::vector<const PoEntry*>& live,
                     const std::vector<const PoEntry*>& found) {
        std::map<std::pair<std::string_view, std::string_view>, const PoEntry*> used;
        for (const PoEntry* entry : found) {
            if (entry != nullptr) {
                used[{entry->context, entry->original}] = entry;
            }
        }
        for (const PoEntry* entry : live) {
            const auto twin = used.find({entry->context, entry->original});
            if (entry->translation.empty()) {
                continue;
            }
            if (twin == used.end()) {
                stale_.add(entry->original, entry);
            } else if (twin->second->translation != entry->translation &&
                       report_.faults.size() < most_faults_of_entries) {
                report_.faults.push_back(
                    {{entry->line},
                     fmt::format("This entry comes twice. The one on line {} is used.",
                                 twin->second->line)});
            }
        }
    }

    void sum_up() {
        const std::string update =
            fmt::format(R"(Run "stanze translate WORLD {}".)", language_.code());
        const std::string fallback =
            lacks_answer_ ? "Players read the original, and have to type an answer in it."
                          : "Players read the original.";
        report_.missing =
            missing_.sum_up("text is missing", "texts are missing",
                            lacks_entries_ ? fallback + ' ' + update : fallback, report_.gaps);
        report_.fuzzy =
            fuzzy_.sum_up("translation is fuzzy", "translations are fuzzy",
                          "Players read the original until the mark is removed.", report_.gaps);
        report_.stale = stale_.sum_up("entry is stale, as the world no longer has its text",
                                      "entries are stale, as the world no longer has their texts",
                                      update, report_.gaps);
        std::ranges::sort(report_.faults);
    }

    const std::vector<SourceText>& texts_;
    Language language_;
    TranslationReport& report_;
    PlaceholderChecker check_;
    TranslationBuilder builder_;
    Gap missing_;
    Gap fuzzy_;
    Gap stale_;
    bool lacks_entries_ = false;
    bool lacks_answer_ = false;
};

std::string why_unused(const TranslationFile& file, const World& world,
                       std::span<const TranslationFile> files) {
    const auto language = language_of_translation(file.name);
    if (!language) {
        return fmt::format("Its name is that of no language that Stanze has a pack for: {}.",
                           text::join(transformed(Language::all(), &Language::code), ", "));
    }
    if (language == world.language) {
        return R"(The world is written in that language, as its "language" says.)";
    }
    const TranslationFile* chosen = translation_file_for(*language, files);
    return chosen == &file
               ? file.fault
               : fmt::format("{} is in the same language.", without_folder(chosen->name));
}

}  // namespace

bool is_named_like_a_translation(std::string_view file) {
    return !without_folder(file).starts_with('.') && text::folded(file).ends_with(po_ending);
}

std::optional<Language> language_of_translation(std::string_view file) {
    return Language::called(code_in_name(file));
}

const TranslationFile* translation_file_for(Language language,
                                            std::span<const TranslationFile> files) {
    const TranslationFile* best = nullptr;
    const auto rank = [&](const TranslationFile& file) {
        return std::tuple(code_in_name(file.name) != language.code(),
                          without_folder(file.name) != language.code() + std::string(po_ending),
                          std::string_view(file.name));
    };
    for (const TranslationFile& file : files) {
        if (language_of_translation(file.name) == language &&
            (best == nullptr || rank(file) < rank(*best))) {
            best = &file;
        }
    }
    return best;
}

std::vector<TranslationReport> add_translations(World& world, std::string source,
                                                const std::vector<TranslationFile>& files) {
    std::vector<TranslationReport> reports;
    if (files.empty()) {
        return reports;
    }
    const auto document = Document::parse(std::move(source));
    const std::vector<SourceText> texts =
        document ? source_texts_of(world, document->root()) : std::vector<SourceText>{};
    std::vector<Translation> translations;
    for (const TranslationFile& file : files) {
        TranslationReport& report = reports.emplace_back(TranslationReport{.file = file.name});
        const auto language = language_of_translation(file.name);
        if (const std::string why = why_unused(file, world, files); !why.empty() || !language) {
            report.faults.push_back({.message = "This file is not used. " + why});
            continue;
        }
        report.language = language;
        Translation translation =
            TranslationLoader(world, texts, *language, report).load(file.bytes);
        if (report.translated > 0) {
            translations.push_back(std::move(translation));
        }
    }
    std::ranges::sort(translations, {}, &Translation::language);
    world.translations = std::move(translations);
    return reports;
}

}  // namespace stanze::world
