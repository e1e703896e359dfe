import { History } from "lucide-react";
import { useState, type ReactNode } from "react";

import { Dialog } from "../../controls/page/Dialog";
import { HeaderButton } from "../header/HeaderButton";
import { Timeline } from "./Timeline";

export function TimelineButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <HeaderButton action="timeline" icon={History} onClick={() => setOpen(true)}>
        Timeline
      </HeaderButton>
      {isOpen && (
        <Dialog title="Timeline" full onClose={() => setOpen(false)}>
          <Timeline onReturned={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
