#include "core/topics/names.hpp"

#include <algorithm>
#include <charconv>

#include "core/topics/draft.hpp"
#include "core/topics/report.hpp"

namespace rk {
namespace {

struct NumberedName {
  std::string_view stem;
  int number = 1;
};

// "Goblin 12" is number 12 of "Goblin", and "Goblin" is number 1.
NumberedName split_number(std::string_view name) {
  constexpr std::size_t most_digits = 6;
  const auto space = name.rfind(' ');
  if (space == std::string_view::npos) return {name};
  const auto digits = name.substr(space + 1);
  const bool is_number = !digits.empty() && digits.size() <= most_digits &&
                         digits.find_first_not_of("0123456789") == std::string_view::npos;
  if (!is_number) return {name};
  NumberedName split{name.substr(0, space)};
  std::from_chars(digits.data(), digits.data() + digits.size(), split.number);
  return split;
}

bool has_secret_name(const Combatant& combatant) {
  return combatant.hidden || combatant.cover_name;
}

const Combatant* find_other(const Game& game, const CombatantId& self, auto matches) {
  const auto found = std::ranges::find_if(game.combatants, [&](const Shared<Combatant>& each) {
    return each->id != self && matches(*each);
  });
  return found == game.combatants.end() ? nullptr : &**found;
}

const Combatant* other_named(const Game& game, const CombatantId& self, std::string_view name) {
  return find_other(game, self, [&](const Combatant& each) { return each.name == name; });
}

bool is_taken_in_sight(const Game& game, const CombatantId& self, std::string_view name) {
  const auto shows_it = [&](const Combatant& each) {
    return !each.hidden && each.public_name() == name;
  };
  return find_other(game, self, shows_it) != nullptr;
}

// Reads only what players see, so the number tells them nothing new.
std::string numbered(const Game& game, const CombatantId& self, const std::string& wanted,
                     bool always) {
  const auto stem =
      is_taken_in_sight(game, self, wanted) ? split_number(wanted).stem : std::string_view(wanted);
  std::optional<int> highest;
  for (const auto& each : game.combatants) {
    if (each->hidden || each->id == self) continue;
    const auto theirs = split_number(each->public_name());
    if (theirs.stem == stem) highest = std::max(highest.value_or(0), theirs.number);
  }
  if (!highest && !always) return wanted;
  for (int number = highest.value_or(0) + 1;; ++number) {
    auto name = fmt::format("{} {}", stem, number);
    if (!is_taken_in_sight(game, self, name)) return name;
  }
}

// A to Z, then AA.
std::string letters_for(int count) {
  constexpr int alphabet = 26;
  std::string letters;
  for (; count > 0; count = (count - 1) / alphabet) {
    letters.insert(letters.begin(), static_cast<char>('A' + (count - 1) % alphabet));
  }
  return letters;
}

std::string lettered(const Game& game, std::string_view stem) {
  std::vector<std::string_view> taken;
  for (const auto& each : game.combatants) taken.emplace_back(each->name);
  std::ranges::sort(taken);
  for (int count = 1;; ++count) {
    auto name = fmt::format("{} {}", stem, letters_for(count));
    if (!std::ranges::binary_search(taken, std::string_view(name))) return name;
  }
}

void make_way_for(Draft& draft, const CombatantId& self, const std::string& name) {
  const auto* holder = other_named(draft.game(), self, name);
  if (!holder) return;
  const auto stem = holder->lettered_from.value_or(std::string(split_number(name).stem));
  draft.emit(CombatantRenamed{holder->id, lettered(draft.game(), stem), stem});
}

void report_new_name(Reporter& viewer, const CombatantId& id) {
  const auto seen = viewer.sighting(id);
  if (!seen || seen->before.name == seen->after.name) return;
  viewer.tell_once(seen::CombatantRenamed{id}, "{} is now {}", seen->before.name, seen->after.name);
}

}  // namespace

void name_newcomer(Draft& draft, Combatant& newcomer, const std::string& stem,
                   bool one_of_several) {
  if (!newcomer.hidden) {
    newcomer.name = numbered(draft.game(), newcomer.id, stem, one_of_several);
    make_way_for(draft, newcomer.id, newcomer.name);
    return;
  }
  const auto* kin = find_other(draft.game(), newcomer.id, [&](const Combatant& each) {
    return each.name == stem || each.lettered_from == stem || split_number(each.name).stem == stem;
  });
  // With a letter or without, it is numbered afresh when revealed, so its name tells of no kin.
  newcomer.lettered_from = stem;
  newcomer.name = kin || one_of_several ? lettered(draft.game(), stem) : stem;
}

void publish_name(Draft& draft, const CombatantId& id) {
  const Combatant self = draft.combatant(id);
  if (self.hidden) return;
  const bool is_lettered = self.lettered_from && !self.cover_name;
  if (!is_lettered && !is_taken_in_sight(draft.game(), id, self.public_name())) return;

  auto name =
      numbered(draft.game(), id, is_lettered ? *self.lettered_from : self.public_name(), false);
  if (self.cover_name) {
    draft.emit(CoverNameSet{id, std::move(name)});
  } else {
    make_way_for(draft, id, name);
    draft.emit(CombatantRenamed{.combatant_id = id, .name = std::move(name)});
    copy_name_to_sheet(draft, id);
  }
}

Decision decide(Draft& draft, const Combatant& target, const RenameCombatant& command) {
  if (command.name == target.name && !target.lettered_from) return {};
  const bool is_taken = has_secret_name(target) && draft.actor().is_dm()
                            ? other_named(draft.game(), target.id, command.name) != nullptr
                            : is_taken_in_sight(draft.game(), target.id, command.name);
  if (is_taken) {
    return reject(Code::conflict, "Another combatant is already called {}", command.name.c_str())
        .about("name");
  }
  make_way_for(draft, target.id, command.name);
  draft.emit(CombatantRenamed{.combatant_id = target.id, .name = command.name});
  copy_name_to_sheet(draft, target.id);
  return {};
}

Accepted decide(Draft& draft, const Combatant& target, const SetCoverName& command) {
  std::optional<std::string> cover = command.value.given;
  if (cover == target.cover_name) return {};
  if (cover && !target.hidden) cover = numbered(draft.game(), target.id, *cover, false);
  draft.emit(CoverNameSet{target.id, std::move(cover)});
  publish_name(draft, target.id);
  return {};
}

void evolve(Combatant& combatant, const CombatantRenamed& event) {
  combatant.name = event.name;
  combatant.lettered_from = event.lettered_from;
}

void evolve(Combatant& combatant, const CoverNameSet& event) {
  combatant.cover_name = event.cover_name;
}

void report(Reporter& viewer, const CombatantRenamed& event) {
  // The DM's own word for a lettered name changes nothing that the DM sees, but is a step to undo.
  if (const auto seen = viewer.sighting(event.combatant_id);
      viewer.is_dm() && viewer.lines_told() == 0 && seen && seen->before.name == seen->after.name) {
    viewer.tell(seen::SecretsChanged{event.combatant_id}, "{} keeps that name", seen->after.name);
  }
  report_new_name(viewer, event.combatant_id);
}

void report(Reporter& viewer, const CoverNameSet& event) {
  const auto seen = viewer.sighting(event.combatant_id);
  if (seen && viewer.is_dm()) {
    viewer.tell(seen::SecretsChanged{event.combatant_id}, "Players know {} as {}", seen->after.name,
                event.cover_name.value_or(seen->after.name));
  } else if (!event.cover_name) {
    // A disguise never announces itself. Dropping one does.
    report_new_name(viewer, event.combatant_id);
  }
}

}  // namespace rk
