#include "support/following.hpp"

#include <nlohmann/json.hpp>

#include "core/view/project.hpp"
#include "protocol/stored/seed_data.hpp"
#include "protocol/wire/wire.hpp"

namespace rk::test {
nlohmann::json fresh_welcome(const Table& table, const Actor& viewer) {
  return nlohmann::json::parse(wire::encode<message::ServerMessage>(
      message::Welcome{.view = project(bundled_rules(), table.state, table.history, viewer),
                       .log = table.combat_log.lines_for(viewer)}));
}

void apply_update(nlohmann::json& welcome, std::string_view bytes) {
  if (bytes.empty()) return;
  const auto update = nlohmann::json::parse(bytes);
  welcome.at("view").merge_patch(update.at("patch"));
  auto& log = welcome.at("log");
  for (const auto& line : update.at("log")) log.push_back(line);
}

nlohmann::json newest_lines_of(const nlohmann::json& log) {
  return nlohmann::json::array_t(
      log.end() - static_cast<std::ptrdiff_t>(std::min(log.size(), limits::log_lines)), log.end());
}

bool are_among(const nlohmann::json& lines, const nlohmann::json& log) {
  auto place = log.begin();
  return std::all_of(lines.begin(), lines.end(), [&](const auto& line) {
    place = std::find(place, log.end(), line);
    if (place == log.end()) return false;
    ++place;
    return true;
  });
}

}  // namespace rk::test
