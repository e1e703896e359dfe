#include "support/following.hpp"

#include <boost/json/parse.hpp>

#include "core/view/project.hpp"
#include "protocol/stored/seed_data.hpp"
#include "protocol/wire/wire.hpp"

namespace rk::test {
namespace {

namespace json = boost::json;

// RFC 7396.
void merge(json::value& target, const json::value& patch) {
  if (!patch.is_object()) {
    target = patch;
    return;
  }
  if (!target.is_object()) target = json::object();
  for (const auto& entry : patch.get_object()) {
    if (entry.value().is_null()) {
      target.get_object().erase(entry.key());
    } else {
      merge(target.get_object()[entry.key()], entry.value());
    }
  }
}

}  // namespace

json::value fresh_welcome(const Table& table, const Actor& viewer) {
  return json::parse(wire::encode<message::ServerMessage>(
      message::Welcome{.view = project(bundled_rules(), table.state, table.history, viewer),
                       .log = table.journal.lines_for(viewer)}));
}

void apply_update(json::value& welcome, std::string_view bytes) {
  if (bytes.empty()) return;
  const auto update = json::parse(bytes);
  merge(welcome.at("view"), update.at("patch"));
  auto& log = welcome.at("log").as_array();
  for (const auto& line : update.at("log").as_array()) log.push_back(line);
  while (log.size() > limits::log_lines) log.erase(log.begin());
}

}  // namespace rk::test
