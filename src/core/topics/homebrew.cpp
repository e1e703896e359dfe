#include "core/topics/homebrew.hpp"

#include <set>

#include "core/actions/spell_check.hpp"
#include "core/actions/spell_figures.hpp"
#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

Decision change_spells(Draft& draft, RosterEdit<TableSpell> edit, const std::string& name) {
  auto after = draft.game().own_spells();
  after.apply(edit);
  if (after.size() > limits::table_spells)
    return reject(Code::limit_exceeded, "A table keeps at most {} spells of its own",
                  limits::table_spells);
  edit = draft.game().own_spells().edit_toward(after);
  return edit.empty() ? Decision() : draft.emit(SpellsChanged{std::move(edit), name});
}

}  // namespace

Decision decide(Draft& draft, const SaveSpells& command) {
  if (command.spells.empty()) return invalid("spells", "must hold at least one spell");
  RosterEdit<TableSpell> edit;
  if (const auto& was = command.was) {
    const auto* stored = draft.game().own_spells().find(spell_id((*was)->name, (*was)->edition));
    if (!stored || stored->spell != *was)
      return reject(Code::conflict, "{} has changed meanwhile. Look again", (*was)->name.c_str());
    edit.drop.push_back(stored->id);
  }
  std::set<SpellId> ids;
  for (const auto& spell : command.spells) {
    const auto path = fmt::format("spells[{}]", edit.put.size());
    if (const auto sound = check_spell(spell); !sound) return sound.error().within(path);
    auto id = spell_id(spell->name, spell->edition);
    if (!ids.insert(id).second)
      return invalid(path + ".name", "is there twice: {}", spell->name.c_str());
    edit.put.emplace_back(TableSpell{std::move(id), spell});
  }
  return change_spells(draft, std::move(edit), command.spells.front()->name);
}

Decision decide(Draft& draft, const DeleteSpell& command) {
  const auto* stored = draft.game().own_spells().find(spell_id(command.name, command.edition));
  if (!stored)
    return reject(Code::not_found, "No spell of yours is called {}", command.name.c_str())
        .about("name");
  return change_spells(draft, {.drop = {stored->id}}, std::string(stored->spell->name));
}

void evolve(Game& game, const SpellsChanged& event) { change(game.spells, event.edit); }

void report(Reporter& viewer, const SpellsChanged& event) {
  if (!viewer.is_dm()) return;
  const auto saved = event.edit.put.size();
  if (saved > 1) return viewer.tell(seen::SpellsChanged{}, "{} spells are saved", saved);
  viewer.tell(seen::SpellsChanged{}, "{} is {}", event.name, saved == 1 ? "saved" : "deleted");
}

}  // namespace rk
