#include "agents/client/documents.hpp"

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "agents/runtime/folders.hpp"
#include "schema/language/message.hpp"
#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

namespace fs = std::filesystem;

bool is_table(const Event& document) {
    return document.cue.ends_with(".csv");
}

// The server only suggests a name.
fs::path new_file_for(const Event& document) {
    constexpr std::size_t longest_name_bytes = 100;
    const char* ending_of_text = document.cue.ends_with(".html") ? "html" : "txt";
    const char* ending = is_table(document) ? "csv" : ending_of_text;
    std::string stem =
        text::join(text::words(text::head(document.cue.substr(0, document.cue.rfind('.')),
                                          longest_name_bytes)),
                   "-");
    std::erase(stem, '/');
    const fs::path folder = user_data_folder() / (is_table(document) ? "results" : "transcripts");
    make_private_folder(folder);
    for (int number = 1;; ++number) {
        if (fs::path file = folder / fmt::format("{}-{}.{}", stem, number, ending);
            !fs::exists(file)) {
            return file;
        }
    }
}

}  // namespace

Update with_documents_kept(Update update, Language language) {
    for (Event& event : update.events) {
        if (event.kind != EventKind::document) {
            continue;
        }
        try {
            const fs::path file = update.done != 0 ? new_file_for(event) : fs::path();
            if (!file.empty()) {
                create_file_if_missing(file, is_table(event) ? event.text : event.text + '\n');
            }
            const Key where =
                is_table(event) ? "client.results_saved"_msg : "client.transcript_saved"_msg;
            event =
                notice(file.empty() ? "" : in_words(language, where, {{"file", file.string()}}));
        } catch (const Failure& failure) {
            event = refusal(failure.what());
        }
    }
    return update;
}

}  // namespace stanze::agents
