#include "server/cli/table_commands.hpp"

#include <fmt/format.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/Error.hpp>

#include "server/access/randomness.hpp"
#include "server/cli/whole_file.hpp"
#include "server/loop/event_loop.hpp"
#include "server/session/archive.hpp"

namespace rk {
namespace {

// Storage for one command, whose steps wait for each other.
struct Errand {
  explicit Errand(const StorageOptions& options) : storage(loop, options, IfInUse::share) {}

  template <class T>
  T await(const std::function<void(std::function<void(Result<T>)>)>& start) {
    std::optional<Result<T>> result;
    start([&](Result<T> answer) { result = std::move(answer); });
    loop.run_until([&] { return result.has_value(); });
    if (*result) return std::move(**result);
    if (result->error().code == Code::unavailable)
      throw std::runtime_error(result->error().message);
    throw CLI::ValidationError(result->error().message);
  }

  SystemRandom random;
  EventLoop loop;
  Storage storage;
  Archive archive{loop, storage.log, storage.libraries, storage.index, random, random};
};

// Standard output holds the result alone.
void log_to_standard_error() {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("roundkeeper"));
}

CLI::ValidationError no_tables_here() {
  return CLI::ValidationError("There are no tables here. Check --data-dir or --redis");
}

TableId choose_table(const std::vector<body::TableSummary>& tables,
                     const std::optional<std::string>& wanted) {
  if (tables.empty()) throw no_tables_here();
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
  if (!options.redis && !std::filesystem::exists(options.data_directory / "redis"))
    throw no_tables_here();
  log_to_standard_error();
  Errand errand(options);
  const auto list =
      errand.await<body::TableList>([&](auto done) { errand.storage.index.list(done); });
  const auto id = choose_table(list.tables, table);
  replace_whole_file(out.value_or("-"), errand.await<std::string>([&](auto done) {
    errand.archive.export_table(id, done);
  }));
}

void restore_from_file(const StorageOptions& options, const std::string& file) {
  auto bytes = read_whole_file(file, limits::table_file_bytes);
  if (!bytes) throw CLI::ValidationError(file, bytes.error().message);
  log_to_standard_error();
  Errand errand(options);
  const auto table =
      errand.await<NewTable>([&](auto done) { errand.archive.restore(std::move(*bytes), done); });
  fmt::print("{}\n", table.id.text);
  fmt::print(stderr, "Restored {:?}. Its new links are on the host page.\n", table.lobby.name);
}

}  // namespace rk
