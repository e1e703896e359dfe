#pragma once

#include <span>

#include "files/bestiaries/stat_block/stat_block.hpp"

namespace rk::importers {

struct TextLine {
  std::string text;  // tidy, and without Markdown
  bool follows_blank = false;
  bool has_bold_title = false;
};

// Without the empty ones.
std::vector<TextLine> lines_of(std::string_view text);

// True for "Bite. Melee Weapon Attack: ...".
bool has_title(const TextLine& line);

// The name may state a limit, as in "Fire Breath (Recharge 5-6)".
void add_feature(StatBlock& block, Stat section, std::string_view name, std::string_view text);

// For running text, whose lines may wrap anywhere.
void read_features(StatBlock& block, Stat section, std::span<const TextLine> lines);
void read_features(StatBlock& block, Stat section, std::string_view text);

// From the words above the legendary actions. False when they state no number.
bool read_legendary_uses(StatBlock& block, std::string_view text);

}  // namespace rk::importers
