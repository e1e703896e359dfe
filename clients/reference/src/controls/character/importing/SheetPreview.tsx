import { useEffect, useRef, type ReactNode } from "react";

import type { Sheet } from "../../../../connection";
import { ABILITIES, capitalized } from "../../forms/vocabulary";
import { signed } from "../../forms/wholeNumber";
import { Fold } from "../fields/Fold";
import { knownSpells } from "../knownSpells";
import { attackWords } from "../own/Arms";
import { KeyFigures } from "../sheet/KeyFigures";
import type { ReadCharacter } from "./ImportReview";

function lineageOf({ speciesName, className, level, fifthEdition }: Sheet): string {
  const classes = fifthEdition?.classes.map(
    (each) => `${each.name} ${each.level}${each.subclassName ? ` (${each.subclassName})` : ""}`,
  );
  return `${speciesName} ${classes?.join(" / ") ?? `${className} ${level}`}`;
}

/** A file's sheet, to compare with the one that it came from. */
export function SheetPreview(props: { read: ReadCharacter; isHpToBeRolled: boolean }): ReactNode {
  const { character, sheet, imported } = props.read;
  const { notUnderstood = [], wear } = imported ?? {};
  const heading = useRef<HTMLHeadingElement>(null);
  // The control that had the focus has gone with its page.
  useEffect(() => heading.current!.focus(), []);

  const lists = {
    Attacks: sheet.attacks.map((attack) => `${attack.name}: ${attackWords(attack)}`),
    Skills: Object.entries(sheet.skills).map(
      ([id, bonus]) => `${capitalized(id)} ${signed(bonus)}`,
    ),
    "Spell slots": sheet.spellSlots
      .flatMap((count, below) => (count > 0 ? [`${count} of level ${below + 1}`] : []))
      .concat(
        sheet.pactSlots ? `${sheet.pactSlots.count} pact, level ${sheet.pactSlots.level}` : [],
      ),
    Spells: knownSpells(character).map(({ name }) => name),
    Resources: sheet.fifthEdition?.counters.map(({ name, max }) => `${name} ${max}`) ?? [],
    Features: sheet.fifthEdition?.traits.map(({ name }) => name) ?? [],
  };
  return (
    <section aria-label="Preview" className="space-y-4">
      <div>
        <h3
          ref={heading}
          tabIndex={-1}
          className="font-display text-2xl wrap-anywhere outline-none!"
        >
          {character.name}
        </h3>
        <p className="text-sm">{lineageOf(sheet)}</p>
        {imported && (
          <p className="text-sm text-muted">
            From {imported.format}
            {!!wear?.damage && `, with ${wear.damage} HP lost`}
          </p>
        )}
      </div>
      <KeyFigures sheet={sheet} isHpToBeRolled={props.isHpToBeRolled} />
      <dl className="grid grid-cols-3 gap-1 tabular-nums">
        {ABILITIES.map((ability) => {
          const { score, save } = sheet.abilities[ability];
          return (
            <div
              key={ability}
              className="flex flex-wrap items-baseline justify-center gap-x-1.5 rounded-lg
                border py-1"
            >
              <dt className="text-xs text-muted">{ability}</dt>
              <dd className="text-lg font-bold">{score}</dd>
              {save !== undefined && (
                <dd className="w-full text-center text-xs text-muted">save {signed(save)}</dd>
              )}
            </div>
          );
        })}
      </dl>
      <div>
        {notUnderstood.length > 0 && (
          <Fold title="Not understood" flag={`${notUnderstood.length}`} startsOpen>
            <p className="text-sm text-muted">
              You can add what is missing by hand later, under Edit.
            </p>
            <Lines lines={notUnderstood} />
          </Fold>
        )}
        {Object.entries(lists).map(
          ([title, lines]) =>
            lines.length > 0 && (
              <Fold key={title} title={title} digest={lines.join(", ")}>
                <Lines lines={lines} />
              </Fold>
            ),
        )}
      </div>
    </section>
  );
}

function Lines({ lines }: { lines: string[] }): ReactNode {
  return (
    <ul className="list-disc space-y-1 pl-5 text-sm wrap-anywhere">
      {lines.map((line, place) => (
        <li key={place}>{line}</li>
      ))}
    </ul>
  );
}
