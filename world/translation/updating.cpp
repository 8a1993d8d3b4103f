#include "world/translation/updating.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "schema/lookup.hpp"
#include "schema/text/text.hpp"
#include "world/model/lists.hpp"
#include "world/translation/advice.hpp"
#include "world/translation/matching.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_references = 8;

void set_header_field(std::string& header, std::string_view name, std::string_view value,
                      bool replaces) {
    const std::string line = fmt::format("{}: {}\n", name, value);
    const std::size_t at = ('\n' + header).find(fmt::format("\n{}:", name));
    if (at == std::string::npos) {
        header += line;
    } else if (replaces) {
        header.replace(at, header.find('\n', at) + 1 - at, line);
    }
}

PoEntry header_from(const PoEntry* before, const World& world, const PoUpdate& update) {
    PoEntry entry =
        before != nullptr ? *before : PoEntry{.comments = opening_comments(world, update.language)};
    entry.is_obsolete = false;
    std::string& header = entry.translation;
    header += header.empty() || header.ends_with('\n') ? "" : "\n";
    set_header_field(header, "Project-Id-Version", world.title, false);
    set_header_field(header, "PO-Revision-Date", update.date, false);
    set_header_field(header, "Last-Translator", "", false);
    set_header_field(header, "Language-Team", "", false);
    set_header_field(header, "Language", update.language.code(),
                     header.find("Language: \n") != std::string::npos);
    set_header_field(header, "MIME-Version", "1.0", false);
    set_header_field(header, "Content-Type", "text/plain; charset=UTF-8", true);
    set_header_field(header, "Content-Transfer-Encoding", "8bit", true);
    set_header_field(header, "X-Source-Language", world.language.code(), true);
    return entry;
}

// gettext allows an entry only once, so a second translation is kept as a comment.
void absorb(PoEntry& kept, PoEntry twin) {
    if (!twin.translation.empty() &&
        (kept.translation.empty() || (kept.is_obsolete && !twin.is_obsolete) ||
         (kept.is_fuzzy && !twin.is_fuzzy && !twin.is_obsolete))) {
        std::swap(kept, twin);
    }
    if (!twin.translation.empty() && twin.translation != kept.translation) {
        twin.comments.push_back("Also translated as: " + text::single_line(twin.translation));
    }
    for (std::string& comment : twin.comments) {
        if (std::ranges::count(kept.comments, comment) == 0) {
            kept.comments.push_back(std::move(comment));
        }
    }
}

std::vector<PoEntry> without_twins(const std::vector<PoEntry>& entries) {
    std::vector<PoEntry> unique;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> positions;
    for (const PoEntry& entry : entries) {
        const auto [at, is_new] =
            positions.try_emplace({entry.context, entry.original}, unique.size());
        if (is_new) {
            unique.push_back(entry);
        } else {
            absorb(unique[at->second], entry);
        }
    }
    return unique;
}

PoEntry entry_from(const PoEntry* before, const SourceText& source, const World& world,
                   const PoUpdate& update) {
    PoEntry entry = before != nullptr ? *before : PoEntry{};
    if (before != nullptr && before->original != source.original) {
        if (!entry.is_fuzzy || entry.previous_original.empty()) {
            entry.previous_context = entry.context;
            entry.previous_original = entry.original;
        }
        entry.is_fuzzy = true;
    }
    entry.is_fuzzy = entry.is_fuzzy && !entry.translation.empty();
    if (!entry.is_fuzzy || entry.previous_original == source.original) {
        entry.previous_context.clear();
        entry.previous_original.clear();
    }
    entry.context = source.context;
    entry.original = source.original;
    entry.is_obsolete = false;
    entry.notes = notes_on(source, world, update.language);
    std::set<std::size_t> lines;
    for (std::size_t use = 0; use < source.uses.size() && lines.size() < most_references; ++use) {
        lines.insert(source.uses[use].place.line);
    }
    entry.references = transformed(
        lines, [&](std::size_t line) { return fmt::format("{}:{}", update.world_file, line); });
    return entry;
}

// Gives each text that has no entry yet the one that it was changed from, if there is one.
void add_forerunners(const std::vector<SourceText>& texts, std::vector<const PoEntry*> unused,
                     std::vector<const PoEntry*>& found) {
    const std::set<const PoEntry*> used(found.begin(), found.end());
    std::erase_if(unused, [&](const PoEntry* entry) {
        return used.contains(entry) || entry->translation.empty();
    });
    std::vector<const SourceText*> fresh;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        if (found[index] == nullptr) {
            fresh.push_back(&texts[index]);
        }
    }
    const std::vector<const PoEntry*> forerunners = forerunners_of(fresh, unused);
    for (std::size_t index = 0; index < fresh.size(); ++index) {
        found[static_cast<std::size_t>(fresh[index] - texts.data())] = forerunners[index];
    }
}

}  // namespace

PoFile updated_po(const PoFile& before, const World& world, const Node& root,
                  const PoUpdate& update) {
    const std::vector<SourceText> texts = source_texts_of(world, root);
    const std::vector<PoEntry> unique = without_twins(before.entries);
    std::vector<const PoEntry*> old = transformed(unique, [](const PoEntry& any) { return &any; });
    std::erase_if(old, [](const PoEntry* entry) { return entry->is_header(); });
    std::vector<const PoEntry*> found = entries_for(texts, old);
    add_forerunners(texts, old, found);

    PoFile after{.last_comments = before.last_comments};
    after.entries.push_back(header_from(
        find_where(unique, [](const PoEntry& any) { return any.is_header(); }), world, update));
    for (std::size_t index = 0; index < texts.size(); ++index) {
        after.entries.push_back(entry_from(found[index], texts[index], world, update));
    }
    const std::set<const PoEntry*> used(found.begin(), found.end());
    for (const PoEntry* entry : old) {
        if (!used.contains(entry) && (!entry->translation.empty() || !entry->comments.empty())) {
            PoEntry& gone = after.entries.emplace_back(*entry);
            gone.is_obsolete = true;
            gone.notes.clear();
            gone.references.clear();
        }
    }
    return after;
}

}  // namespace stanze::world
