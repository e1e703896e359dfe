#include "core/topics/secrets.hpp"

#include "core/topics/draft.hpp"
#include "core/topics/reactions.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

void tell_the_dm(Reporter& viewer, const CombatantId& id, std::string_view lead,
                 std::string_view rest) {
  const auto seen = viewer.sighting(id);
  if (!seen || !viewer.is_dm()) return;
  viewer.tell(seen::SecretsChanged{id}, "{}{}{}", lead, seen->after.name, rest);
}

}  // namespace

void reveal(Draft& draft, const CombatantId& id) {
  draft.emit(HiddenSet{.combatant_id = id, .hidden = false});
  publish_name(draft, id);
  const auto lair = lair_of(draft.game(), draft.combatant(id));
  if (lair && (*lair)->hidden) reveal(draft, (*lair)->id);
}

Accepted decide(Draft& draft, const Combatant& target, const SetHidden& command) {
  const bool reveals = command.hidden && command.reveals_on_turn.value_or(target.reveals_on_turn);
  if (command.hidden == target.hidden && reveals == target.reveals_on_turn) return {};
  if (command.hidden) {
    draft.emit(HiddenSet{.combatant_id = target.id, .hidden = true, .reveals_on_turn = reveals});
    withdraw_offers_against(draft, target.id);
  } else {
    reveal(draft, target.id);
  }
  const auto lair = lair_of(draft.game(), target);
  if (lair && command.hidden && !(*lair)->hidden) draft.emit(HiddenSet{(*lair)->id, true});
  settle_turn(draft, target);
  if (lair) settle_turn(draft, **lair);
  return {};
}

Accepted decide(Draft& draft, const Combatant& target, const SetDisclosure& command) {
  const DisclosureOverride disclosure{.hp = command.hp, .ac = command.ac};
  if (disclosure == target.disclosure) return {};
  return draft.emit(DisclosureSet{target.id, disclosure});
}

Accepted decide(Draft& draft, const SetTableDisclosure& command) {
  const auto was = draft.game().settings.disclosure_for(command.side);
  const Disclosure disclosure{.hp = command.hp.value_or(was.hp), .ac = command.ac.value_or(was.ac)};
  if (disclosure == was) return {};
  return draft.emit(TableDisclosureSet{command.side, disclosure});
}

Decision decide(Draft& draft, const Combatant& target, const SetNotes& command) {
  NotesSet event{.combatant_id = target.id};
  if (!command.text.empty()) event.notes = command.text;
  if (event.notes == target.notes) return {};
  if (auto same = check_unchanged(command.was, target.notes.value_or(""), "The notes have"); !same)
    return same;
  return draft.emit(std::move(event));
}

void evolve(Combatant& combatant, const HiddenSet& event) {
  combatant.hidden = event.hidden;
  combatant.reveals_on_turn = event.reveals_on_turn;
}

void evolve(Combatant& combatant, const DisclosureSet& event) {
  combatant.disclosure = event.disclosure;
}

void evolve(Game& game, const TableDisclosureSet& event) {
  auto& settings = game.settings;
  (event.side == Side::foe ? settings.foe_disclosure : settings.party_disclosure) =
      event.disclosure;
}

void evolve(Combatant& combatant, const NotesSet& event) { combatant.notes = event.notes; }

// Players can't tell a reveal from an arrival, or hiding from a removal.
void report(Reporter& viewer, const HiddenSet& event) {
  report_entrance_or_exit(viewer, event.combatant_id);
  const auto* hiding = event.reveals_on_turn ? " is hidden until its turn" : " is hidden";
  tell_the_dm(viewer, event.combatant_id, "", event.hidden ? hiding : " is revealed");
}

void report(Reporter& viewer, const DisclosureSet& event) {
  tell_the_dm(viewer, event.combatant_id, "What players see of ", " is changed");
}

void report(Reporter& viewer, const TableDisclosureSet& event) {
  if (!viewer.is_dm()) return;
  viewer.tell(seen::SecretsChanged{}, "What players see of {} is changed",
              event.side == Side::foe ? "foes" : "the party");
}

void report(Reporter& viewer, const NotesSet& event) {
  tell_the_dm(viewer, event.combatant_id, "The notes on ", " are changed");
}

}  // namespace rk
