#include "files/characters/foreign/adoption.hpp"
#include "files/characters/foreign/formula.hpp"

namespace rk::foreign {
namespace {

std::optional<int> attack_figure(const Sheet& sheet, const StatedFigure& stated) {
  const auto attack = std::ranges::find(sheet.attacks, stated.of, &AttackFigures::name);
  if (attack == sheet.attacks.end()) return std::nullopt;
  if (stated.figure == Figure::attack) return attack->attack_bonus;
  const auto damage = work_out(attack->damage);
  return damage ? std::optional(damage->constant) : std::nullopt;
}

// With no class named, it is that of the best.
std::optional<int> casting_figure(const FifthEditionFigures& figures, const StatedFigure& stated) {
  std::optional<int> best;
  for (const auto& each : figures.classes) {
    if (stated.of && stated.of != each.id) continue;
    const bool is_dc = stated.figure == Figure::spell_save_dc;
    best = std::max(best, is_dc ? each.spell_save_dc : each.spell_attack_bonus);
  }
  return best;
}

std::optional<int> passive_figure(const Sheet& sheet, const std::string& skill) {
  if (skill == "insight") return (*sheet.fifth_edition)->passive_insight;
  if (skill == "investigation") return (*sheet.fifth_edition)->passive_investigation;
  return sheet.passive_perception;
}

std::optional<int> uses_figure(const FifthEditionFigures& figures, const std::string& name) {
  const auto counter = std::ranges::find(figures.counters, name, &Counter::name);
  return counter == figures.counters.end() ? std::nullopt : std::optional(counter->max);
}

int slots_figure(const Sheet& sheet, int level) {
  const auto* count = row_for_level(sheet.spell_slots, level);
  return count ? *count : 0;
}

std::optional<int> figure_on(const Sheet& sheet, const StatedFigure& stated) {
  const auto of = stated.of.value_or("");
  const auto& ability = sheet.abilities[ability_named(of).value_or(Ability::STR)];
  switch (stated.figure) {
    case Figure::score:
      return ability.score;
    case Figure::save:
      return ability.save;
    case Figure::skill:
      return sheet.skills.at(of);
    case Figure::passive:
      return passive_figure(sheet, of);
    case Figure::initiative:
      return sheet.initiative;
    case Figure::ac:
      return sheet.ac;
    case Figure::speed:
      return sheet.speed;
    case Figure::max_hp:
      return sheet.max_hp;
    case Figure::spell_save_dc:
    case Figure::spell_attack:
      return casting_figure(**sheet.fifth_edition, stated);
    case Figure::spell_slots:
      return slots_figure(sheet, std::stoi(of));
    case Figure::attack:
    case Figure::damage:
      return attack_figure(sheet, stated);
    case Figure::attacks:
      return (*sheet.fifth_edition)->attacks_per_action;
    case Figure::uses:
      return uses_figure(**sheet.fifth_edition, of);
    default:
      return std::nullopt;
  }
}

// Each has the value that is to be added to ours.
std::vector<StatedFigure> differences(const Adoption& adoption, const Sheet& sheet, Figure figure) {
  std::vector<StatedFigure> found;
  for (const auto& stated : adoption.stated) {
    const auto ours = stated.figure == figure ? figure_on(sheet, stated) : std::nullopt;
    if (ours) found.push_back({figure, stated.of, stated.value - *ours});
  }
  return found;
}

void adjust(Adoption& adoption, const StatedFigure& difference) {
  if (difference.value == 0) return;
  auto& adjustments = adoption.build.adjustments;
  Adjustment wanted{.figure = difference.figure,
                    .by = bounded(difference.value),
                    .reason = adoption.theirs.format,
                    .is_imported = true};
  if (difference.of) wanted.of = *difference.of;
  const auto earlier = std::ranges::find_if(adjustments, [&](const Adjustment& each) {
    return each.figure == wanted.figure && each.of == wanted.of;
  });
  if (earlier == adjustments.end()) {
    add_if_room(adjustments, wanted);
  } else {
    earlier->by = bounded(*earlier->by + difference.value);
  }
  std::erase_if(adjustments, [](const Adjustment& each) { return *each.by == 0; });
}

// What most saves or skills differ by is one adjustment.
int shared_difference(const std::vector<StatedFigure>& found) {
  for (const auto& each : found) {
    const auto alike = std::ranges::count(found, each.value, &StatedFigure::value);
    if (2 * alike > std::ssize(found)) return each.value;
  }
  return 0;
}

void adjust_all(Adoption& adoption, Sheet& sheet, Figure figure) {
  const auto found = differences(adoption, sheet, figure);
  if (std::ranges::count(found, 0, &StatedFigure::value) == std::ssize(found)) return;
  const bool is_complete =
      (figure == Figure::save && found.size() == all_abilities.size()) ||
      (figure == Figure::skill && found.size() == adoption.rules.fifth_edition.skills.size());
  const int shared = is_complete ? shared_difference(found) : 0;
  adjust(adoption, {figure, std::nullopt, shared});
  for (const auto& each : found) adjust(adoption, {figure, each.of, each.value - shared});
  sheet = adoption.kit().sheet;
}

// Their scores already hold what a feature of our rules adds, so it comes off the score itself.
void shift_scores(Adoption& adoption) {
  const auto before = adoption.character.abilities;
  for (const auto& each : differences(adoption, adoption.kit().sheet, Figure::score)) {
    auto& score = adoption.character.abilities[*ability_named(*each.of)];
    score = std::clamp(score + each.value, 1, limits::ability_score);
  }
  for (const auto& each : differences(adoption, adoption.kit().sheet, Figure::score)) {
    const auto ability = *ability_named(*each.of);
    if (each.value != 0) adoption.character.abilities[ability] = before[ability];
  }
}

void state_casting(Adoption& adoption, const Sheet& sheet) {
  const auto& theirs = adoption.theirs;
  const auto& classes = (*sheet.fifth_edition)->classes;
  for (std::size_t at = 0; at < std::min(classes.size(), theirs.classes.size()); ++at) {
    const auto& id = classes[at].id;
    const auto& each = theirs.classes[at];
    if (each.spell_save_dc) {
      adoption.stated.push_back({Figure::spell_save_dc, id, *each.spell_save_dc});
    }
    if (each.spell_attack)
      adoption.stated.push_back({Figure::spell_attack, id, *each.spell_attack});
  }
  if (sheet.slots_return_on_short_rest && !theirs.slots.max_counts_pact_slots) return;
  int level = 0;
  for (auto max : theirs.slots.max) {
    ++level;
    if (!max) continue;
    if (theirs.slots.max_counts_pact_slots && sheet.pact_slots &&
        sheet.pact_slots->level == level) {
      *max -= sheet.pact_slots->count;
    }
    adoption.stated.push_back({Figure::spell_slots, std::to_string(level), std::max(*max, 0)});
  }
}

std::string label_of(Figure figure, const std::optional<std::string>& of) {
  std::string words(name_of(figure));
  std::ranges::replace(words, '_', ' ');
  if (figure == Figure::ac) words = "AC";
  return of ? fmt::format("{} ({})", words, *of) : words;
}

void note_differences(Adoption& adoption, const Sheet& sheet) {
  for (const auto& stated : adoption.stated) {
    if (figure_on(sheet, stated).value_or(stated.value) == stated.value) continue;
    adoption.notes.add("Couldn't be made to match the file",
                       fmt::format("{} {}", label_of(stated.figure, stated.of), stated.value));
  }
  // A program may leave a feature for its player to add. Rolled hit points are just lower.
  for (const auto& each : adoption.build.adjustments) {
    if (*each.by > 0 || each.figure == Figure::max_hp) continue;
    const auto of = each.of ? std::optional<std::string>(*each.of) : std::nullopt;
    adoption.notes.add("Lower than the rules give, and kept as the file has it",
                       fmt::format("{} {}", label_of(each.figure, of), each.by->value));
  }
}

}  // namespace

void reconcile(Adoption& adoption) {
  shift_scores(adoption);
  auto sheet = adoption.kit().sheet;
  state_casting(adoption, sheet);
  // Each may move those after it. One attack's name may be another's tag, so they take two turns.
  for (const auto figure :
       {Figure::score, Figure::save, Figure::skill, Figure::passive, Figure::initiative, Figure::ac,
        Figure::speed, Figure::max_hp, Figure::spell_save_dc, Figure::spell_attack,
        Figure::spell_slots, Figure::attacks, Figure::uses, Figure::attack, Figure::damage,
        Figure::attack, Figure::damage}) {
    adjust_all(adoption, sheet, figure);
  }
  note_differences(adoption, sheet);
}

}  // namespace rk::foreign
