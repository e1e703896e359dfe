import type { ReactNode } from "react";

import type { ActionView } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Tooltip } from "../../controls/page/Tooltip";
import { useCombatant } from "../../controls/table/useTable";
import { KeyHint } from "../keyboard/KeyHint";
import { useAiming } from "./aiming";
import { counterFor, keyFigure, makesAttacks } from "./repertoire";

const DIGIT_KEYS = 9;

interface ActionButtonsProps {
  actorId: string;
  actions: ActionView[];
  /** Those who make its attacks together. */
  mobIds?: string[];
  /** The digits press them. */
  hasKeys?: boolean;
}

export function ActionButtons(props: ActionButtonsProps): ReactNode {
  const { actorId, actions, mobIds, hasKeys } = props;
  const { choose } = useAiming();
  const actor = useCombatant(actorId);
  if (!actor) return null;

  return actions.map((action, place) => {
    const { name, kind, isStandard, text } = action;
    const key = hasKeys && !isStandard && place < DIGIT_KEYS ? `${place + 1}` : undefined;
    const counter = counterFor(actor, action.counter ?? name);
    const facts = [
      keyFigure(action),
      kind === "bonus_action" && "bonus",
      counter && `${counter.left}/${counter.max}`,
    ].filter(Boolean);
    const attackerIds = mobIds && makesAttacks(action) ? mobIds : [actorId];
    const button = (
      <Button
        key={`${kind}:${name}`}
        size="small"
        variant={isStandard ? "ghost" : "outline"}
        aria-keyshortcuts={key}
        className={`relative max-w-full px-2! pointer-coarse:min-h-10
          ${counter?.left === 0 ? "border-dashed text-muted" : ""}`}
        onClick={({ shiftKey, altKey }) => {
          const mode = shiftKey ? "advantage" : altKey ? "disadvantage" : undefined;
          choose(actorId, action, { attackerIds, mode });
        }}
      >
        {key && <KeyHint keys={key} />}
        <span className="sr-only">Use</span> <span className="truncate">{name}</span>{" "}
        {facts.length > 0 && (
          <span className="text-xs font-normal whitespace-nowrap text-muted tabular-nums">
            {facts.join(" · ")}
          </span>
        )}
      </Button>
    );
    if (!text) return button;
    return (
      <Tooltip key={`${kind}:${name}`} text={<span className="line-clamp-8">{text}</span>}>
        {button}
      </Tooltip>
    );
  });
}
