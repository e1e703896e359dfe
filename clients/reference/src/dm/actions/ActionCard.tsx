import { X } from "lucide-react";
import type { ReactNode } from "react";

import type { PartView, ProgressView } from "../../../connection";
import { Button, IconButton } from "../../controls/forms/Button";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { useCombatant } from "../../controls/table/useTable";
import type { DiceRolled } from "../dice/trayCards";
import { KeyHint } from "../keyboard/KeyHint";
import { shortcut, TABLE_SHORTCUTS } from "../keyboard/shortcuts";
import { useAiming } from "./aiming";
import { PartResult } from "./PartResult";

interface ActionCardProps {
  actionId: string;
  progress: ProgressView;
  /** The attack rolls that this page has heard, which say why each total is what it is. */
  rolls: DiceRolled[];
  hasKey: boolean;
  onDismiss: () => void;
}

/** Pairs parts and rolls from the newest back, since an older roll may have the same total. */
function explanationsOf(parts: PartView[], rolls: DiceRolled[]): (string | undefined)[] {
  const unpaired = [...rolls].reverse();
  const explain = ({ actorId, total, isAttack }: PartView): string | undefined => {
    const at = unpaired.findIndex((roll) => roll.combatantId === actorId && roll.total === total);
    if (!isAttack || at < 0) return undefined;
    const { explanation, influences, mode } = unpaired.splice(at, 1)[0]!;
    // A mode that the DM chose has no influence to name it.
    const isStated = explanation && influences.length === 0 && mode && mode !== "normal";
    return isStated ? `${explanation}, with ${mode}` : explanation;
  };
  return [...parts].reverse().map(explain).reverse();
}

export function ActionCard(props: ActionCardProps): ReactNode {
  const { actionId, progress, rolls, hasKey, onDismiss } = props;
  const { actorId, name, stage, parts, spellLevel } = progress;
  const actor = useCombatant(actorId);
  const { aim, aimLeftOvers } = useAiming();
  const { send, rejection, dismiss } = useCommand();
  const explanations = explanationsOf(parts, rolls);
  const actors = new Set(parts.map((part) => part.actorId)).size;
  const title = `${actors > 1 ? `${actors} attackers` : actor?.name} · ${name}`;
  const left = parts.filter(({ targetId, isApplied }) => !targetId && !isApplied).length;
  const resolve = (accept: boolean) => () => send({ type: "ResolveAction", actionId, accept });

  return (
    <div
      role="group"
      aria-label={title}
      className={`animate-appear border-t border-l-4 py-1 pr-1.5 pl-2
        ${stage === "done" ? "border-l-transparent" : "border-l-bloodied"}`}
    >
      <div className="flex min-h-8 flex-wrap items-center justify-end gap-1 text-sm">
        <p className="min-w-0 flex-1 basis-40 wrap-anywhere">
          <span className="font-semibold">{title}</span>{" "}
          <span className="text-muted">
            {spellLevel ? `level ${spellLevel} ` : ""}
            {stage === "done" && actor?.turnUse?.situations.join(", ")}
            {stage === "approval" && "waits for you"}
            {stage === "reaction" && "waits for a reaction"}
            {stage === "aiming" && `has ${left} left over`}
          </span>
        </p>
        {stage === "approval" && (
          <>
            <Button size="small" variant="ghost" onClick={resolve(false)}>
              Refuse
            </Button>
            <Button
              size="small"
              variant="primary"
              onClick={resolve(true)}
              {...(hasKey && shortcut("accept"))}
            >
              Accept {hasKey && <KeyHint keys={TABLE_SHORTCUTS.accept.keys} />}
            </Button>
          </>
        )}
        {stage === "aiming" && (
          <Button
            size="small"
            variant="ghost"
            onClick={() => send({ type: "AimAgain", actionId, targetIds: [] })}
          >
            Give up the rest
          </Button>
        )}
        {stage === "aiming" && aim?.leftOverOf !== actionId && (
          <Button size="small" onClick={() => aimLeftOvers(actionId)}>
            Aim again
          </Button>
        )}
        {stage === "done" && (
          <IconButton label="Dismiss the result" icon={X} size="small" onClick={onDismiss} />
        )}
      </div>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(17rem,100%),1fr))] gap-1">
        {parts.map((part, place) => (
          <PartResult
            key={place}
            part={part}
            namesActor={actors > 1}
            namesFeature={part.feature !== name}
            isBrief={parts.length > 3}
            explanation={explanations[place]}
            onOverrule={(hit) => send({ type: "OverruleAttack", actionId, part: place, hit })}
          />
        ))}
      </div>
      <Rejection message={rejection} onDismiss={dismiss} className="my-1" />
    </div>
  );
}
