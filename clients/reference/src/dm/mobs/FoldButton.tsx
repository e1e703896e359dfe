import { ChevronsDownUp, ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";

import type { CombatantView } from "../../../connection";
import { Tooltip } from "../../controls/page/Tooltip";
import { useView } from "../../controls/table/useTable";
import { shortcut, withKey } from "../keyboard/shortcuts";
import { ROW_BUTTON } from "../row/cell";
import { rowOf } from "../row/rowFocus";
import { useFolds } from "./folding";
import { kindOf } from "./mobs";

interface FoldButtonProps {
  combatantId: string;
  combatant: CombatantView;
  isFolded?: boolean;
}

export function FoldButton({ combatantId, combatant, isFolded }: FoldButtonProps): ReactNode {
  const [, setFolded] = useFolds();
  const kindName = useView((view) => view.statBlocks?.[combatant.statBlockId ?? ""]?.name);
  const label = isFolded ? `Give each ${kindName} a row` : `Fold each ${kindName} into one row`;
  const Icon = isFolded ? ChevronsUpDown : ChevronsDownUp;

  function toggle(): void {
    flushSync(() => setFolded(kindOf(combatant)!, !isFolded));
    rowOf(combatantId)?.focus();
  }

  return (
    <Tooltip text={withKey("fold", label)}>
      <button
        type="button"
        aria-label={label}
        className={`text-muted hover:text-ink ${ROW_BUTTON}`}
        onClick={toggle}
        {...shortcut("fold")}
      >
        <Icon aria-hidden className="size-4" />
      </button>
    </Tooltip>
  );
}
