// Casting, with the table's own spells, so that the bundled ones are free to be corrected.
import type { Command, Spell } from "../../clients/reference/connection";
import { fillLibrary, MIRA } from "./cast";
import type { RecordedTable } from "./RecordedTable";

type Form = NonNullable<Spell["forms"]>[number];
type Casting = Omit<Extract<Command, { type: "UseAction" }>, "type" | "combatantId" | "action">;

const spell = (name: string, form: Partial<Form>, more: Partial<Spell> = {}): Spell => ({
  ...{ name, level: 1, kind: "action", ...more },
  forms: [{ aim: "targets", count: { dice: "1" }, ...form }],
});

const HELD: Partial<Spell> = { durations: [{ rounds: 100, concentration: true }] };
const BURN = { damage: [{ dice: "2d6", type: "fire" as const }] };
const BEASTS = { types: ["beast"], usual: ["srd52-frog"] };

const SPELLS = [
  spell("Leech", { steps: [BURN] }),
  spell("Knit", { steps: [{ boon: { kind: "healing", amount: { dice: "1d8" } } }] }),
  spell("Tripwire", { aim: "self" }, { ritual: true, isManual: true, text: "Rings a bell." }),
  spell(
    "Hush",
    { steps: [{ riders: [{ dispels: "casting" }] }] },
    { kind: "reaction", trigger: "sees_spell", level: 3 },
  ),
  spell("Retort", { steps: [BURN] }, { kind: "reaction", trigger: "damaged" }),
  spell(
    "Ember",
    {
      ...{ name: "Bright", steps: [BURN] },
      again: { kind: "bonus_action", aim: "targets", count: { dice: "1" }, steps: [0] },
    },
    { durations: [{ rounds: 10 }] },
  ),
  spell(
    "Call Newts",
    { aim: "self", creatures: { ...BEASTS, troops: [{ fromSlot: 1, cr: "1", count: 2 }] } },
    HELD,
  ),
  spell(
    "Newt Shape",
    {
      steps: [
        { riders: [{ effect: { name: "Newt Shape", forSpell: true, shape: "own_hit_points" } }] },
      ],
      creatures: BEASTS,
    },
    HELD,
  ),
];

async function spells(table: RecordedTable): Promise<void> {
  const library = await fillLibrary(table);
  await table.send({ type: "SaveSpells", spells: SPELLS });
  const spare = spell("Spare", { aim: "self" }, { edition: "2024" });
  await table.sendUndoRedo({ type: "SaveSpells", spells: [spare] });
  await table.send({ type: "SaveSpells", spells: [{ ...spare, level: 2 }], was: spare });
  await table.send({ type: "DeleteSpell", name: "Spare", edition: "2024" });
  await table.send({ type: "SetRules", playerActions: "apply" });

  const character = { ...MIRA, spells: SPELLS.slice(1).map(({ name }) => name) };
  const mira = await table.add({ type: "CreateCharacter", character });
  await table.takeSeat("Robin", mira);
  const hag = await table.add({ type: "AddCombatant", creatureId: library.hag, initiative: 12 });
  const cast = (action: string, how: Casting, who: "dm" | "player" = "player") =>
    table.send({ type: "UseAction", combatantId: mira, action, ...how }, who);
  const damage = [{ amount: 7, type: "fire" as const }];
  await cast("Knit", { targetIds: [mira], amount: 3 });
  await cast("Tripwire", { ritual: true });
  await table.send({ type: "SetInitiative", combatantId: mira, value: 20 });
  await table.send({ type: "StartCombat" });

  const leech: Command = {
    ...{ type: "UseAction", combatantId: hag, action: "Leech", feature: "Witchcraft" },
    ...{ targetIds: [mira], damage },
  };
  const react = async (answer: { use: boolean; slotLevel?: number; damage?: typeof damage }) =>
    table.send({ type: "AnswerPrompt", ...(await table.prompt(mira)), ...answer }, "player");
  await table.send(leech);
  await react({ use: true, slotLevel: 4 });
  await table.send({ type: "SetReaction", combatantId: mira, used: false }, "player");
  await table.send(leech);
  await react({ use: false });
  await react({ use: true, damage });

  await cast("Knit", { targetIds: [mira], slotLevel: 2, amount: 5 });
  await cast("Ember", { targetIds: [hag], option: "Bright", damage });
  await cast("Ember", { targetIds: [hag], again: true, damage });
  await table.send({ type: "ChangeSpellSlots", combatantId: mira, level: 1, by: 1 }, "player");
  await cast("Call Newts", { creatureId: library.newt, count: 1 }, "dm");
  await table.send({ type: "EndSpell", combatantId: mira, spell: "Call Newts" }, "player");
  await table.send({ type: "SetDefenses", combatantId: hag, resistances: ["cold"] });
  const shape = { targetIds: [hag], creatureId: library.newt };
  await cast("Newt Shape", shape, "dm");
  await table.send({ type: "EndSpell", combatantId: mira, spell: "Newt Shape" }, "player");
  await cast("Newt Shape", shape, "dm");
}

export const SPELL_SCENES = { spells };
