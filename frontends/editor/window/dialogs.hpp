#pragma once

#include "frontends/editor/window/desk.hpp"

// Questions that the editor waits for the answer to.
namespace stanze::editor {

void ask_to_rename(Desk& desk, const Name& name, const Path& entry = {});

// It asks only if something depends on the entry.
void ask_to_delete(Desk& desk, const Path& entry);

// `then` gets its name in the world's folder.
void ask_to_import(Desk& desk, Medium medium, std::function<void(const std::string&)> then);

void show_report(Desk& desk, const std::string& title, const std::string& text);

void draw_dialog(Desk& desk);

// With a click on one, the editor goes there. True after such a click.
bool draw_mentions(Desk& desk, const std::vector<Mention>& mentions);

// A dialog's last button.
bool is_cancelled(const std::string& words = "Cancel");

}  // namespace stanze::editor
