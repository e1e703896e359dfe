import { Pencil } from "lucide-react";
import type { ReactNode } from "react";

import type { LineActionProps } from "../../controls/table/CombatLog";
import { useOpenFightDialog } from "../fightDialogs";

export function AmendLineButton({ line: { amendable }, textId }: LineActionProps): ReactNode {
  const open = useOpenFightDialog();
  if (!amendable) return null;
  return (
    <button
      type="button"
      aria-label="Amend"
      aria-describedby={textId}
      title="Amend"
      className="-my-0.5 -mr-2 grid size-6 shrink-0 place-items-center rounded-md
        text-line-strong transition group-hover:bg-raised group-hover:text-ink
        focus-visible:text-ink pointer-coarse:-mt-1.5 pointer-coarse:h-8
        pointer-coarse:w-10 pointer-fine:ml-auto"
      onClick={() => open({ kind: "amend", amendable })}
    >
      <Pencil aria-hidden className="size-3.5" />
    </button>
  );
}
