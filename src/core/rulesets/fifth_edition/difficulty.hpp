#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/types/fields.hpp"

namespace rk {

RK_ENUM(DifficultyMethod, budget_2024, thresholds_2014)

struct DifficultyTable {
  std::vector<std::string> ratings;
  std::vector<std::vector<int>> xp_per_character;  // by level, then by rating
  RK_FIELDS(DifficultyTable, ratings, xp_per_character)
};

struct MultiplierStep {
  int from_monsters = 0;
  int percent = 100;
  RK_FIELDS(MultiplierStep, from_monsters, percent)
};

struct DifficultyTables {
  std::string credit;
  DifficultyTable budget_2024;
  DifficultyTable thresholds_2014;
  // Only a party's size reaches the first and last steps, which name no monster count.
  std::vector<MultiplierStep> multipliers_2014;
  RK_FIELDS(DifficultyTables, credit, budget_2024, thresholds_2014, multipliers_2014)
};

struct DifficultyMark {
  std::string rating;
  int xp = 0;
  RK_FIELDS(DifficultyMark, rating, xp)
};

struct Difficulty {
  int xp = 0;
  int adjusted_xp = 0;                // what is held against the marks
  std::optional<std::string> rating;  // absent without monsters, or without characters
  std::vector<DifficultyMark> marks;
  RK_FIELDS(Difficulty, xp, adjusted_xp, rating, marks)
};

Difficulty rate_encounter(const DifficultyTables& tables, DifficultyMethod method,
                          const std::vector<int>& party_levels, const std::vector<int>& monster_xp);

}  // namespace rk
