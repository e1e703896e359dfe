#include <set>

#include "core/actions/known_spells.hpp"
#include "core/actions/spell_check.hpp"
#include "protocol/stored/stored.hpp"
#include "with_spells.hpp"

namespace rk::test {
namespace {

// By the rules, the effects of these outlast the spell by up to so many rounds.
int rounds_after(const std::string& spell) {
  const std::map<std::string, int> rounds{
      {"Divine Word", 600}, {"Prismatic Wall", 10}, {"Storm of Vengeance", 50}, {"Symbol", 100}};
  return rounds.contains(spell) ? rounds.at(spell) : 1;
}

// By the rules, each of these leaves one effect that only a rest or a cure ends.
bool leaves_for_good(const std::string& spell, const std::string& effect) {
  const std::map<std::string, std::string> left{{"Befuddlement", "Befuddlement"},
                                                {"Contact Other Plane", "Contact Other Plane"},
                                                {"Feeblemind", "Feeblemind"},
                                                {"Harm", "Drained"},
                                                {"Plane Shift", "Plane Shift"}};
  return left.contains(spell) && left.at(spell) == effect;
}

// By the rules, what these bring stays.
bool summons_for_good(const std::string& spell) {
  const std::set<std::string> spells{"Animate Dead", "Create Undead", "Find Familiar", "Find Steed",
                                     "Planar Ally"};
  return spells.contains(spell);
}

// One casting, at a table of its own. The victim is of no known type, so that every spell works on
// it. It has few hit points, for spells that count them, and temporary ones for any damage.
class SpellTrial : Play {
 public:
  SpellTrial(const Shared<Spell>& spell, Edition edition, int form, bool is_highest)
      : spell_{spell, {.level = spell->level, .form = form}} {
    if (is_highest && spell->level > 0) spell_.cast.level = limits::spell_level;
    // A cantrip's lowest and highest are its caster's.
    const int level = spell->level == 0 && !is_highest ? 1 : limits::level;
    dice.otherwise = 19;
    play(SetRules{.edition = edition});
    caster_ = add(CreateCharacter{spellcaster(edition, "wizard", {spell->name}, level)});
    play(SetInitiative{caster_, Initiative(30)});
    victim_ = add(AddCombatant{.name = "Victim", .max_hp = 500, .ac = 1, .initiative = 10});
    play(SetCurrentHp{victim_, 25});
    play(SetTempHp{victim_, 9'000});
    // She casts Magic Missile at will, and makes melee attacks.
    if (is_offered())
      hag_ = add(AddCombatant{.creature_id = CreatureId{"srd52-night-hag"}, .initiative = 5});
    play(StartCombat{});
    for (const auto& each : game().combatants) max_hp_before_[each->id] = each->hit_points->max;
  }

  void run() {
    const auto slots_before = slots_left_to(bundled_rules(), game(), caster_);
    cast();
    if (holds_something()) {
      EXPECT_NE(traces(), Words{});
    }
    pass_rounds(1);
    use_again();
    play_to_its_end();
    EXPECT_EQ(traces(), Words{});

    auto slots = slots_left_to(bundled_rules(), game(), caster_);
    if (spell_.cast.level > 0) ++slots.at(static_cast<std::size_t>(spell_.cast.level - 1));
    EXPECT_EQ(slots, slots_before);
  }

 private:
  const Game& game() const { return table.state.game; }
  std::string name() const { return spell_.spell->name; }
  bool is_offered() const { return spell_.spell->trigger && !spell_.spell->rides_on_a_hit(); }

  CommandResult play(const Command& command) {
    const auto result = send(command);
    if (!result) throw std::runtime_error("rejected: " + result.error().message);
    stored::encode(commits.back());
    return *result;
  }

  CombatantId add(const Command& command) { return play(command).combatant_ids->front(); }

  CombatantIds targets_for(SpellAim aim) const {
    return aim == SpellAim::self ? CombatantIds{} : CombatantIds{victim_};
  }

  void cast() {
    const auto& form = spell_.form();
    if (spell_.spell->trigger == SpellTrigger::damaged) {
      play(UseAction{.combatant_id = hag_, .action = "Claw", .target_ids = {caster_}});
    } else if (is_offered()) {
      play(UseAction{.combatant_id = hag_, .action = "Magic Missile", .target_ids = {caster_}});
    } else if (spell_.spell->rides_on_a_hit()) {
      play(UseAction{.combatant_id = caster_,
                     .action = "mace",
                     .target_ids = {victim_},
                     .with = Few<Name>{name()},
                     .slot_level = spell_.cast.level});
    } else {
      play(UseAction{.combatant_id = caster_,
                     .action = name(),
                     .target_ids = targets_for(form.aim),
                     .option = form.name,
                     .slot_level = spell_.cast.level});
    }
    answer_prompts();
  }

  void use_again() {
    const auto& again = spell_.form().again;
    if (!again) return;
    play(UseAction{.combatant_id = again->by_target == true ? victim_ : caster_,
                   .action = name(),
                   .target_ids = targets_for(again->aim),
                   .again = true});
    answer_prompts();
  }

  // One that lasts a minute or less must run out by itself.
  void play_to_its_end() {
    constexpr int minute = 10;
    const auto* duration = spell_.duration();
    if (duration && duration->rounds && *duration->rounds <= minute) {
      pass_rounds(*duration->rounds - 1);
    } else if (duration && !traces().empty()) {
      play(EndSpell{caster_, name()});
    }
    EXPECT_FALSE(game().combatants.at(caster_)->is_concentrating);
    // What ends with a turn or a save gets its chance to.
    saves_succeed_ = true;
    pass_rounds(rounds_after(name()) + 1);
  }

  void pass_rounds(int count) {
    const int last = game().turn.actual.value().round + count;
    while (game().turn.actual.value().round < last) {
      play(NextTurn{});
      answer_prompts();
    }
  }

  // Offers are taken, and concentration is kept.
  void answer_prompts() {
    const auto waits = [](const Shared<Combatant>& each) { return !each->prompts.empty(); };
    for (int answers = 0; answers < 50; ++answers) {
      const auto asked = std::ranges::find_if(game().combatants, waits);
      if (asked == game().combatants.end()) return;
      const auto& prompt = (*asked)->prompts.front();
      AnswerPrompt answer{.combatant_id = (*asked)->id, .prompt_id = prompt.id};
      if (prompt.kind == PromptKind::reaction) {
        answer.use = true;
        answer.slot_level = spell_.cast.level;
      } else {
        answer.total = saves_succeed_ || prompt.kind == PromptKind::concentration ? 99 : -9;
      }
      play(answer);
    }
    throw std::runtime_error("the prompts never end");
  }

  bool holds_something() const {
    const auto lasts = [](const Rider& rider) {
      return rider.effect && rider.effect->for_spell == true;
    };
    const auto& form = spell_.form();
    return spell_.duration() && (form.again || !form.zone.empty() || form.creatures ||
                                 std::ranges::any_of(spell_.first_steps(), [&](StepIndex index) {
                                   return std::ranges::any_of(spell_.step(index).riders, lasts);
                                 }));
  }

  // One who was knocked down stays down until it chooses to stand.
  bool stays_by_the_rules(const Effect& effect) const {
    return effect.name == name_of(Condition::prone) || leaves_for_good(name(), effect.name);
  }

  Words traces_on(const Combatant& combatant) const {
    const auto before = max_hp_before_.find(combatant.id);
    if (before == max_hp_before_.end())
      return summons_for_good(name()) ? Words{} : Words{"is still here"};
    Words found;
    int max_hp = before->second;
    for (const auto& effect : combatant.effects) {
      if (stays_by_the_rules(effect)) {
        max_hp += effect.max_hp_change.value_or(0);
      } else {
        found.push_back("has the effect " + effect.name);
      }
    }
    if (combatant.hit_points->max != max_hp) found.emplace_back("has another maximum");
    if (combatant.is_concentrating) found.emplace_back("concentrates");
    if (combatant.own_shape) found.emplace_back("has another shape");
    if (!combatant.prompts.empty()) found.emplace_back("has a prompt");
    return found;
  }

  Words traces() const {
    Words found;
    for (const auto& each : game().combatants) {
      for (const auto& trace : traces_on(*each)) found.push_back(each->name + " " + trace);
    }
    for (const auto& zone : game().zones) found.push_back("the zone " + zone->name);
    for (const auto& action : game().actions) {
      if (!action->is_done()) found.push_back("the action " + action->name);
    }
    return found;
  }

  CastSpell spell_;
  CombatantId caster_;
  CombatantId victim_;
  CombatantId hag_;
  std::map<CombatantId, int> max_hp_before_;
  bool saves_succeed_ = false;
};

void try_every_form_of(const Shared<Spell>& spell, Edition edition) {
  EXPECT_EQ(problem_in(check_spell(spell)), "none") << spell->name;
  for (int form = 0; form < std::ssize(spell->forms); ++form) {
    for (const bool is_highest : {false, true}) {
      SCOPED_TRACE(fmt::format("{} ({}), form {}, at its {}", spell->name.c_str(), name_of(edition),
                               form, is_highest ? "highest" : "lowest"));
      EXPECT_NO_THROW(SpellTrial(spell, edition, form, is_highest).run());
    }
  }
}

TEST(BundledSpells, LeaveNothingBehindAtTheirLowestOrHighestLevel) {
  for (const auto& [edition, count] :
       {std::pair(Edition::of_2014, 319), std::pair(Edition::of_2024, 339)}) {
    const auto& spells = bundled_rules().spells.at(edition).by_name();
    ASSERT_EQ(std::ssize(spells), count);
    for (const auto& [name, spell] : spells) {
      EXPECT_FALSE(spell->forms.empty()) << name;
      try_every_form_of(spell, edition);
    }
  }
}

}  // namespace
}  // namespace rk::test
