import { useState, type ReactNode } from "react";

import type { CharacterPreview, Command, TableState } from "../../../../connection";
import type { DraftKeeper } from "../../drafts/useDraft";
import { Button } from "../../forms/Button";
import { Checkbox } from "../../forms/Checkbox";
import { Rejection } from "../../rejections/Rejection";
import { useCommand } from "../../table/useCommand";
import { useCombatant, useTableState, useView } from "../../table/useTable";
import { ReplacedFigures } from "../builder/ReplacedFigures";
import { inPlaceOf } from "../builder/sheetEdit";
import { Footer } from "../fields/Footer";
import { SheetPreview } from "./SheetPreview";

export type ReadCharacter = Pick<CharacterPreview, "character" | "sheet" | "imported">;

interface ImportReviewProps {
  read: ReadCharacter;
  combatantId?: string;
  keeper: DraftKeeper;
  onBack: () => void;
  onSaved: () => void;
}

/** The party member of that name that this viewer controls. */
function namesakeOf(name: string, { view, role, seatId }: TableState): string | undefined {
  const found = Object.entries(view!.combatants).find(([id, combatant]) => {
    const isControlled = role === "dm" || combatant.seatId === seatId;
    const itsName = view!.characters[id]?.character.name ?? combatant.name;
    const isNamed = itsName.localeCompare(name, undefined, { sensitivity: "accent" }) === 0;
    return combatant.side === "party" && isControlled && isNamed;
  });
  return found?.[0];
}

export function ImportReview(props: ImportReviewProps): ReactNode {
  const { read, combatantId, keeper, onBack, onSaved } = props;
  const { character, sheet, imported } = read;
  const namesakeId = useTableState((state) => namesakeOf(character.name, state));
  const [isSeparate, setSeparate] = useState(false);
  const targetId = combatantId ?? (isSeparate ? undefined : namesakeId);
  const stored = useView((view) => view.characters[targetId ?? ""]?.character);
  const shownName = useCombatant(targetId)?.name;
  const targetName = stored?.name ?? shownName;
  const { send, busy, rejection } = useCommand();
  const isHpToBeRolled = character.ruleset !== "5e" && !character.rolledHp;

  function command(): Command {
    if (!targetId) return { type: "CreateCharacter", character, wear: imported?.wear };
    return {
      type: "EditCharacter",
      combatantId: targetId,
      character: inPlaceOf(stored, character),
      // Our own file already holds what was added by hand.
      isImport: imported && true,
    };
  }

  async function save(): Promise<void> {
    if (!(await send(keeper.sendingAs(command())))) return;
    keeper.discard();
    onSaved();
  }

  return (
    <>
      <SheetPreview read={read} isHpToBeRolled={isHpToBeRolled} />
      <Footer label="Import">
        <Rejection message={rejection} className="w-full" />
        {stored && (
          <p className="w-full text-sm text-muted">
            {stored.name === character.name
              ? `This updates ${stored.name}, who is level ${stored.level} here.`
              : `This replaces the sheet of ${stored.name} with ${character.name}'s.`}{" "}
            {imported ? "Wounds, the seat and what was added by hand stay." : "Wounds stay."}
          </p>
        )}
        {targetId && !stored && (
          <ReplacedFigures combatantId={targetId} sheet={sheet} isHpToBeRolled={isHpToBeRolled} />
        )}
        {!combatantId && namesakeId && (
          <div className="w-full">
            <Checkbox
              label="Add as a second character"
              checked={isSeparate}
              onChange={setSeparate}
            />
          </div>
        )}
        <Button size="large" disabled={busy} onClick={onBack}>
          Back
        </Button>
        <Button
          variant="primary"
          size="large"
          className="min-w-0 flex-1"
          disabled={busy}
          onClick={() => void save()}
        >
          <span className="truncate">
            {targetName ? `Update ${targetName}` : "Add to the table"}
          </span>
        </Button>
      </Footer>
    </>
  );
}
