#pragma once

#include "files/text/node.hpp"

// 5etools' markup as plain text.
namespace rk::importers {

// "{@atk mw} {@hit 4} to hit" is "Melee Weapon Attack: +4 to hit".
std::string render_tags(std::string_view text);

// For text, a list of entries, or an entry such as a list or a table. One line for each.
std::string render_entries(Node entries);

// With its spell lists.
std::string render_spellcasting(Node spellcasting);

}  // namespace rk::importers
