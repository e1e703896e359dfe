#pragma once

#include <string>
#include <string_view>

#include "protocol/wire/character_bodies.hpp"

// Character files: ours, in the 5e shape or in Basic Fantasy's snake_case one, and those of D&D
// Beyond, Foundry and Avrae. Reading forgives what editors and people do to a file, and a rejection
// names the field and the values allowed. All of it is safe on any thread.
namespace rk {

struct UploadedCharacter {
  Character character;  // validated for a table, with the fields that we don't know
  std::optional<body::ImportNotes> notes;  // for another program's file, or ours with a warning
};

Result<UploadedCharacter> read_character_file(const Rulebook& rules, std::string_view bytes);

Result<std::string> write_character_file(const Rulebook& rules, const Character& character);

struct PrintedFile {
  std::string text;
  std::vector<std::string> not_understood;
};

// The derived figures, as JSON for people to read.
Result<PrintedFile> sheet_of_file(const Rulebook& rules, std::string_view bytes);

// The character as a file of ours.
Result<PrintedFile> converted_file(const Rulebook& rules, std::string_view bytes);

struct LevelledFile : PrintedFile {
  std::string character_name;
  LevelSummary summary;
  std::vector<Choice> choices;
};

// Changes the fields that depend on the level. The others keep their order, spelling and values.
// Another program's file becomes one of ours.
Result<LevelledFile> level_up_file(const Rulebook& rules, std::string_view bytes,
                                   Advancement advancement, Dice& dice,
                                   const LevelChoices& choices = {});

}  // namespace rk
