#include "server/history/borrowed_creatures.hpp"

#include "core/log/table.hpp"
#include "files/bestiaries/imported.hpp"
#include "files/text/words.hpp"
#include "protocol/stored/seed_data.hpp"
#include "protocol/stored/stored.hpp"
#include "server/library/named_creatures.hpp"

namespace rk {
namespace {

// A damaged log can still be exported, so this goes as far as it can.
Game last_game_in(const std::vector<std::string>& commits) {
  Table table;
  for (const auto& bytes : commits) {
    const auto commit = stored::decode_commit(bytes);
    if (!commit) break;
    try {
      fold(bundled_rules(), table, *commit);
    } catch (const std::exception&) {
      break;
    }
  }
  return table.state.game;
}

}  // namespace

std::vector<CreatureId> creatures_lacked_by(const TableContents& table) {
  std::vector<CreatureId> lacked;
  for (const auto& id : creatures_named_in(last_game_in(table.commits))) {
    if (!table.creatures.contains(id.text) && !bundled_rules().bestiary.find(id))
      lacked.push_back(id);
  }
  return lacked;
}

void add_borrowed_creatures(TableContents& table, const StoredCreatures& borrowed) {
  constexpr std::string_view mark = " (shared)";
  if (borrowed.empty()) return;
  std::set<CreatureId> identities;
  for (const auto& [id, json] : table.creatures) {
    if (const auto own = stored::decode_creature(json))
      identities.insert(library_id(own->name, own->source));
  }
  for (const auto& [id, json] : borrowed) {
    auto creature = stored::decode_creature(json);
    // Either would make a file that no server restores.
    if (!creature || table.creatures.size() >= limits::library_creatures) continue;
    if (identities.contains(library_id(creature->name, creature->source))) {
      creature->source =
          importers::shortened(creature->source, limits::creature_line_chars - mark.size());
      creature->source += mark;
    }
    table.creatures.emplace(id, stored::encode(*creature));
  }
}

}  // namespace rk
