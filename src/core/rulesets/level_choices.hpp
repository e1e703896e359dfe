#pragma once

#include "core/rulesets/choices.hpp"

// What a 5e character chooses as it takes one level.
namespace rk {

// Its own first. One that it lacks the scores for says so in `text`.
std::vector<ChoiceOption> classes_open_to(const Rulebook& rules, const Character& character);

struct ChosenLevel {
  Character character;
  int hit_die = 8;              // of the class that advanced
  std::vector<Choice> choices;  // what the level adds
};

// A rejection names a field of the choices.
Result<ChosenLevel> take_level(const Rulebook& rules, const Character& character,
                               const LevelChoices& choices);

}  // namespace rk
