#pragma once

#include "frontends/editor/window/state/editor_state.hpp"

// The editor shows one modal dialog at a time. These functions open one and return at once.
namespace stanze::editor {

void ask_to_rename(EditorState& state, const Name& name, const JsonPath& entry = {});

// This deletes without asking if nothing depends on the entry.
void ask_to_delete(EditorState& state, const JsonPath& entry);

// `then` is called with the file's name in the world's folder.
void ask_to_import(EditorState& state, Medium medium, std::function<void(const std::string&)> then);

void ask_for_folder(EditorState& state, const std::string& title,
                    std::function<void(const std::filesystem::path&)> then);

void show_uses(EditorState& state, const JsonPath& entry);
void show_report(EditorState& state, const std::string& title, const std::string& text);

void draw_dialog(EditorState& state);

// Lists the mentions as links, and returns whether one was followed.
bool draw_mentions(EditorState& state, const std::vector<Mention>& mentions);

// Draws a dialog's last button, and returns whether it or Escape was pressed.
bool is_cancelled(const std::string& words = "Cancel");

}  // namespace stanze::editor
