import { Star } from "lucide-react";
import type { ReactNode } from "react";

import type { CommandSender } from "../../controls/table/useCommand";
import { IconButton } from "../../controls/forms/Button";
import { Tooltip } from "../../controls/page/Tooltip";
import { useView } from "../../controls/table/useTable";
import type { StatusProps } from "../status/Counters";

/** The bundled effect. */
const INSPIRATION = "Inspiration";

/** Gives inspiration in one click, or takes it back. */
export function InspireButton(props: StatusProps & Pick<CommandSender, "send">): ReactNode {
  const { combatantId, combatant, send } = props;
  const saved = useView(({ ruleset, savedEffects = {} }) =>
    ruleset === "5e" ? Object.values(savedEffects).find(({ id }) => id === INSPIRATION) : undefined,
  );
  if (!saved) return null;
  const { id: name, ...terms } = saved;
  const hasIt = combatant.effects.some((effect) => effect.name === name);

  function toggle(): void {
    if (hasIt) void send({ type: "RemoveEffect", combatantId, name });
    else void send({ type: "AddEffect", combatantIds: [combatantId], effect: { name, ...terms } });
  }

  return (
    <Tooltip text={hasIt ? "Has inspiration. Click to take it back" : "Give inspiration"}>
      <IconButton
        label={name}
        icon={Star}
        size="small"
        aria-pressed={hasIt}
        className="aria-pressed:text-bloodied aria-pressed:*:fill-current pointer-coarse:size-10"
        onClick={toggle}
      />
    </Tooltip>
  );
}
