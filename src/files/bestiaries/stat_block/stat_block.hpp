#pragma once

#include <fmt/core.h>

#include "core/vocabulary/creature.hpp"
#include "files/bestiaries/stat_block/stat.hpp"

namespace rk::importers {

struct Remark {
  std::string field;
  std::string cause;
};

// A creature while it is being read. Every format hands it the words of a printed stat block, so
// each way to write a figure is understood in one place.
struct StatBlock {
  Creature creature;
  PerAbility<std::optional<int>> scores;
  PerAbility<std::optional<int>> saves;
  std::optional<int> xp;
  std::optional<int> passive_perception;
  std::vector<Remark> remarks;

  // Blank text states nothing. What can't be understood is kept as text, with a remark.
  void read(Stat stat, std::string_view text);
  void read_score(Ability ability, std::string_view text);

  void remark(Stat stat, std::string cause);
  void keep_in_note(std::string_view label, std::string_view text);
  void keep_unread(Stat stat, std::string_view text);

  // Fills in what follows from the rest, and cuts text that is too long.
  void finish();
};

// In quotation marks, and short enough for a message.
std::string in_quotes(std::string_view text);

}  // namespace rk::importers
