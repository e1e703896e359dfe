#include "files/tables/table_file.hpp"

#include <boost/crc.hpp>
#include <charconv>

#include "core/rulesets/creature_check.hpp"
#include "core/view/project.hpp"
#include "files/tables/picture_line.hpp"
#include "protocol/stored/seed_data.hpp"
#include "protocol/stored/stored.hpp"
#include "protocol/wire/wire.hpp"

namespace rk {
namespace {

constexpr int table_file_version = 1;
constexpr std::string_view table_file_start = R"({"format":"roundkeeper-table",)";
constexpr std::string_view library_file_start = R"({"format":"roundkeeper-library",)";
constexpr std::string_view version_key = R"("version":)";
constexpr std::string_view checksum_line_start = R"({"crc32":)";
constexpr std::string_view commit_line_start = R"({"format":)";
constexpr std::string_view commit_line_middle = R"(,"commit":)";
constexpr std::string_view creature_line_start = R"({"creature":)";
constexpr std::string_view picture_line_start = R"({"picture":)";

std::string table_file_header() {
  return fmt::format("{}{}{}}}", table_file_start, version_key, table_file_version);
}

// It leaves out line ends, which a trip through Windows may change.
std::string checksum_line(const boost::crc_32_type& crc) {
  return fmt::format(R"({}"{:08x}"}})", checksum_line_start, crc.checksum());
}

std::string_view take_first_line(std::string_view& text) {
  auto line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

bool is_from_newer_version(std::string_view header) {
  header.remove_prefix(table_file_start.size());
  if (!header.starts_with(version_key)) return false;
  int version = 0;
  std::from_chars(header.begin() + version_key.size(), header.end(), version);
  return version > table_file_version;
}

// The lines between the header and the checksum, if the file is whole.
Result<std::string_view> checked_records(std::string_view bytes) {
  constexpr auto code = Code::invalid_argument;
  if (bytes.starts_with("\ufeff")) bytes.remove_prefix(3);
  if (bytes.starts_with(library_file_start))
    return reject(code, "This file is a library, not a whole table. Import it at a table");
  if (!bytes.starts_with(table_file_start))
    return reject(code, "This isn't a table file from Roundkeeper");
  if (is_from_newer_version(bytes))
    return reject(code, "This table file is from a newer Roundkeeper. Upgrade, then try again");

  bytes = bytes.substr(0, bytes.find_last_not_of("\r\n") + 1);
  const auto last_line = bytes.substr(bytes.rfind('\n') + 1);
  if (!last_line.starts_with(checksum_line_start) || !last_line.ends_with('}'))
    return reject(code, "This table file is cut short");
  bytes.remove_suffix(last_line.size());
  boost::crc_32_type crc;
  for (auto rest = bytes; !rest.empty();) {
    const auto line = take_first_line(rest);
    crc.process_bytes(line.data(), line.size());
  }
  if (last_line != checksum_line(crc))
    return reject(code, "This table file is damaged: its checksum is wrong");
  if (take_first_line(bytes) != table_file_header())
    return reject(code, "This table file is damaged: its first line is wrong");
  return bytes;
}

Result<void> take_creature(std::string_view json, TableContents& contents) {
  const auto creature = stored::decode_creature(json);
  if (!creature) return creature.error();
  if (auto sound = check_creature(*creature); !sound) return sound;
  if (contents.creatures.size() == limits::library_creatures) {
    return reject(Code::limit_exceeded, "a library holds at most {} creatures",
                  limits::library_creatures);
  }
  if (contents.creatures.emplace(creature->id.text, json).second) return {};
  return reject(Code::invalid_argument, "an earlier creature has its id");
}

Result<void> take_picture(std::string_view json, TableContents& contents) {
  auto picture = read_picture_line(json);
  if (!picture) return picture.error();
  auto bytes = picture->bytes.size();
  for (const auto& earlier : contents.pictures) {
    if (earlier.id == picture->id)
      return reject(Code::invalid_argument, "an earlier picture has its id");
    bytes += earlier.bytes.size();
  }
  if (contents.pictures.size() == limits::table_pictures || bytes > limits::table_picture_bytes) {
    return reject(Code::limit_exceeded, "a table holds at most {} pictures, of {} MiB in all",
                  limits::table_pictures, limits::table_picture_bytes >> 20U);
  }
  contents.pictures.push_back(std::move(*picture));
  return {};
}

// The log is folded as a live table would fold it, so that one which would fail there fails here.
Result<void> take_line(std::string_view line, TableContents& contents, Table& table) {
  const auto is_whole = line.ends_with('}');
  line.remove_suffix(1);
  if (is_whole && line.starts_with(creature_line_start))
    return take_creature(line.substr(creature_line_start.size()), contents);
  if (is_whole && line.starts_with(picture_line_start))
    return take_picture(line.substr(picture_line_start.size()), contents);
  const auto middle = line.find(commit_line_middle);
  if (!is_whole || !line.starts_with(commit_line_start) || middle == std::string_view::npos)
    return reject(Code::invalid_argument, "it is neither a commit nor a creature");
  const auto format = line.substr(commit_line_start.size(), middle - commit_line_start.size());
  const auto& bytes = contents.commits.emplace_back(
      fmt::format("{} {}", format, line.substr(middle + commit_line_middle.size())));
  const auto commit = stored::decode_commit(bytes);
  if (!commit) return commit.error();
  fold(bundled_rules(), table, *commit);
  return {};
}

Result<TableFile> read_table_lines(std::string_view bytes) {
  auto records = checked_records(bytes);
  if (!records) return records.error();
  TableFile file;
  Table table;
  std::size_t number = 1;
  const auto unreadable = [&](std::string_view cause) {
    return reject(Code::invalid_argument, "Line {} of this table file can't be read: {}", number,
                  cause);
  };
  try {
    while (!records->empty()) {
      ++number;
      const auto line = take_first_line(*records);
      if (line.empty()) continue;
      if (const auto taken = take_line(line, file.contents, table); !taken)
        return unreadable(taken.error().message);
    }
    for (const auto role : {Role::dm, Role::spectator})
      project(bundled_rules(), table.state, table.history, {role});
  } catch (const std::exception& fault) {
    return unreadable(fmt::format("it doesn't follow from the lines above ({})", fault.what()));
  }
  file.lobby = *table.state.lobby;
  return file;
}

}  // namespace

std::string write_table_file(const TableContents& contents) {
  std::string file;
  boost::crc_32_type crc;
  const auto add = [&](const auto&... pieces) {
    const auto start = file.size();
    (file.append(pieces), ...);
    crc.process_bytes(file.data() + start, file.size() - start);
    file += '\n';
  };
  add(table_file_header());
  for (const std::string_view commit : contents.commits) {
    const auto space = commit.find(' ');
    add(commit_line_start, commit.substr(0, space), commit_line_middle, commit.substr(space + 1),
        "}");
  }
  for (const auto& [id, json] : contents.creatures) add(creature_line_start, json, "}");
  for (const auto& picture : contents.pictures)
    add(picture_line_start, write_picture_line(picture), "}");
  file.append(checksum_line(crc)).append("\n");
  return file;
}

Result<TableFile> read_table_file(std::string_view bytes) {
  auto file = read_table_lines(bytes);
  if (!file || !file->contents.commits.empty()) return file;
  return reject(Code::invalid_argument, "This table file holds no table");
}

std::string write_creatures_file(std::map<std::string, std::string> creatures) {
  return write_table_file({.creatures = std::move(creatures)});
}

Result<std::map<std::string, std::string>> read_creatures_file(std::string_view bytes) {
  auto file = read_table_lines(bytes);
  if (!file) return file.error();
  return std::move(file->contents.creatures);
}

std::string write_library_file(const std::vector<Shared<Creature>>& creatures) {
  std::string file = fmt::format(R"({}"version":1,"creatures":[)", library_file_start);
  for (const auto& creature : creatures)
    file.append(file.ends_with('[') ? "\n" : ",\n").append(wire::encode(*creature));
  file += "\n]}\n";
  return file;
}

}  // namespace rk
