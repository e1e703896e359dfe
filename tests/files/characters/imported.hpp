#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "files/characters/character_file.hpp"
#include "protocol/codec/json.hpp"
#include "protocol/stored/embedded.hpp"
#include "protocol/stored/seed_data.hpp"

namespace rk {
std::span<const EmbeddedFile> character_fixtures();
}

namespace rk::test {

// A file of fixtures/, to change and then read.
class CharacterFixture {
 public:
  explicit CharacterFixture(std::string_view name)
      : file(Json::parse(find_file(character_fixtures(), name)->bytes)) {}

  // A pointer that ends in "/-" appends.
  CharacterFixture& with(const std::string& pointer, std::string_view json) {
    file[Json::json_pointer(pointer)] = Json::parse(json);
    return *this;
  }

  Json file;
};

struct ImportedCharacter {
  explicit ImportedCharacter(const CharacterFixture& fixture) {
    auto read = read_character_file(bundled_rules(), fixture.file.dump());
    if (!read) throw std::runtime_error(read.error().message);
    character = read->character;
    notes = read->notes.value();
    kit = kit_of(bundled_rules(), character);
    sheet = kit.sheet;
  }

  const FifthEditionFigures& figures() const { return **sheet.fifth_edition; }

  const Build& build() const { return character.its_build(); }

  // "+7 1d8+4"
  std::string attack(std::string_view name) const {
    const auto found = std::ranges::find(sheet.attacks, name, &AttackFigures::name);
    if (found == sheet.attacks.end()) return "none";
    return fmt::format("{:+} {}", found->attack_bonus, found->damage);
  }

  int uses(std::string_view name) const {
    const auto found = std::ranges::find(figures().counters, name, &Counter::name);
    return found == figures().counters.end() ? 0 : found->max;
  }

  std::vector<int> saves() const {
    std::vector<int> all;
    all.reserve(all_abilities.size());
    for (const auto ability : all_abilities) all.push_back(*sheet.abilities[ability].save);
    return all;
  }

  // Whether one line has both.
  bool says(std::string_view heading, std::string_view name = "") const {
    return std::ranges::any_of(notes.not_understood, [&](const std::string& line) {
      return line.find(heading) != std::string::npos && line.find(name) != std::string::npos;
    });
  }

  Character character;
  body::ImportNotes notes;
  Kit kit;
  Sheet sheet;
};

inline std::string character_refusal(std::string_view bytes) {
  const auto read = read_character_file(bundled_rules(), bytes);
  return read ? "none" : read.error().message;
}

}  // namespace rk::test
