import type { ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { ConfirmButton } from "./ConfirmButton";

interface DiscardProps {
  hasWork: boolean;
  onDiscard: () => void;
}

/** A draft's Cancel button, which asks again only when there is something to lose. */
export function Discard({ hasWork, onDiscard }: DiscardProps): ReactNode {
  if (hasWork) {
    return (
      <ConfirmButton confirmation="Discard the changes?" onConfirm={onDiscard}>
        Cancel
      </ConfirmButton>
    );
  }
  return (
    <Button variant="ghost" size="small" className="pointer-coarse:min-h-10" onClick={onDiscard}>
      Cancel
    </Button>
  );
}
