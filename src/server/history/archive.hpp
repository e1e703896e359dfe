#pragma once

#include "core/dice/dice.hpp"
#include "files/tables/table_file.hpp"
#include "server/loop/scheduler.hpp"
#include "server/store/library_store.hpp"
#include "server/store/log_store.hpp"
#include "server/store/picture_store.hpp"
#include "server/store/table_index.hpp"

namespace rk {

struct NewTable {
  TableId id;
  Lobby lobby;
};

// What an export takes from the shared library. A restored table has those as its own.
enum class SharedCreatures : unsigned char { none, those_named };

// Makes whole tables in storage, and copies them out. It is safe beside live play.
class Archive {
 public:
  Archive(Scheduler& scheduler, LogStore& log, LibraryStore& libraries, PictureStore& pictures,
          TableIndex& index, Dice& dice, IdSource& ids)
      : scheduler_(scheduler),
        log_(log),
        libraries_(libraries),
        pictures_(pictures),
        index_(index),
        dice_(dice),
        ids_(ids) {}

  using OnStored = std::function<void(const Result<NewTable>&)>;

  void create(const std::string& name, OnStored done) const;

  // The table gets a new id, so its old links don't open it and nothing is overwritten.
  void restore(Shared<std::string> file, OnStored done) const;

  // Under its old id, so that its links work again. Whatever is stored under that id is erased
  // first.
  void reinstate(const body::TableSummary& table, TableFile file, OnStored done) const;

  void export_table(const TableId& table, SharedCreatures shared,
                    std::function<void(Result<std::string>)> done) const;

 private:
  struct Storing;
  struct Exporting;

  Scheduler& scheduler_;
  LogStore& log_;
  LibraryStore& libraries_;
  PictureStore& pictures_;
  TableIndex& index_;
  Dice& dice_;
  IdSource& ids_;
};

}  // namespace rk
