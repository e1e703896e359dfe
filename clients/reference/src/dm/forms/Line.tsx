import { X } from "lucide-react";
import type { ReactNode } from "react";

import { IconButton } from "../../controls/forms/Button";

interface LineProps {
  label: string;
  onRemove: () => void;
  children: ReactNode;
}

/** One item of a list in a form, with a way to remove it. */
export function Line({ label, onRemove, children }: LineProps): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex gap-1 rounded-lg bg-raised/60 p-1.5">
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-1.5">{children}</div>
      <IconButton label={`Remove ${label}`} icon={X} size="small" onClick={onRemove} />
    </div>
  );
}
