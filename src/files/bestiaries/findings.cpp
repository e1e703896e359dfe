#include "files/bestiaries/findings.hpp"

#include "core/rulesets/creature_check.hpp"
#include "core/rulesets/fifth_edition/formulas.hpp"
#include "files/text/words.hpp"
#include "protocol/codec/write.hpp"

namespace rk::importers {
namespace {

// As the creature's JSON spells it: "condition_immunities" is "conditionImmunities".
std::string field_name(std::string_view field) {
  std::string name;
  for (const auto word : parts_of(field, "_"))
    name += name.empty() ? std::string(word) : capitalised(word);
  return field.starts_with('_') ? std::string(field) : name;
}

// About what it takes in memory beyond a bare creature, whose number has a limit of its own.
std::size_t weight_in_memory(const Creature& creature) {
  constexpr std::size_t map_entry_bytes = 80;
  auto bytes = (creature.note ? creature.note->size() : 0) +
               map_entry_bytes * (creature.skills.size() + creature.senses_feet.size());
  for (const auto* line : {&creature.ac_text, &creature.hp_text, &creature.languages}) {
    if (*line) bytes += (*line)->size();
  }
  for (const auto& feature : creature.features) {
    bytes += sizeof feature + (feature.text ? feature.text->size() : 0);
    if (feature.rules() != Automation{}) bytes += sizeof(Automation);
  }
  return bytes;
}

std::optional<int> initiative_of_member(const StatBlock& block) {
  if (block.creature.initiative || !block.scores.DEX) return block.creature.initiative;
  return fifth_edition::ability_modifier(*block.scores.DEX);
}

}  // namespace

void Findings::start_file(std::string_view name) {
  catch_up();
  file_ = name;
  is_metered_ = false;
}

void Findings::meter_file(std::size_t bytes) {
  catch_up();
  is_metered_ = true;
  metered_file_bytes_ += bytes;
}

bool Findings::has_room_for(std::string_view place) {
  if (metered_weight_ <=
      limits::room_of_any_import + limits::room_per_file_byte * metered_file_bytes_)
    return true;
  skip(place, "",
       fmt::format("from here on the file is left out: with their copies written out, an import's "
                   "creatures may take {} MiB and {} times the size of its files. Import the rest "
                   "on its own",
                   limits::room_of_any_import / 1024 / 1024, limits::room_per_file_byte));
  return false;
}

void Findings::set_format(std::string_view name) {
  if (format_ != name) catch_up();
  format_ = name;
  auto& formats = imported_.formats;
  if (std::ranges::find(formats, name) == formats.end()) formats.emplace_back(name);
}

bool Findings::passes_check(Creature& creature, std::string_view place) {
  catch_up();
  ++count_;
  if (is_metered_) metered_weight_ += weight_in_memory(creature);
  const std::string_view label = creature.name.empty() ? place : std::string_view(creature.name);
  if (imported_.creatures.size() >= limits::library_creatures) {
    skip(label, "", fmt::format("an import holds at most {} creatures", limits::library_creatures));
    return false;
  }
  if (creature.source.empty()) creature.source = format_;
  if (const auto checked = check_creature(creature); !checked) {
    skip_for_field(label, checked.error());
    return false;
  }
  creature.id = library_id(creature.name, creature.source);
  creature = with_derived_figures(std::move(creature));
  // Thousands may be held at once.
  creature.features.shrink_to_fit();
  for (auto& feature : creature.features) {
    if (feature.text) feature.text->shrink_to_fit();
  }
  return true;
}

// Returns the creature as it is kept, and whether it is new. One with a taken name is numbered.
std::pair<const Creature*, bool> Findings::store(Creature creature) {
  auto& creatures = imported_.creatures;
  if (const auto first = index_by_id_.find(creature.id.text); first != index_by_id_.end()) {
    if (creatures[first->second] == creature) return {&creatures[first->second], false};
    const auto [variant, is_new] =
        variant_index_.emplace(codec::to_json(creature), creatures.size());
    if (!is_new) return {&creatures[variant->second], false};

    const auto name = creature.name;
    auto& namesakes = namesakes_[creature.id.text];
    while (index_by_id_.contains(creature.id.text)) {
      const auto number = fmt::format(" ({})", ++namesakes + 1);
      creature.name = shortened(name, limits::name_chars - number.size()) + number;
      creature.id = library_id(creature.name, creature.source);
    }
    remark(name, "name",
           "another creature has this name and source, so this one is " + in_quotes(creature.name));
  }
  index_by_id_.emplace(creature.id.text, creatures.size());
  return {&creatures.emplace_back(std::move(creature)), true};
}

void Findings::add(Creature creature, std::string_view place) {
  if (!passes_check(creature, place)) return;
  const auto [kept, is_new] = store(std::move(creature));
  if (!is_new) remark(kept->name, "", "it is there twice, and is imported once");
}

void Findings::add(StatBlock block, std::string_view place) {
  keep(line_.add({std::move(block), std::string(place)}));
}

void Findings::catch_up() {
  if (!is_keeping_) keep(line_.finish_all());
}

void Findings::keep(std::vector<FinishingLine::Entry> finished) {
  is_keeping_ = true;
  for (auto& [block, place] : finished) {
    if (!passes_check(block.creature, place)) continue;
    const auto [kept, is_new] = store(std::move(block.creature));
    if (!is_new) {
      remark(kept->name, "", "it is there twice, and is imported once");
      continue;
    }
    for (const auto& [field, cause] : block.remarks) remark(kept->name, field, cause);
  }
  is_keeping_ = false;
}

bool Findings::has_creature(const CreatureId& id) {
  catch_up();
  return index_by_id_.contains(id.text);
}

std::size_t Findings::count() {
  catch_up();
  return count_;
}

const Creature* Findings::add_foe(StatBlock block, std::string_view place) {
  block.finish();
  if (!passes_check(block.creature, place)) return nullptr;
  if (const auto known = index_by_id_.find(block.creature.id.text); known != index_by_id_.end()) {
    const auto& original = imported_.creatures[known->second];
    auto unrolled = block.creature;
    unrolled.hp = original.hp;
    if (unrolled == original) return &original;
  }
  const auto [kept, is_new] = store(std::move(block.creature));
  if (!is_new) return kept;
  for (const auto& [field, cause] : block.remarks) remark(kept->name, field, cause);
  return kept;
}

void Findings::add_member(const StatBlock& block, std::string_view current_text,
                          std::string_view place) {
  ++count_;
  const auto& creature = block.creature;
  const auto& name = creature.name;
  const auto checked = check_creature({.name = name, .ac = creature.ac, .hp = creature.hp});
  if (!checked) return skip_for_field(name.empty() ? place : name, checked.error());
  if (has_member(name)) return skip(name, "name", "another party member has this name");
  if (imported_.party.size() >= static_cast<std::size_t>(limits::combatants)) {
    return skip(name, "", fmt::format("a party has at most {} members", limits::combatants));
  }
  if (creature.hp_text && !creature.hp) {
    remark(name, "hp",
           in_quotes(*creature.hp_text) + " is no whole number above 0, so HP is unset");
  }
  if (creature.ac_text && !creature.ac) {
    remark(name, "ac", in_quotes(*creature.ac_text) + " is no plain number, so AC is unset");
  }
  ImportedMember member{.name = name, .max_hp = creature.hp, .ac = creature.ac};
  if (const auto initiative = initiative_of_member(block)) {
    if (std::abs(*initiative) <= limits::creature_bonus) {
      member.initiative_modifier = *initiative;
    } else {
      remark(name, "initiative",
             fmt::format("{} isn't from -{} to {}, and is left out", *initiative,
                         limits::creature_bonus, limits::creature_bonus));
    }
  }
  const auto current_hp = whole_number(tidy_line(current_text));
  if (current_hp && creature.hp && *current_hp >= 0 && current_hp <= creature.hp) {
    member.current_hp = *current_hp;
  } else if (current_hp) {
    remark(name, "currentHp",
           fmt::format("{} isn't from 0 to the maximum, and is left out", *current_hp));
  } else if (!is_blank(tidy_line(current_text))) {
    remark(name, "currentHp", in_quotes(current_text) + " is no whole number, and is left out");
  }
  member_names_.insert(folded(name));
  imported_.party.push_back(std::move(member));
}

bool Findings::has_member(const std::string& name) const {
  return member_names_.contains(folded(name));
}

void Findings::add_encounter(ImportedEncounter encounter) {
  ++count_;
  if (imported_.encounters.size() >= limits::prepared_encounters) {
    return skip(encounter.name, "",
                fmt::format("an import holds at most {} encounters", limits::prepared_encounters));
  }
  imported_.encounters.push_back(std::move(encounter));
}

void Findings::remark(std::string_view creature, std::string_view field, std::string_view cause) {
  report(creature, field, cause, false);
}

void Findings::skip(std::string_view creature, std::string_view field, std::string_view cause) {
  report(creature, field, cause, true);
}

void Findings::skip_for_field(std::string_view creature, const Rejection& why) {
  skip(creature, why.field.value_or(""), why.message);
}

void Findings::report(std::string_view creature, std::string_view field, std::string_view cause,
                      bool is_skipped) {
  catch_up();
  ++count_;
  // Features that are partly left to the DM are many, and must not crowd out a real fault.
  const bool is_minor = field == "features" && !is_skipped;
  if (imported_.problems.size() >=
      limits::import_problems - (is_minor ? limits::import_problems / 5 : 0)) {
    ++(is_minor ? unlisted_features_ : unlisted_problems_);
    return;
  }
  ImportProblem problem{.file = file_,
                        .cause = shortened(tidy_line(cause), limits::creature_line_chars),
                        .is_skipped = is_skipped};
  if (!creature.empty()) problem.creature = shortened(tidy_line(creature), limits::name_chars);
  if (!field.empty()) problem.field = shortened(tidy_line(field_name(field)), limits::name_chars);
  imported_.problems.push_back(std::move(problem));
}

Imported Findings::take() {
  catch_up();
  if (unlisted_features_ > 0) {
    imported_.problems.push_back(
        {.file = file_,
         .field = "features",
         .cause = fmt::format("{} more features are partly left to the DM, and aren't listed",
                              unlisted_features_)});
  }
  if (unlisted_problems_ > 0) {
    imported_.problems.push_back(
        {.file = file_,
         .cause = fmt::format("{} more problems aren't listed", unlisted_problems_)});
  }
  return std::move(imported_);
}

}  // namespace rk::importers
