import { Eye } from "lucide-react";
import { useState, type ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { SharedLink } from "./SharedLink";

/** It starts covered, as players may be pointing their cameras at this dialog. */
export function DmLink({ url }: { url?: string }): ReactNode {
  const [isShown, setShown] = useState(false);
  const cover = (
    <div className="mx-auto grid size-68 place-items-center rounded-xl bg-page">
      <Button icon={Eye} onClick={() => setShown(true)}>
        Show the DM link
      </Button>
    </div>
  );
  return (
    <>
      <SharedLink
        link="dm"
        label="DM link"
        url={url}
        cover={isShown ? undefined : cover}
        whenReplaced="This device carries on. Every other DM device is shut out."
      />
      <div>
        <h3 className="eyebrow mb-2">Your other devices</h3>
        <p className="text-sm text-muted">
          Whoever opens this link runs the table and sees its secrets, so keep it from the players.
          If it has leaked, replace it. Whoever had it could read the other two links, so replace
          those as well.
        </p>
      </div>
    </>
  );
}
