import { ArrowLeftRight } from "lucide-react";
import type { ReactNode } from "react";

import type { PartOutcome, PartView } from "../../../connection";
import { withMinus } from "../../controls/forms/wholeNumber";
import { Tooltip } from "../../controls/page/Tooltip";
import { useCombatant } from "../../controls/table/useTable";
import { shortName } from "../mobs/mobs";

const OUTCOMES: Record<PartOutcome, { words: string; look: string }> = {
  hit: { words: "Hit", look: "text-danger" },
  critical: { words: "Critical", look: "text-bloodied" },
  miss: { words: "Miss", look: "text-muted" },
  saved: { words: "Saved", look: "text-healthy" },
  failed: { words: "Failed", look: "text-danger" },
  applied: { words: "Done", look: "text-muted" },
  waiting: { words: "", look: "" },
};

interface PartResultProps {
  part: PartView;
  namesActor: boolean;
  namesFeature: boolean;
  /** One of many, whose reasons keep to a line. */
  isBrief: boolean;
  explanation?: string;
  onOverrule: (hit: boolean) => void;
}

/** One attack or one target: what came of it, and beneath that why. */
export function PartResult(props: PartResultProps): ReactNode {
  const { part, namesActor, namesFeature, isBrief, explanation, onOverrule } = props;
  const { feature, outcome, total, mode, isAttack, boon, damage = [] } = part;
  const actor = useCombatant(part.actorId)?.name ?? "";
  const target = useCombatant(part.targetId);
  const { words, look } = OUTCOMES[outcome];
  const isMiss = outcome === "miss";
  const ruling = `Make it a ${isMiss ? "hit" : "miss"}`;
  const harm = isMiss ? [] : damage.map(({ amount, type }) => `${amount} ${type ?? "damage"}`);
  const figures = harm.join(" + ") || boon?.toString();
  const stated = mode && mode !== "normal" ? `, with ${mode}` : "";
  const why = explanation ?? (total === undefined ? undefined : withMinus(total) + stated);
  const what = [namesActor && shortName(actor), namesFeature && feature].filter(Boolean).join(" ");
  if (!target) return null;

  return (
    <div className="flex items-start gap-1 rounded-md bg-raised/70 py-0.5 pl-2">
      <div className="min-w-0 flex-1 text-sm wrap-anywhere">
        <p>
          <span className="text-muted">{what} → </span>
          {target.name}
          {words ? <span className={`font-bold ${look}`}> {words}</span> : figures && ":"}{" "}
          <span className="tabular-nums">{figures}</span>
        </p>
        {why && (
          <p title={why} className={`text-xs text-muted tabular-nums ${isBrief ? "truncate" : ""}`}>
            {isAttack && target.ac !== undefined && `AC ${target.ac} · `}
            {why}
          </p>
        )}
      </div>
      {isAttack && (
        <Tooltip text={ruling}>
          <button
            type="button"
            aria-label={`${ruling}: ${feature} at ${target.name}`}
            className="flex size-8 shrink-0 items-center justify-center self-center rounded-md
              text-muted hover:bg-line hover:text-ink pointer-coarse:size-10"
            onClick={() => onOverrule(isMiss)}
          >
            <ArrowLeftRight aria-hidden className="size-4" />
          </button>
        </Tooltip>
      )}
    </div>
  );
}
