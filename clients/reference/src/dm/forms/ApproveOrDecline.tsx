import type { ReactNode } from "react";

import { Button } from "../../controls/forms/Button";

const TOUCHABLE = "pointer-coarse:min-h-10";

interface ApproveOrDeclineProps {
  busy: boolean;
  onAnswer(approves: boolean): void;
}

/** The DM's answer to what a player asks for. */
export function ApproveOrDecline({ busy, onAnswer }: ApproveOrDeclineProps): ReactNode {
  const look = { size: "small", className: TOUCHABLE, disabled: busy } as const;
  return (
    <div className="flex gap-1">
      <Button variant="ghost" {...look} onClick={() => onAnswer(false)}>
        Decline
      </Button>
      <Button variant="primary" {...look} onClick={() => onAnswer(true)}>
        Approve
      </Button>
    </div>
  );
}
