import { useRef, type FormEvent, type ReactNode } from "react";

import type { Command } from "../../../connection";
import type { DraftKeeper } from "../../controls/drafts/useDraft";
import { Button } from "../../controls/forms/Button";
import { Dialog } from "../../controls/page/Dialog";
import { inWords } from "../../controls/rejections/inWords";
import { Rejection } from "../../controls/rejections/Rejection";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { FaultContext } from "./fault";

interface CommandDialogProps {
  title: string;
  /** What the button that sends it says. */
  action: string;
  /** Throws the reason why what is typed makes no command. */
  toCommand: () => Command;
  keeper?: DraftKeeper;
  onClose: () => void;
  children: ReactNode;
}

/** A form for one command. It stays open, with what was typed, until that has been applied. */
export function CommandDialog(props: CommandDialogProps): ReactNode {
  const { title, action, toCommand, keeper, onClose, children } = props;
  const { send, refuse, busy, rejection, field } = useRefusableCommand();
  const form = useRef<HTMLFormElement>(null);
  const boxFor = (path?: string): HTMLInputElement | undefined =>
    [...(form.current?.querySelectorAll("input") ?? [])].find(({ name }) => name === path);
  const labelOf = (path: string): string | undefined => boxFor(path)?.labels?.[0]?.textContent;
  const fault = field && rejection && boxFor(field) ? { field, message: rejection } : undefined;

  function finish(): void {
    keeper?.discard();
    onClose();
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    try {
      const command = toCommand();
      if (await send(keeper?.sendingAs(command) ?? command, labelOf)) finish();
    } catch (reason) {
      refuse(inWords(reason));
    }
  }

  return (
    <Dialog title={title} wide onClose={onClose}>
      <form ref={form} className="space-y-4" onSubmit={submit}>
        <FaultContext value={fault}>{children}</FaultContext>
        {!fault && <Rejection message={rejection} />}
        <div className="flex justify-end gap-2">
          <Button onClick={finish}>Cancel</Button>
          <Button type="submit" variant="primary" data-autofocus>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
