#include "core/view/project_spells.hpp"

#include "core/actions/known_spells.hpp"
#include "core/actions/repertoire.hpp"
#include "core/actions/situations.hpp"
#include "core/actions/spell_figures.hpp"
#include "core/view/project_actions.hpp"

namespace rk {
namespace {

SpellPrice view_of_price(const Game& game, const Combatant& caster, const KnownSpell& known,
                         int level) {
  const auto price = known.price_at(level);
  const auto feature = feature_behind(game, caster, price);
  SpellPrice view{.level = level, .takes_slot = price.slot && !price.counter};
  if (price.counter) view.counters.push_back(*price.counter);
  if (!caster.stat_block_id) view.feature = price.feature;
  if (feature.recharge_on || feature.uses_per_day || feature.uses_per_rest)
    view.counters.push_back(feature.name);
  if (feature.kind == FeatureKind::legendary_action)
    view.counters.emplace_back(legendary_actions_counter);
  return view;
}

// Figures that a higher slot doesn't change are left out.
SpellUse use_at_each_level(const KnownSpell& known, CastSpell spell) {
  auto use = spell.first_use();
  for (const int level : known.levels) {
    if (level <= known.cast.level) continue;
    spell.cast.level = level;
    auto figures = spell.first_use().figures.front();
    auto last = use.figures.back();
    last.level = level;
    if (figures != last) use.figures.push_back(std::move(figures));
  }
  if (known.on_self) use.aim = SpellAim::self;
  return use;
}

void show_as_power(SpellView& view, const OwnedPower& owned, const KnownSpell& known) {
  view.is_power = true;
  view.text = known.spell->text;
  for (int form = 0; auto& use : view.uses) {
    if (known.price.uses) use.cost = owned.cost_of(form++);
    if (owned.has_own_subclass) use.figures.front().most_cr.reset();
  }
}

SpellView view_of_spell(const Rulebook& rules, const Game& game, const Combatant& caster,
                        const KnownSpell& known) {
  const auto& spell = *known.spell;
  CastSpell cast{known.spell, known.cast};
  SpellView view{.name = spell.name,
                 .level = spell.level,
                 .edition = known.cast.edition,
                 .kind = known.price.kind,
                 .feature = caster.stat_block_id ? known.price.feature : std::nullopt,
                 .trigger = spell.trigger,
                 .situations = situations_for(rules, game, caster, spell)};
  if (known.can_be_ritual) view.ritual = true;
  if (cast.concentrates()) view.concentration = true;
  if (spell.is_manual == true) view.is_manual = true;
  for (const int level : known.levels)
    view.prices.push_back(view_of_price(game, caster, known, level));
  if (view.prices.empty() && !known.only_as_ritual)
    view.prices.push_back(view_of_price(game, caster, known, known.cast.level));
  if (std::ranges::count(cast.form().steps, true, &SpellStep::with_weapon) > 0) {
    for (const auto& [name, weapon] : weapons_for_spells(rules, game, caster.id)) {
      view.weapons.push_back(name);
      if (!cast.cast.weapon) cast.cast.weapon = weapon;
    }
  }
  for (; cast.cast.form < std::max<int>(1, static_cast<int>(spell.forms.size())); ++cast.cast.form)
    view.uses.push_back(use_at_each_level(known, cast));
  if (const auto* owned = power_behind(rules, game, known.cast)) show_as_power(view, *owned, known);
  return view;
}

// A character's several ways to pay for one spell are its prices.
void add_way(SpellView& view, SpellView way) {
  std::ranges::move(way.prices, std::back_inserter(view.prices));
  for (std::size_t form = 0; form < view.uses.size(); ++form) {
    auto& figures = view.uses[form].figures;
    for (auto& more : way.uses.at(form).figures) {
      const auto place = std::ranges::lower_bound(figures, more.level, {}, &SpellFigures::level);
      if (place == figures.end() || place->level != more.level)
        figures.insert(place, std::move(more));
    }
  }
}

}  // namespace

void show_spells(View& view, const Rulebook& rules, const State& state, const Actor& viewer) {
  for (const auto& [id, shown] : view.combatants) {
    const auto& caster = *state.game.combatants.at(id);
    const auto key = repertoire_key(state, caster, viewer);
    if (!key || view.spells.contains(*key)) continue;
    std::map<const Spell*, std::size_t> places;
    for (const auto& known : spells_of(rules, state.game, caster)) {
      auto& all = view.spells[*key];
      auto way = view_of_spell(rules, state.game, caster, known);
      const auto [place, is_first] = places.emplace(&*known.spell, all.size());
      if (is_first || way.feature) {
        all.push_back(std::move(way));
      } else {
        add_way(all[place->second], std::move(way));
      }
    }
  }
}

}  // namespace rk
