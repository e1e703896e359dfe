#include "core/rehearsal/tactics.hpp"

#include "core/actions/known_spells.hpp"
#include "core/actions/situations.hpp"
#include "core/rehearsal/answers.hpp"
#include "core/table/party.hpp"
#include "core/vocabulary/look_up.hpp"

namespace rk::rehearsal {
namespace {

// What one who names the amount, as with a pool of healing, gives at a time.
constexpr int named_amount = 5;

class TacticList {
 public:
  TacticList(const Rulebook& rules, const Game& game, const Combatant& actor)
      : rules_(rules), game_(game), actor_(actor) {}

  void add(const Feature& feature) {
    const auto& rules = feature.rules();
    if (feature.kind == FeatureKind::trait || feature.kind == FeatureKind::reaction ||
        only_casts(feature))
      return;
    const auto places = routine_of(feature, find_option(feature, {}));
    const int most = places.empty() && !feature.attack ? most_targets_of(feature) : 1;
    const auto gives_healing = [](const Rider& rider) { return rider.healing.has_value(); };
    Tactic tactic{.use = {.action = feature.name},
                  .kind = feature.kind,
                  .aim = !takes_targets(feature)                      ? SpellAim::self
                         : most == limits::combatants || feature.area ? SpellAim::area
                                                                      : SpellAim::targets,
                  .most_targets = most,
                  .attacks_several_times = places.size() > 1,
                  .heals = std::ranges::any_of(rules.riders, gives_healing),
                  .feature = feature,
                  .extras = extras_for(feature)};
    if (rules.options.empty()) return found.push_back(std::move(tactic));
    for (const auto& option : rules.options) found.emplace_back(tactic).use.option = option.name;
  }

  void add(const KnownSpell& known) {
    const auto& spell = *known.spell;
    if (spell.trigger || spell.casting_time || known.only_as_ritual ||
        spell.kind == FeatureKind::reaction)
      return;
    // Those that differ only in a damage type or a skill would take long to try, for nothing.
    constexpr int most_forms = 4;
    for (int form = 0; form < std::min<int>(most_forms, static_cast<int>(spell.forms.size()));
         ++form) {
      for (const int level : known.levels) add(known, form, level);
    }
  }

  std::vector<Tactic> found;

 private:
  void add(const KnownSpell& known, int form, int level) {
    CastSpell spell{known.spell, known.cast};
    spell.cast.form = form;
    spell.cast.level = level;
    auto price = known.price_at(level);
    UseAction use{.action = known.cast.spell,
                  .option = spell.form().name,
                  .slot_level = price.slot,
                  .feature = price.feature,
                  .again = false};
    if (const auto* owned = power_behind(rules_, game_, known.cast); owned && price.uses) {
      price.uses = owned->cost_of(form);
      if (price.uses == 0 && spell.first_use().boon) use.amount = *(price.uses = named_amount);
    }
    auto tactic = aimed_like(spell.first_use(), use, price.kind);
    if (known.on_self) tactic.aim = SpellAim::self;
    tactic.feature = feature_behind(game_, actor_, price);
    tactic.price = price;
    tactic.is_levelled_spell = level > 0 && !known.cast.power_of;
    tactic.concentrates = spell.concentrates();
    tactic.lasts = spell.duration() != nullptr;
    found.push_back(std::move(tactic));

    const auto& again = spell.form().again;
    if (!again || again->by_target == true || level != known.levels.front()) return;
    found.push_back(
        aimed_like(spell.later_use(*again), {.action = use.action, .again = true}, again->kind));
    found.back().casting = std::move(use);
  }

  static Tactic aimed_like(const SpellUse& use, UseAction command, FeatureKind kind) {
    const bool is_a_volley = use.aim == SpellAim::projectiles;
    return {.use = std::move(command),
            .kind = kind,
            .aim = use.aim,
            .most_targets = is_a_volley ? 1 : use.figures.front().most_targets,
            .attacks_several_times = is_a_volley && use.to_hit,
            .heals = use.boon == BoonKind::healing || use.boon == BoonKind::shared_healing};
  }

  // Those of its owner's traits. A charge needs a run-up, and cover is nobody's choice.
  std::vector<Name> extras_for(const Feature& feature) const {
    auto names = situations_for(rules_, game_, actor_, feature);
    const auto attacks = attacks_in(rules_, game_, actor_, feature);
    const auto needs_it = [&](const Name& name) {
      return std::ranges::any_of(attacks, [&](const Feature& attack) {
        return std::ranges::any_of(attack.rules().riders, [&](const Rider& rider) {
          return rider.when && rider.when->situation == name && rider.replaces_damage != true;
        });
      });
    };
    std::erase_if(names, [&](const Name& name) {
      return needs_it(name) ||
             std::ranges::count(rules_.combat.situations, name, &Situation::name) > 0;
    });
    if (std::ranges::none_of(attacks, is_wielded)) return names;
    const auto comes_first = [](const Spell& each) {
      return each.trigger == SpellTrigger::before_attack;
    };
    for (const auto& known : spells_of(rules_, game_, actor_, comes_first)) {
      if (!known.price.counter && !known.price.slot) names.emplace_back(known.cast.spell);
    }
    return names;
  }

  const Rulebook& rules_;
  const Game& game_;
  const Combatant& actor_;
};

}  // namespace

bool Tactic::is_limited() const {
  return (price && (price->slot || price->counter)) || feature.uses_per_day ||
         feature.uses_per_rest || feature.rules().spends;
}

bool Tactic::is_ready(const Sandbox& box, const Combatant& actor) const {
  if (casting) return find_anchor(actor, use.action) != nullptr;
  if (concentrates && actor.is_concentrating) return false;
  if (lasts && find_anchor(actor, use.action)) return false;
  if (actor.turn_use && is_among(actor.turn_use->features, feature.name)) return false;
  return (!price || has_means_for(box.rules(), box.game(), actor, *price)) &&
         has_use_left(box.rules(), box.game(), actor, feature);
}

std::vector<Tactic> tactics_of(const Rulebook& rules, const Game& game, const Combatant& actor) {
  TacticList list(rules, game, actor);
  for (const auto& feature : repertoire_of(rules, game, actor)) {
    if (!is_among(rules.combat.actions, feature)) list.add(feature);
  }
  for (const auto& known : spells_of(rules, game, actor)) list.add(known);
  return std::move(list.found);
}

bool carry_out(Sandbox& box, UseAction use, const CombatantId& actor_id, CombatantIds target_ids) {
  use.combatant_id = actor_id;
  use.target_ids = std::move(target_ids);
  if (!use.with) use.with.emplace();  // or the situations of its last action would carry over
  if (!box.play(std::move(use))) return false;
  answer_prompts(box);
  return true;
}

}  // namespace rk::rehearsal
