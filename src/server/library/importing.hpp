#pragma once

#include "server/library/import_plan.hpp"
#include "server/live/tables.hpp"

namespace rk {

struct ImportRequest {
  TableId table;
  Credential credential;
  Game game;  // as it stands, to tell who and what is there already
  std::function<Result<std::vector<ImportFile>>()> unpack;
  ImportChoices choices;
  std::function<void(Result<body::ImportReport>)> done;
};

// Reads the files on a worker thread. Unless it is a preview, their creatures then go into the
// table's library, and their party and encounters into its game as ordinary commands.
void import_files(Scheduler& scheduler, Tables& tables, IdSource& ids, ImportRequest request);

}  // namespace rk
