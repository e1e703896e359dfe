import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";

import { Emblem } from "../../controls/page/Emblem";
import { Tooltip } from "../../controls/page/Tooltip";

/** The way back to the host page. */
export function HostLink(): ReactNode {
  return (
    <Tooltip text="All tables">
      <a
        href="/"
        aria-label="All tables"
        className="flex h-10 min-w-6 shrink-0 items-center justify-center rounded-lg text-muted
          hover:bg-raised hover:text-ink sm:pr-1.5"
      >
        <ChevronLeft aria-hidden className="size-5" />
        <Emblem className="size-7 max-sm:hidden" />
      </a>
    </Tooltip>
  );
}
