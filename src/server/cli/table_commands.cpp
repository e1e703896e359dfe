#include "server/cli/table_commands.hpp"

#include <fmt/format.h>

#include "server/cli/errand.hpp"
#include "server/cli/whole_file.hpp"

namespace rk {
namespace {

TableId choose_table(const std::vector<body::TableSummary>& tables,
                     const std::optional<std::string>& wanted) {
  std::vector<TableId> matches;
  std::vector<std::string> choices;
  for (const auto& table : tables) {
    if (!wanted || table.table_id.text == wanted || table.name == wanted)
      matches.push_back(table.table_id);
    choices.push_back(fmt::format("{} ({})", table.table_id.text, table.name));
  }
  if (matches.size() == 1) return matches.front();
  throw CLI::ValidationError(
      fmt::format("Name one of these tables by its id: {}", fmt::join(choices, ", ")));
}

}  // namespace

void export_to_file(const StorageOptions& options, const std::optional<std::string>& table,
                    const std::optional<std::string>& out) {
  Errand errand(with_tables(options));
  const auto id = choose_table(errand.some_tables(), table);
  replace_whole_file(out.value_or("-"), errand.await<std::string>([&](const auto& done) {
    errand.archive.export_table(id, SharedCreatures::those_named, done);
  }));
}

void restore_from_file(const StorageOptions& options, const std::string& file) {
  auto bytes = read_whole_file(file);
  if (!bytes)
    throw CLI::ValidationError(file == "-" ? "standard input" : file, bytes.error().message);
  Errand errand(options);
  const auto table = errand.await<NewTable>(
      [&](const auto& done) { errand.archive.restore(std::move(*bytes), done); });
  fmt::print("{}\n", table.id.text);
  fmt::print(stderr, "Restored {:?}. Its new links are on the host page.\n", table.lobby.name);
}

}  // namespace rk
