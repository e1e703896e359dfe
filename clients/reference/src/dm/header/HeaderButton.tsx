import type { ReactNode } from "react";

import { Button, type ButtonProps } from "../../controls/forms/Button";
import { Tooltip } from "../../controls/page/Tooltip";
import { shortcut, withKey } from "../keyboard/shortcuts";

interface HeaderButtonProps extends ButtonProps {
  action: Parameters<typeof withKey>[0];
}

/** Opens a part of the tracker. It shows its name where there is room, and else only its icon. */
export function HeaderButton({ action, children, ...button }: HeaderButtonProps): ReactNode {
  return (
    <Tooltip text={withKey(action)}>
      <Button
        variant="ghost"
        className="px-2.5! aria-expanded:bg-raised aria-expanded:text-ink [&>svg]:size-5"
        {...shortcut(action)}
        {...button}
      >
        <span className="max-xl:sr-only">{children}</span>
      </Button>
    </Tooltip>
  );
}
