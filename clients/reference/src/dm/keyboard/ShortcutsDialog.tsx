import type { ReactNode } from "react";

import { Dialog } from "../../controls/page/Dialog";
import { KeyCap } from "./KeyCap";
import { ROW_SHORTCUTS, TABLE_SHORTCUTS, type Shortcut } from "./shortcuts";

const GROUPS: Record<string, Shortcut[]> = {
  "The table": Object.values(TABLE_SHORTCUTS),
  "The focused or active row": [
    { keys: "↑+↓", does: "Move between rows" },
    ...Object.values(ROW_SHORTCUTS),
  ],
  "Actions and targets": [
    { keys: "1–9", does: "Choose an action, then a target" },
    { keys: "Space", does: "Aim at the focused row" },
    { keys: "Enter", does: "Go, with the targets so far" },
    { keys: "Esc", does: "Stop aiming" },
  ],
  "Hit points": [
    { keys: "Enter", does: "Damage" },
    { keys: "Shift+Enter", does: "Heal" },
  ],
  "Rolling an action or a figure": [
    { keys: "Shift+Click", does: "With advantage" },
    { keys: "Alt+Click", does: "With disadvantage" },
  ],
  "Adding combatants": [
    { keys: "Enter", does: "Add the highlighted match" },
    { keys: "Shift+Enter", does: "Add the name to the party" },
  ],
};

export function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" wide onClose={onClose}>
      <div className="grid gap-x-10 gap-y-5 sm:grid-cols-2">
        {Object.entries(GROUPS).map(([title, shortcuts]) => (
          <div key={title}>
            <h3 className="eyebrow mb-2">{title}</h3>
            <dl className="space-y-1.5 text-sm">
              {shortcuts.map(({ keys, does }) => (
                <div key={keys} className="flex items-center justify-between gap-3">
                  <dt>{does}</dt>
                  <dd className="flex gap-1">
                    {keys.split("+").map((key) => (
                      <KeyCap key={key}>{key === "Control" ? "Ctrl" : key}</KeyCap>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
