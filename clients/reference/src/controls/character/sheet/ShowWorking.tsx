import { Calculator } from "lucide-react";
import { useCallback, useState, type ReactNode } from "react";

import type { Character, Sheet, Working } from "../../../../connection";
import { api } from "../../api";
import { Button } from "../../forms/Button";
import { signed, withMinus } from "../../forms/wholeNumber";
import { Dialog } from "../../page/Dialog";
import { Rejection } from "../../rejections/Rejection";
import { useFetched } from "../../table/useFetched";
import { HandMark } from "./ByHand";
import { byGroup, FIGURE_LOOKS, figureName } from "./workingWords";

/** Opens how each figure of a 5e sheet comes about, which is fetched only then. */
export function ShowWorking({ character }: { character: Character }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (character.ruleset !== "5e") return null;
  return (
    <div>
      <Button icon={Calculator} className="w-full" onClick={() => setOpen(true)}>
        Show working
      </Button>
      {isOpen && (
        <Dialog title={`The working for ${character.name}`} onClose={() => setOpen(false)}>
          <AllWorking character={character} />
        </Dialog>
      )}
    </div>
  );
}

function AllWorking({ character }: { character: Character }): ReactNode {
  const load = useCallback(() => api.previewCharacter(character), [character]);
  const { value, failure } = useFetched(load);
  return (
    <div
      role="group"
      aria-label="Working"
      tabIndex={0}
      className="h-[70dvh] space-y-4 overflow-y-auto"
    >
      <Rejection message={failure} />
      {!value && !failure && <p className="text-sm text-muted">Working it out…</p>}
      {value &&
        byGroup(value.working ?? []).map(([group, lines]) => (
          <div key={group}>
            <h3 className="eyebrow">{group}</h3>
            <dl>
              {lines.map((line, place) => (
                <Line key={place} working={line} sheet={value.sheet} />
              ))}
            </dl>
          </div>
        ))}
    </div>
  );
}

function Line({ working, sheet }: { working: Working; sheet: Sheet }): ReactNode {
  const { figure, value, terms } = working;
  return (
    <div className="border-b py-1.5 text-sm wrap-anywhere">
      <dt className="flex justify-between gap-2 font-semibold">
        {figureName(working, sheet)}{" "}
        <span className="shrink-0 tabular-nums">
          {FIGURE_LOOKS[figure].isBonus ? signed(value) : withMinus(value)}
        </span>
      </dt>
      <dd className="text-muted">
        {terms.map(({ source, amount, isByHand }, place) => (
          <span key={place}>
            {place > 0 && ", "}
            {source}{" "}
            <span className="text-ink tabular-nums">
              {place > 0 || FIGURE_LOOKS[figure].isBonus ? signed(amount) : withMinus(amount)}
            </span>
            {isByHand && <HandMark />}
          </span>
        ))}
      </dd>
    </div>
  );
}
