#pragma once

#include "core/vocabulary/build.hpp"

// What the rules let a player choose, in one shape, so that a builder needs to know no rule.
namespace rk {

struct ChoiceOption {
  std::string id;
  std::string name;
  std::optional<std::string> text;
  std::optional<int> most;  // how often it may be chosen, where that is more than once
  RK_FIELDS(ChoiceOption, id, name, text, most)
};

// Its count is advice: a character may have more or fewer.
struct Choice {
  std::string id;  // "skills", "subclass.fighter", "options.feat"
  std::string label;
  int count = 1;
  std::vector<ChoiceOption> options;
  std::vector<std::string> chosen;
  std::vector<std::string> suggested;  // what to add, to reach the count
  std::optional<bool> takes_any_name;  // one that isn't listed is kept as a name
  RK_FIELDS(Choice, id, label, count, options, chosen, suggested, takes_any_name)
};

struct Answer {
  Name choice;  // its id
  SpellNames chosen;
  RK_FIELDS(Answer, choice, chosen)
};

using Answers = List<Answer, limits::list_items>;

// How a 5e character takes a level.
struct LevelChoices {
  std::optional<Name> class_;  // NOLINT(readability-identifier-naming): by default its first
  Answers answers;             // each adds to what it has
  std::optional<bool> rolls_hit_points;
  std::optional<bool> takes_suggestions;  // for what is left open
  RK_FIELDS(LevelChoices, class_, answers, rolls_hit_points, takes_suggestions)
};

}  // namespace rk
