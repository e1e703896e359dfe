#pragma once

#include "core/types/bounded.hpp"
#include "core/vocabulary/creature.hpp"
#include "protocol/wire/import_problem.hpp"

// The HTTP bodies for a table's own creatures.
namespace rk::body {

// Against what the table already has. A party member or an encounter goes by its name alone.
RK_ENUM(ImportStatus, added, present, different)

struct ImportRow {
  std::string name;
  ImportStatus status = ImportStatus::added;
  std::optional<CreatureId> id;
  std::optional<std::string> source;
  std::optional<std::string> cr;
  std::optional<int> hp;
  std::optional<int> ac;
  RK_FIELDS(ImportRow, name, status, id, source, cr, hp, ac)
};

struct ImportReport {
  std::vector<std::string> formats;
  std::vector<ImportRow> creatures;
  std::vector<ImportRow> party;
  std::vector<ImportRow> encounters;
  std::vector<ImportProblem> problems;
  bool has_spreadsheet = false;  // whose rows `party=true` would read another way
  RK_FIELDS(ImportReport, formats, creatures, party, encounters, problems, has_spreadsheet)
};

// From the editor. The server sets the id and the modifiers, works out an absent initiative, and
// reads what a feature lacks out of its text.
struct CreatureRequest {
  Creature creature;
  List<Ability, 6> plain_saves;  // these are to equal the ability's modifier
  std::optional<bool> xp_from_cr;
  RK_FIELDS(CreatureRequest, creature, plain_saves, xp_from_cr)
};

}  // namespace rk::body
