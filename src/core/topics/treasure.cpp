#include "core/topics/treasure.hpp"

#include <fmt/format.h>

#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

constexpr std::array<std::pair<Coins Treasure::*, std::string_view>, 5> kinds_of_coin{
    {{&Treasure::pp, "pp"},
     {&Treasure::gp, "gp"},
     {&Treasure::ep, "ep"},
     {&Treasure::sp, "sp"},
     {&Treasure::cp, "cp"}}};

Result<Treasure> joined(Treasure all, const Treasure& more) {
  for (const auto& [coins, name] : kinds_of_coin) {
    if (!(more.*coins)) continue;
    const int sum = (all.*coins).value_or(0) + *(more.*coins);
    if (sum > limits::coins)
      return reject(Code::limit_exceeded, "The party holds at most {} {}", limits::coins, name);
    all.*coins = sum;
  }
  if (all.items.size() + more.items.size() > limits::treasure_items) {
    return reject(Code::limit_exceeded, "The party holds at most {} items. Take some off its list",
                  limits::treasure_items);
  }
  all.items.insert(all.items.end(), more.items.begin(), more.items.end());
  return all;
}

std::string listed(const Treasure& treasure) {
  constexpr std::size_t most_items_named = 5;
  std::vector<std::string> parts;
  for (const auto& [coins, name] : kinds_of_coin) {
    if (const auto count = treasure.*coins)
      parts.push_back(fmt::format("{} {}", count->value, name));
  }
  const auto named = std::min(treasure.items.size(), most_items_named);
  for (std::size_t index = 0; index < named; ++index) parts.push_back(treasure.items[index]);
  if (named < treasure.items.size())
    parts.push_back(fmt::format("and {} more", treasure.items.size() - named));
  return fmt::format("{}", fmt::join(parts, ", "));
}

Result<EncounterInPlay> find_with_treasure(const Draft& draft, const EncounterId& id) {
  const auto* found = draft.game().encounters_in_play.find(id);
  if (found && found->treasure) return *found;
  if (found) return reject(Code::conflict, "{} has no treasure left to hand over", found->name);
  return reject(Code::not_found, "That encounter isn't in play").about("encounterId");
}

}  // namespace

std::optional<Treasure> tidied(Treasure treasure) {
  for (const auto& [coins, name] : kinds_of_coin) {
    if ((treasure.*coins).value_or(0) == 0) (treasure.*coins).reset();
  }
  return treasure == Treasure{} ? std::nullopt : std::optional(std::move(treasure));
}

Decision put_in_play(Draft& draft, const PreparedEncounter& encounter) {
  const auto& in_play = draft.game().encounters_in_play;
  const auto* earlier = in_play.find(encounter.id);
  if (earlier && !earlier->is_over) return {};
  if (!earlier && in_play.size() >= limits::prepared_encounters) {
    return reject(Code::limit_exceeded,
                  "At most {} encounters are in play. Hand over or decline their treasure",
                  limits::prepared_encounters);
  }
  return draft.emit(EncounterInPlaySet{
      EncounterInPlay{encounter.id, encounter.name, encounter.notes, encounter.treasure}});
}

void follow_edit(Draft& draft, const PreparedEncounter& was, const PreparedEncounter& now) {
  const auto* in_play = draft.game().encounters_in_play.find(now.id);
  if (!in_play) return;
  auto edited = *in_play;
  edited.name = now.name;
  edited.notes = now.notes;
  // Otherwise it has been answered, and mustn't come back.
  if (edited.treasure == was.treasure) edited.treasure = now.treasure;
  if (edited != *in_play) draft.emit(EncounterInPlaySet{std::move(edited)});
}

void offer_treasure(Draft& draft) {
  const auto in_play = draft.game().encounters_in_play;
  for (auto each : in_play) {
    if (each->is_over) continue;
    each.edit().is_over = true;
    draft.emit(EncounterInPlaySet{std::move(each)});
  }
}

void clear_encounters_in_play(Draft& draft) {
  const auto in_play = draft.game().encounters_in_play;
  for (const auto& each : in_play) {
    if (!each->is_over || !each->treasure) draft.emit(EncounterLeftPlay{each->id, each->name});
  }
}

Decision decide(Draft& draft, const HandOverTreasure& command) {
  auto encounter = find_with_treasure(draft, command.encounter_id);
  if (!encounter) return encounter.error();
  const auto all = joined(*draft.game().party_treasure, *encounter->treasure);
  if (!all) return all.error();
  draft.emit(PartyTreasureSet{*all, std::exchange(encounter->treasure, std::nullopt)});
  return draft.emit(EncounterInPlaySet{std::move(*encounter)});
}

Decision decide(Draft& draft, const DeclineTreasure& command) {
  auto encounter = find_with_treasure(draft, command.encounter_id);
  if (!encounter) return encounter.error();
  encounter->treasure.reset();
  return draft.emit(EncounterInPlaySet{std::move(*encounter), true});
}

Decision decide(Draft& draft, const SetPartyTreasure& command) {
  const auto held = tidied(*draft.game().party_treasure);
  const auto wanted = tidied(command.treasure);
  if (wanted == held) return {};
  if (command.was && tidied(*command.was) != held)
    return reject(Code::conflict, "The party's treasure has changed meanwhile. Look again");
  return draft.emit(PartyTreasureSet{wanted.value_or(Treasure{})});
}

void evolve(Game& game, const EncounterInPlaySet& event) {
  game.encounters_in_play.put(event.encounter);
}

void evolve(Game& game, const EncounterLeftPlay& event) {
  game.encounters_in_play.drop(event.encounter_id);
}

void evolve(Game& game, const PartyTreasureSet& event) { game.party_treasure = event.treasure; }

void report(Reporter& viewer, const EncounterInPlaySet& event) {
  if (viewer.is_dm() && event.is_declined) {
    viewer.tell(seen::EncounterChanged{event.encounter->id}, "The treasure of {} isn't handed over",
                event.encounter->name);
  }
}

// Beside foes that leave, it is no news.
void report(Reporter& viewer, const EncounterLeftPlay& event) {
  if (viewer.is_dm() && viewer.lines_told() == 0)
    viewer.tell(seen::EncounterChanged{event.encounter_id}, "{} is put away", event.name);
}

void report(Reporter& viewer, const PartyTreasureSet& event) {
  if (!event.gained) return viewer.tell(seen::TreasureChanged{}, "The party's treasure is changed");
  viewer.tell(seen::TreasureGained{*event.gained}, "The party gains {}", listed(*event.gained));
}

}  // namespace rk
