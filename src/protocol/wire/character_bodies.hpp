#pragma once

#include "core/rulesets/levelling.hpp"
#include "core/rulesets/rulebook.hpp"
#include "core/vocabulary/choice.hpp"

// The bodies of the routes that a character builder uses.
namespace rk::body {

struct EditionOptions {
  std::vector<Species> species;
  std::vector<CharacterClass> classes;
  std::vector<Weapon> weapons;
  RK_FIELDS(EditionOptions, species, classes, weapons)
};

struct FifthEditionOptions {
  std::vector<Species> species;
  std::vector<CharacterClass> classes;
  std::vector<Skill> skills;
  std::vector<int> standard_array;
  PointBuy point_buy;
  int min_score = 0;
  int max_score = 0;
  EditionOptions revised;  // those of 2024
  std::vector<Armor> armor;
  RK_FIELDS(FifthEditionOptions, species, classes, skills, standard_array, point_buy, min_score,
            max_score, revised, armor)
};

struct BasicFantasyOptions {
  std::vector<BasicFantasyRace> races;
  std::vector<BasicFantasyClass> classes;
  int min_score = 0;
  int max_score = 0;
  std::vector<Weapon> weapons;  // with this game's dice
  RK_FIELDS(BasicFantasyOptions, races, classes, min_score, max_score, weapons)
};

struct CharacterOptions {
  FifthEditionOptions fifth_edition;
  BasicFantasyOptions basic_fantasy;
  std::vector<Weapon> weapons;
  int max_level = 0;
  RK_FIELDS(CharacterOptions, fifth_edition, basic_fantasy, weapons, max_level)
};

struct CharacterRequest {
  Character character;
  RK_FIELDS(CharacterRequest, character)
};

// `open` fills the choices that are open. `all` also sets the scores and gear, and chooses afresh.
RK_ENUM(Suggesting, open, all)

struct PreviewRequest {
  Character character;
  std::optional<Answers> answers;  // each replaces what was chosen
  std::optional<Suggesting> suggest;
  RK_FIELDS(PreviewRequest, character, answers, suggest)
};

struct ImportNotes {
  std::string format;  // "D&D Beyond"
  std::vector<std::string> not_understood;
  Wear wear;
  RK_FIELDS(ImportNotes, format, not_understood, wear)
};

struct CharacterPreview {
  Character character;
  Sheet sheet;
  std::optional<int> points_spent;              // 5e, where every score can be bought
  std::optional<std::vector<Choice>> choices;   // 5e
  std::optional<std::vector<Working>> working;  // 5e
  std::optional<ImportNotes> imported;          // for another program's file
  RK_FIELDS(CharacterPreview, character, sheet, points_spent, choices, working, imported)
};

struct LevelRequest {
  Character character;
  std::optional<LevelChoices> choices;
  RK_FIELDS(LevelRequest, character, choices)
};

// Hit points that are yet to be rolled show as the average.
struct LevelPreview {
  Character character;
  LevelSummary summary;
  std::vector<ChoiceOption>
      classes;                  // its own first. `text` says what a new one needs and it lacks
  std::vector<Choice> choices;  // only what this level adds
  RK_FIELDS(LevelPreview, character, summary, classes, choices)
};

}  // namespace rk::body
