#include "protocol/table_file.hpp"

#include <boost/crc.hpp>

#include "core/rules/creature_check.hpp"
#include "core/table/evolve.hpp"
#include "protocol/stored.hpp"
#include "protocol/wire.hpp"

namespace rk {
namespace {

constexpr std::string_view table_file_start = R"({"format":"roundkeeper-table",)";
constexpr std::string_view table_file_header = R"({"format":"roundkeeper-table","version":1})";
constexpr std::string_view commit_line_start = R"({"format":)";
constexpr std::string_view commit_line_middle = R"(,"commit":)";
constexpr std::string_view creature_line_start = R"({"creature":)";

// It leaves out line ends, which a trip through Windows may change.
std::string checksum_line(const boost::crc_32_type& crc) {
  return fmt::format(R"({{"crc32":"{:08x}"}})", crc.checksum());
}

std::vector<std::string_view> table_file_lines(std::string_view bytes) {
  if (bytes.starts_with("\ufeff")) bytes.remove_prefix(3);
  std::vector<std::string_view> lines;
  while (!bytes.empty()) {
    auto line = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(std::min(bytes.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

Result<void> check_whole(const std::vector<std::string_view>& lines) {
  constexpr auto code = Code::invalid_argument;
  if (lines.empty() || !lines.front().starts_with(table_file_start))
    return reject(code, "This isn't a table file from Roundkeeper");
  if (lines.size() > 1 && lines.front() != table_file_header) {
    return reject(code, "This table file is from a newer Roundkeeper. Upgrade, then try again");
  }
  if (!lines.back().starts_with(R"({"crc32":)"))
    return reject(code, "This table file is cut short");
  boost::crc_32_type crc;
  for (auto line = lines.begin(); line + 1 != lines.end(); ++line)
    crc.process_bytes(line->data(), line->size());
  if (lines.back() != checksum_line(crc))
    return reject(code, "This table file is damaged: its checksum is wrong");
  return {};
}

Result<void> take_creature(std::string_view json, TableContents& contents) {
  const auto creature = stored::decode_creature(json);
  if (!creature) return creature.error();
  if (auto sound = check_creature(*creature); !sound) return sound;
  contents.creatures[creature->id.text] = json;
  return {};
}

Result<void> take_line(std::string_view line, TableContents& contents, State& state) {
  line.remove_suffix(1);
  if (line.starts_with(creature_line_start))
    return take_creature(line.substr(creature_line_start.size()), contents);
  const auto middle = line.find(commit_line_middle);
  if (!line.starts_with(commit_line_start) || middle == std::string_view::npos) {
    return reject(Code::invalid_argument, "it is neither a commit nor a creature");
  }
  const auto format = line.substr(commit_line_start.size(), middle - commit_line_start.size());
  const auto& bytes = contents.commits.emplace_back(
      fmt::format("{} {}", format, line.substr(middle + commit_line_middle.size())));
  const auto commit = stored::decode_commit(bytes);
  if (!commit) return commit.error();
  for (const auto& event : commit->events) evolve(state, event);
  return {};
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
  add(table_file_header);
  for (const std::string_view commit : contents.commits) {
    const auto space = commit.find(' ');
    add(commit_line_start, commit.substr(0, space), commit_line_middle, commit.substr(space + 1),
        "}");
  }
  for (const auto& [id, json] : contents.creatures) add(creature_line_start, json, "}");
  return file.append(checksum_line(crc)).append("\n");
}

Result<TableFile> read_table_file(std::string_view bytes) {
  const auto lines = table_file_lines(bytes);
  if (const auto whole = check_whole(lines); !whole) return whole.error();
  TableFile file;
  State state;
  for (std::size_t index = 1; index + 1 < lines.size(); ++index) {
    if (const auto taken = take_line(lines[index], file.contents, state); !taken) {
      return reject(Code::invalid_argument, "Line {} of this table file can't be read: {}",
                    index + 1, taken.error().message);
    }
  }
  if (file.contents.commits.empty())
    return reject(Code::invalid_argument, "This table file holds no table");
  file.lobby = *state.lobby;
  return file;
}

std::string write_library_file(const std::vector<Shared<Creature>>& creatures) {
  std::string file = R"({"format":"roundkeeper-library","version":1,"creatures":[)";
  for (const auto& creature : creatures)
    file.append(file.ends_with('[') ? "\n" : ",\n").append(wire::encode(*creature));
  return file + "\n]}\n";
}

}  // namespace rk
