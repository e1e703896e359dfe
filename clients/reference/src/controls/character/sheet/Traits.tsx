import type { ReactNode } from "react";

import type { CharacterView, TraitLine } from "../../../../connection";
import { capitalized } from "../../forms/vocabulary";
import { EDITION_WORDS } from "../../spells/spellWords";

/** What a 5e character has besides its figures. */
export function Traits({ held }: { held: Pick<CharacterView, "character" | "sheet"> }): ReactNode {
  const { build, edition = "2014" } = held.character;
  if (!held.sheet.fifthEdition) return null;
  const { backgroundName, defenses, traits } = held.sheet.fifthEdition;
  const worn = [build?.armor && capitalized(build.armor), build?.hasShield && "Shield"];
  const facts = {
    Background: backgroundName,
    Armor: worn.filter(Boolean).join(", "),
    Resists: defenses.resistances.join(", "),
    "Immune to": defenses.immunities.join(", "),
    "Vulnerable to": defenses.vulnerabilities.join(", "),
    "Spells that the table lacks": build?.otherSpells?.join(", "),
  };

  return (
    <section aria-label="Features and traits">
      <h3 className="flex items-baseline justify-between gap-2">
        <span className="eyebrow">Features and traits</span>{" "}
        <span className="text-xs text-muted">{EDITION_WORDS[edition]}</span>
      </h3>
      <dl className="py-1 text-sm wrap-anywhere empty:hidden">
        {Object.entries(facts)
          .filter(([, words]) => words)
          .map(([label, words]) => (
            <div key={label} className="*:inline">
              <dt className="text-muted">{label}</dt> <dd>{words}</dd>
            </div>
          ))}
      </dl>
      {traits.map((trait, place) => (
        <Trait key={`${place}:${trait.name}`} {...trait} />
      ))}
    </section>
  );
}

function Trait({ name, source, text, isManual }: TraitLine): ReactNode {
  const line = (
    <>
      {name}{" "}
      <span className="text-xs text-muted">
        {source}
        {isManual && " · yours to apply"}
      </span>
    </>
  );
  if (!text) return <p className="border-b py-2.5 pl-3.5 text-sm wrap-anywhere">{line}</p>;
  return (
    <details className="border-b text-sm wrap-anywhere">
      <summary className="py-2.5 marker:text-muted">{line}</summary>
      <p className="pb-3 pl-3.5 whitespace-pre-line text-muted">{text}</p>
    </details>
  );
}
