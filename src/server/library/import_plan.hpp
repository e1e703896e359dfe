#pragma once

#include "core/table/game.hpp"
#include "files/bestiaries/imported.hpp"
#include "protocol/wire/library_bodies.hpp"
#include "server/library/library.hpp"

namespace rk {

struct ImportChoices {
  ImportOptions reading;
  bool is_preview = false;
  bool keeps_different = false;  // a creature that the library has in another form stays as it is
};

// What an import adds to a table, and what the DM is told of it.
struct ImportPlan {
  body::ImportReport report;
  LibraryChange change;  // empty for a preview
  std::vector<ImportedMember> party;
  std::vector<ImportedEncounter> encounters;
};

// Sets what was read against what the table has. It is safe on any thread.
Result<ImportPlan> plan_import(Imported read, const Bestiary& library, const Game& game,
                               const ImportChoices& choices);

// For a party member or an encounter that was read, and that the table can't take.
ImportProblem left_out(const std::string& name, std::string cause);

}  // namespace rk
