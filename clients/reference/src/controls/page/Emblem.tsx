import type { ReactNode } from "react";

import icon from "../../icon.svg";

export function Emblem({ className }: { className: string }): ReactNode {
  return <img src={icon} alt="" className={className} />;
}
