#include "files/characters/character_file.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "files/characters/reading.hpp"
#include "files/characters/writing.hpp"
#include "protocol/codec/json.hpp"
#include "protocol/codec/write.hpp"

namespace rk {

Result<UploadedCharacter> read_character_file(const Rulebook& rules, std::string_view bytes) {
  auto file = characters::read_file(rules, bytes);
  if (!file) return file.error();
  if (!file->unknown.empty()) {
    auto text = file->unknown.dump();
    // JSON may hold this control character bare, and a command's text may not.
    boost::replace_all(text, "\x7f", "\\u007f");
    if (text.size() > limits::other_fields_chars) {
      return reject(
          Code::limit_exceeded,
          "the fields that Roundkeeper doesn't use take {} bytes, and it keeps at most {}",
          text.size(), limits::other_fields_chars);
    }
    file->character.other_fields = std::move(text);
  }
  auto valid = validate(rules, std::move(file->character));
  if (!valid) return valid.error();
  return UploadedCharacter{std::move(*valid), std::move(file->notes)};
}

Result<std::string> write_character_file(const Rulebook& rules, const Character& character) {
  const auto unknown = characters::parse_loosely(character.other_fields.value_or("{}"));
  if (!unknown) return invalid("otherFields", "must be a JSON object, as text");
  return indented(characters::file_of(character, sheet_of(rules, character), *unknown));
}

Result<PrintedFile> sheet_of_file(const Rulebook& rules, std::string_view bytes) {
  const auto file = characters::read_file(rules, bytes);
  if (!file) return file.error();
  return PrintedFile{indented_json(codec::to_json(sheet_of(rules, file->character))),
                     file->not_understood()};
}

Result<PrintedFile> converted_file(const Rulebook& rules, std::string_view bytes) {
  const auto file = characters::read_file(rules, bytes);
  if (!file) return file.error();
  const auto sheet = sheet_of(rules, file->character);
  return PrintedFile{indented(characters::file_of(file->character, sheet, file->unknown)),
                     file->not_understood()};
}

Result<LevelledFile> level_up_file(const Rulebook& rules, std::string_view bytes,
                                   Advancement advancement, Dice& dice,
                                   const LevelChoices& choices) {
  auto file = characters::read_file(rules, bytes);
  if (!file) return file.error();
  auto next = level_up(rules, file->character, advancement, dice, choices);
  if (!next) return next.error();
  characters::set_level_fields(file->whole, next->character, sheet_of(rules, next->character));
  characters::set_chosen_fields(file->whole, file->character, next->character, file->unknown);
  return LevelledFile{{indented(file->whole), file->not_understood()},
                      next->character.name,
                      std::move(next->summary),
                      std::move(next->choices)};
}

}  // namespace rk
