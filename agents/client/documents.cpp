#include "agents/client/documents.hpp"

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "agents/runtime/folders.hpp"
#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

namespace fs = std::filesystem;

// The server only suggests a name.
fs::path new_file_for(const Event& document) {
    constexpr std::size_t longest_name_bytes = 100;
    const char* ending = document.cue.ends_with(".html") ? "html" : "txt";
    std::string stem =
        text::join(text::words(text::head(document.cue.substr(0, document.cue.rfind('.')),
                                          longest_name_bytes)),
                   "-");
    std::erase(stem, '/');
    const fs::path folder = user_data_folder() / "transcripts";
    make_private_folder(folder);
    for (int number = 1;; ++number) {
        if (fs::path file = folder / fmt::format("{}-{}.{}", stem, number, ending);
            !fs::exists(file)) {
            return file;
        }
    }
}

}  // namespace

Update with_documents_kept(Update update) {
    for (Event& event : update.events) {
        if (event.kind != EventKind::document) {
            continue;
        }
        try {
            const fs::path file = update.done != 0 ? new_file_for(event) : fs::path();
            if (!file.empty()) {
                create_file_if_missing(file, event.text + '\n');
            }
            event = notice(file.empty() ? "" : "The transcript is in " + file.string());
        } catch (const Failure& failure) {
            event = refusal(failure.what());
        }
    }
    return update;
}

}  // namespace stanze::agents
