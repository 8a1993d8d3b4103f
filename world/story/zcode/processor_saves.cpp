#include <optional>
#include <string>
#include <string_view>

#include "schema/text/text.hpp"
#include "world/story/base/fault.hpp"
#include "world/story/file/iff.hpp"
#include "world/story/file/quetzal.hpp"
#include "world/story/zcode/processor.hpp"

namespace stanze::story::zcode {
namespace {

// Saves are in Quetzal 1.4, which other interpreters read and write too.
struct SaveFile {
    std::string memory;  // It is only the dynamic part.
    Stack stack;
    Word address = 0;  // The ending of the instruction that saved it is here.
};

std::string_view original_of(const Header& header) {
    return header.image.substr(0, header.dynamic_bytes);
}

std::string memory_in(const iff::Chunks& chunks, const Header& header) {
    if (const auto compressed = iff::find(chunks, "CMem")) {
        return quetzal::expand(*compressed, original_of(header), header.dynamic_bytes);
    }
    return std::string(iff::find(chunks, "UMem").value_or(""));
}

std::string write_save(const Header& header, const SaveFile& game) {
    std::string heading = header.identity;
    append_number<3>(heading, game.address);
    return iff::write(quetzal::form_kind,
                      {{"IFhd", heading},
                       {"CMem", quetzal::compress(game.memory, original_of(header))},
                       {"Stks", game.stack.to_quetzal()}});
}

// Returns nothing if the save is damaged, or of another story.
std::optional<SaveFile> read_save(const Header& header, std::string_view bytes) {
    if (!iff::is_form(bytes, quetzal::form_kind)) {
        return std::nullopt;
    }
    try {
        const iff::Chunks chunks = iff::read(bytes);
        ByteReader heading(iff::find(chunks, "IFhd").value_or(""));
        if (heading.take(header.identity.size()) != header.identity) {
            return std::nullopt;
        }
        SaveFile game;
        game.address = heading.number<3>();
        game.memory = memory_in(chunks, header);
        game.stack = Stack::from_quetzal(iff::find(chunks, "Stks").value_or(""));
        if (game.memory.size() != header.dynamic_bytes || game.address >= header.image.size()) {
            return std::nullopt;
        }
        return game;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

// An instruction that saves is told one of these, the last when the story comes back to it.
enum SaveResult : Word { failed, saved, restored };

Word ending_of(const Instruction& instruction) {
    return instruction.next - instruction.ending_bytes;
}

// With operands, `save` and `restore` are about a table of the story's choice, not the game.
bool is_about_table(const Instruction& instruction) {
    return instruction.count > 0;
}

}  // namespace

bool Processor::accepts_save(std::string_view quetzal) const {
    return read_save(header_, quetzal).has_value();
}

void Processor::replace_memory(const auto& replace) {
    const bool has_transcript = is_on(memory_, HeaderFlag::transcript);
    const bool has_fixed_pitch = is_on(memory_, HeaderFlag::fixed_pitch);
    replace();
    set_flag(memory_, HeaderFlag::transcript, has_transcript);
    set_flag(memory_, HeaderFlag::fixed_pitch, has_fixed_pitch);
    introduce_interpreter(memory_, header_, !glk_.resources.sounds.empty());
    effort_.add_bytes(header_.dynamic_bytes + stack_.bytes());
}

void Processor::save_to_file(const Instruction& instruction) {
    // Quetzal has no way to hold an interrupt.
    effort_.add_bytes(stack_.bytes());
    if (!is_about_table(instruction) && stack_.is_in_interrupt()) {
        return report(instruction, failed);
    }
    const auto name = file_for(instruction, glk::FileMode::write);
    if (!name) {
        return put_back(instruction);
    }
    if (name->empty()) {
        return report(instruction, failed);
    }
    const std::string bytes = is_about_table(instruction)
                                  ? std::string(memory_.view(operands_[0], operands_[1]))
                                  : write_save(header_, {std::string(memory_.writable()), stack_,
                                                         ending_of(instruction)});
    effort_.add_bytes(bytes.size());
    glk_.files.remove(*name);
    glk_.files.write(*name, 0, bytes);
    report(instruction, saved);
}

void Processor::restore_from_file(const Instruction& instruction) {
    const auto name = file_for(instruction, glk::FileMode::read);
    if (!name) {
        return put_back(instruction);
    }
    const std::string_view file = glk_.files.read(*name);
    if (is_about_table(instruction)) {
        const std::string_view bytes = file.substr(0, operands_[1]);
        memory_.put(operands_[0], bytes);
        effort_.add_bytes(bytes.size());
        return report(instruction, static_cast<Word>(bytes.size()));
    }
    auto game = read_save(header_, file);
    if (!game) {
        return report(instruction, failed);
    }
    stack_ = std::move(game->stack);
    replace_memory([&] { memory_.put(0, game->memory); });
    if (header_.version == 3) {
        display_.split(0);  // §8.6.1.3
    }
    report(decoder_.ending_of_save(game->address), restored);
}

void Processor::remember_turn(const Instruction& instruction) {
    Word address = ending_of(instruction);
    undo_.push(serialized(memory_, stack_, address));
    effort_.add_bytes(header_.dynamic_bytes + stack_.bytes());
    report(instruction, saved);
}

void Processor::take_back_turn(const Instruction& instruction) {
    const Undo::State state = undo_.pop();
    if (!state) {
        return report(instruction, failed);
    }
    Word address = 0;
    replace_memory([&] {
        Serializer serializer(*state);
        serializer(memory_, stack_, address);
    });
    report(decoder_.ending_of_save(address), restored);
}

void Processor::start_over() {
    replace_memory([&] { memory_.reset(); });
    next_ = header_.first_instruction;
    stack_.clear();
    display_.restart();
    printer_.restart();
    glk_.channels.at(channel_).loop.reset();
    sound_routine_ = 0;
}

// A table's file can have a name from the story, which is used unless the story wants a prompt.
std::optional<std::string> Processor::file_for(const Instruction& instruction, glk::FileMode mode) {
    if (!is_about_table(instruction)) {
        return glk_.ask_for_file(glk::FileUsage::saved_game, mode);
    }
    const Word name = operands_[2];
    const bool wants_prompt = operands_[3] != 0;
    if (name == 0 || wants_prompt) {
        return glk_.ask_for_file(glk::FileUsage::data, mode);
    }
    const std::string_view asked = memory_.view(name + 1, memory_.read<1>(name));
    effort_.add(limits::story_files_per_player + asked.size());
    return glk::file_name(text::encode(characters_.to_unicode(asked)), glk::FileUsage::data);
}

// The story goes on after that instruction, which in version 3 branches and later stores.
void Processor::report(const Instruction& instruction, Word outcome) {
    next_ = instruction.next;
    if (header_.version == 3) {
        branch(instruction, outcome != failed);
    } else {
        yield(instruction, outcome);
    }
}

}  // namespace stanze::story::zcode
