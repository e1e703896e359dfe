#include "server/cli/automatic_backups.hpp"

#include <spdlog/spdlog.h>

#include <ranges>

#include "server/store/private/aof_files.hpp"

namespace rk {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

fs::path draft_in(const DataDirectory& data) { return data.backups() / "unfinished"; }

}  // namespace

AutomaticBackups::AutomaticBackups(Scheduler& scheduler, DataDirectory data,
                                   std::chrono::seconds interval)
    : scheduler_(scheduler), data_(std::move(data)), interval_(interval) {
  look_later();
}

// More often than the interval, since a laptop may never be on for that long.
void AutomaticBackups::look_later() {
  scheduler_.after(std::min<std::chrono::seconds>(interval_, 5min), [this] {
    if (is_due()) return begin();
    look_later();
  });
}

// A backup's folder has the time at which it began.
bool AutomaticBackups::is_due() const {
  const auto all = data_.list_backups();
  if (all.empty()) return true;
  std::error_code error;
  const auto newest = fs::last_write_time(all.back(), error);
  return error || (AofFiles(data_).last_change() >= newest &&
                   newest <= fs::file_time_type::clock::now() - interval_);
}

void AutomaticBackups::begin() {
  constexpr std::uintmax_t room_left_for_play = 64UL * 1024 * 1024;
  if (!data_.has_room_for(3 * AofFiles(data_).bytes() + room_left_for_play)) {
    spdlog::warn("No backup is made, since the disk that holds {} is nearly full",
                 data_.root.string());
    return look_later();
  }
  std::error_code error;
  fs::remove_all(draft_in(data_), error);
  if (error) {
    spdlog::warn("No backup is made, since {} can't be cleared: {}", draft_in(data_).string(),
                 error.message());
    return look_later();
  }
  begun_at_ = fs::file_time_type::clock::now() - 1s;  // a file's time may lag the clock
  backup_.emplace(ChildProcess::Launch{
      "/proc/self/exe", {"roundkeeper", "backup", draft_in(data_), "--data-dir", data_.root}});
  await_end();
}

void AutomaticBackups::await_end() {
  scheduler_.after(200ms, [this] {
    const auto status = backup_->exit_status();
    if (!status) return await_end();
    try {
      finish(*status);
    } catch (const fs::filesystem_error& error) {
      spdlog::warn("The automatic backup can't be kept: {}", error.what());
    }
    look_later();
  });
}

// One that lacks a table, or has it damaged, mustn't push out those that have it whole.
void AutomaticBackups::finish(int exit_status) {
  constexpr int has_no_tables = 2;
  if (exit_status == has_no_tables) return;
  if (exit_status != 0) {
    return spdlog::warn(
        "The automatic backup failed. To see why, run: roundkeeper backup DIR --data-dir {}",
        data_.root.string());
  }
  const auto place = data_.backups() / time_stamp();
  fs::rename(draft_in(data_), place);
  fs::last_write_time(place, begun_at_);
  spdlog::info("Backed up to {}", place.string());
  for (const auto& old : backups_to_drop(data_.list_backups())) fs::remove_all(old);
}

std::vector<fs::path> backups_to_drop(const std::vector<fs::path>& all) {
  constexpr std::size_t newest_kept = 2;
  constexpr std::size_t most_kept = 5;
  std::vector<fs::path> dropped;
  std::size_t kept = 0;
  std::string later_day;
  for (const auto& backup : all | std::views::reverse) {
    const auto name = backup.filename().string();
    const auto day = name.substr(0, name.find('T'));
    const bool is_last_of_its_day = std::exchange(later_day, day) != day;
    if (kept < newest_kept || (kept < most_kept && is_last_of_its_day)) {
      ++kept;
    } else {
      dropped.push_back(backup);
    }
  }
  return dropped;
}

}  // namespace rk
