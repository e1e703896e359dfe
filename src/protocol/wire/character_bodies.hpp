#pragma once

#include "core/rulesets/rulebook.hpp"

// The bodies of the routes that a character builder uses.
namespace rk::body {

struct FifthEditionOptions {
  std::vector<Species> species;
  std::vector<CharacterClass> classes;
  std::vector<Skill> skills;
  std::vector<int> standard_array;
  PointBuy point_buy;
  int min_score = 0;
  int max_score = 0;
  RK_FIELDS(FifthEditionOptions, species, classes, skills, standard_array, point_buy, min_score,
            max_score)
};

struct BasicFantasyOptions {
  std::vector<BasicFantasyRace> races;
  std::vector<BasicFantasyClass> classes;
  int min_score = 0;
  int max_score = 0;
  RK_FIELDS(BasicFantasyOptions, races, classes, min_score, max_score)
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

struct CharacterPreview {
  Character character;
  Sheet sheet;
  std::optional<int> points_spent;  // 5e, where every score can be bought
  RK_FIELDS(CharacterPreview, character, sheet, points_spent)
};

}  // namespace rk::body
