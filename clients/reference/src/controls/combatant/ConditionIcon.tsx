import type { ReactNode } from "react";

import type { Condition } from "../../../connection";
import { CONDITION_LOOKS } from "./conditions";

interface ConditionIconProps {
  condition: Condition;
  /** Set it where no text or button beside the icon names the condition. */
  labelled?: boolean;
  className?: string;
}

export function ConditionIcon(props: ConditionIconProps): ReactNode {
  const { condition, labelled = false, className = "size-4" } = props;
  const { icon: Icon, color, label } = CONDITION_LOOKS[condition];
  const naming = labelled ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return <Icon className={`shrink-0 ${color} ${className}`} {...naming} />;
}
