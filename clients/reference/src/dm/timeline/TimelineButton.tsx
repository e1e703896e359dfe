import { History } from "lucide-react";
import { useState, type ReactNode } from "react";

import { IconButton } from "../../components/Button";
import { Dialog } from "../../components/Dialog";
import { Tooltip } from "../../components/Tooltip";
import { shortcut, withKey } from "../shortcuts";
import { Timeline } from "./Timeline";

export function TimelineButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tooltip text={withKey("timeline")}>
        <IconButton
          label="Timeline"
          icon={History}
          onClick={() => setOpen(true)}
          {...shortcut("timeline")}
        />
      </Tooltip>
      {isOpen && (
        <Dialog title="Timeline" full onClose={() => setOpen(false)}>
          <Timeline />
        </Dialog>
      )}
    </>
  );
}
