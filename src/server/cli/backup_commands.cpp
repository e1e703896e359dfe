#include "server/cli/backup_commands.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <set>

#include "files/bestiaries/imported.hpp"
#include "files/tables/backup_manifest.hpp"
#include "protocol/stored/stored.hpp"
#include "server/cli/errand.hpp"
#include "server/cli/whole_file.hpp"
#include "server/library/library.hpp"
#include "server/store/secret.hpp"

namespace rk {
namespace {

namespace fs = std::filesystem;

fs::path manifest_in(const fs::path& directory) { return directory / "manifest.json"; }

fs::path file_in(const fs::path& directory, const TableId& table) {
  return directory / (table.text + ".roundkeeper");
}

fs::path shared_library_in(const fs::path& directory) { return directory / "shared-library.jsonl"; }

std::string secret_of(Errand& errand, const std::string& offered) {
  return errand.await<std::string>(
      [&](const auto& done) { agree_on_secret(errand.storage.redis, offered, done); });
}

BackupManifest read_manifest(const fs::path& directory) {
  const auto path = manifest_in(directory).string();
  const auto bytes = read_whole_file(path, limits::table_file_bytes);
  if (!bytes) {
    throw CLI::ValidationError(fmt::format("{} is no finished backup: manifest.json: {}",
                                           directory.string(), bytes.error().message));
  }
  auto manifest = decode_manifest(*bytes);
  if (!manifest) throw CLI::ValidationError(path, manifest.error().message);
  return std::move(*manifest);
}

// For a table that is there already.
enum class IfPresent : unsigned char { leave, replace_if_shorter };

bool has_commit_at(Errand& errand, const TableId& table, std::size_t position) {
  const auto read = errand.attempt<std::vector<LogEntry>>(
      [&](const auto& done) { errand.storage.log.read(table, std::to_string(position), 1, done); });
  return read && !read->empty();
}

// False if it is left, being present and no shorter than the backup's.
Result<bool> restore_one(Errand& errand, const fs::path& directory, const body::TableSummary& table,
                         bool is_present) {
  const auto bytes = read_whole_file(file_in(directory, table.table_id));
  if (!bytes) return bytes.error();
  auto file = read_table_file(*bytes);
  if (!file) return file.error();
  if (is_present && has_commit_at(errand, table.table_id, file->contents.commits.size()))
    return false;
  const auto stored = errand.attempt<NewTable>(
      [&](const auto& done) { errand.archive.reinstate(table, std::move(*file), done); });
  if (!stored) return stored.error();
  return true;
}

// What the shared library has under the same id, or the same name and source, stays as it is.
Result<std::size_t> restore_shared_library(Errand& errand, const fs::path& directory) {
  const auto bytes = read_whole_file(shared_library_in(directory));
  if (!bytes) return bytes.error();
  auto creatures = read_creatures_file(*bytes);
  if (!creatures) return creatures.error();
  const auto held = errand.await<Shelf>([&](const auto& done) {
    load_library(errand.loop, errand.storage.libraries, the_host, done);
  });
  std::erase_if(*creatures, [&](const auto& each) {
    const auto creature = *stored::decode_creature(each.second);  // reading the file checked it
    return held->find(creature.id) ||
           held.ids_by_identity().contains(library_id(creature.name, creature.source));
  });
  const auto missing = creatures->size();
  if (const auto room = check_room(*held, missing); !room) return room.error();
  errand.await<LibraryStep>([&](const auto& done) {
    errand.storage.libraries.put(the_host, std::move(*creatures), done);
  });
  return missing;
}

void restore_from(Errand& errand, const fs::path& directory, const BackupManifest& manifest,
                  IfPresent if_present) {
  const bool keeps_links = secret_of(errand, manifest.secret) == manifest.secret;
  std::set<TableId> present;
  for (const auto& table : errand.tables()) present.insert(table.table_id);

  std::size_t failures = 0;
  for (const auto& table : manifest.tables) {
    std::string outcome = "is already here, and is left as it is";
    const bool is_present =
        present.contains(table.table_id) && has_commit_at(errand, table.table_id, 1);
    if (!is_present || if_present == IfPresent::replace_if_shorter) {
      const auto restored = restore_one(errand, directory, table, is_present);
      if (!restored) outcome = "can't be restored: " + restored.error().message;
      if (restored && *restored) outcome = "is restored";
      failures += restored ? 0U : 1U;
    }
    fmt::print("{} {:?} {}\n", table.table_id.text, table.name, outcome);
  }
  Result<std::size_t> shared = 0U;
  if (manifest.shared_creatures) {
    shared = restore_shared_library(errand, directory);
    if (shared) {
      fmt::print("The shared library is restored. It lacked {} of the backup's {} creatures\n",
                 *shared, *manifest.shared_creatures);
    } else {
      fmt::print("The shared library can't be restored: {}\n", shared.error().message);
    }
  }
  if (!keeps_links) {
    fmt::print(stderr,
               "This Redis has a secret of its own, so the old links don't work here. The new ones "
               "are on the host page. To keep them, restore before the first start.\n");
  }
  if (failures > 0) {
    throw CLI::ValidationError(
        fmt::format("{} of {} tables can't be restored", failures, manifest.tables.size()));
  }
  if (!shared) throw CLI::ValidationError("The shared library can't be restored");
}

// Redis itself judges whether each step was enough.
std::pair<std::unique_ptr<Errand>, Mending> open_by_any_means(StorageOptions options) {
  for (const auto mending : {Mending::none, Mending::list_again, Mending::cut_at_damage}) {
    options.mending = mending;
    try {
      return {std::make_unique<Errand>(options), mending};
    } catch (const DamagedData& /*still*/) {
      continue;
    }
  }
  options.mending = Mending::set_aside;
  return {std::make_unique<Errand>(options), options.mending};
}

}  // namespace

void back_up(const StorageOptions& options, const fs::path& directory) {
  if (fs::exists(directory) && !(fs::is_directory(directory) && fs::is_empty(directory))) {
    throw CLI::ValidationError(directory.string() + " isn't empty. Name a new folder");
  }
  Errand errand(with_tables(options));
  const auto tables = errand.tables();
  auto shared = errand.shared_creatures();
  if (tables.empty() && shared.empty()) throw no_tables_here();
  ::umask(S_IRWXG | S_IRWXO);  // whoever reads the secret can forge any link
  fs::create_directories(directory);

  BackupManifest manifest{.secret = secret_of(errand, random_secret())};
  bool is_sound = true;
  for (const auto& table : tables) {
    const auto file = errand.attempt<std::string>([&](const auto& done) {
      errand.archive.export_table(table.table_id, SharedCreatures::none, done);
    });
    if (!file) {
      fmt::print(stderr, "{} {:?} is left out: {}\n", table.table_id.text, table.name,
                 file.error().message);
      continue;
    }
    replace_whole_file(file_in(directory, table.table_id), *file);
    manifest.tables.push_back(table);
    if (const auto read = read_table_file(*file); !read) {
      fmt::print(stderr, "{} {:?} is copied, but can't be restored: {}\n", table.table_id.text,
                 table.name, read.error().message);
      is_sound = false;
    }
  }
  if (!shared.empty()) {
    manifest.shared_creatures = static_cast<int>(shared.size());
    replace_whole_file(shared_library_in(directory), write_creatures_file(std::move(shared)));
  }
  replace_whole_file(manifest_in(directory), encode_manifest(manifest));
  fmt::print("Backed up {} of {} tables\n", manifest.tables.size(), tables.size());
  if (manifest.shared_creatures)
    fmt::print("Backed up the shared library. Creatures: {}\n", *manifest.shared_creatures);
  if (manifest.tables.size() < tables.size()) throw std::runtime_error("Some tables are left out");
  if (!is_sound) throw std::runtime_error("Some tables are damaged");
}

void restore_backup(const StorageOptions& options, const fs::path& directory) {
  const auto manifest = read_manifest(directory);
  Errand errand(options);
  restore_from(errand, directory, manifest, IfPresent::leave);
}

void repair_data(const StorageOptions& options) {
  if (options.redis) throw CLI::ValidationError("repair is for a private Redis. Leave --redis out");
  const auto backups = DataDirectory{options.data_directory}.list_backups();
  const auto opened = open_by_any_means(backups.empty() ? with_tables(options) : options);
  if (opened.second == Mending::none)
    return fmt::print("The data opens as it is, so nothing is changed\n");
  auto& errand = *opened.first;
  if (!backups.empty()) {
    fmt::print("Looking for what is missing in the backup {}\n", backups.back().string());
    restore_from(errand, backups.back(), read_manifest(backups.back()),
                 IfPresent::replace_if_shorter);
  }
  fmt::print("Repaired. Tables: {}. Start the server again\n", errand.tables().size());
}

}  // namespace rk
