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
  while (log.size() > limits::log_lines) log.erase(log.begin());
}

}  // namespace rk::test
