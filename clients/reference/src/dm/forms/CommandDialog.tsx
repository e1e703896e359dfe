import type { FormEvent, ReactNode } from "react";

import type { Command } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { Dialog } from "../../controls/page/Dialog";
import { inWords } from "../../controls/rejections/inWords";
import { Rejection } from "../../controls/rejections/Rejection";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";

interface CommandDialogProps {
  title: string;
  /** What the button that sends it says. */
  action: string;
  /** Throws the reason why what is typed makes no command. */
  toCommand: () => Command;
  onClose: () => void;
  children: ReactNode;
}

/** A form for one command. It stays open, with what was typed, until that has been applied. */
export function CommandDialog(props: CommandDialogProps): ReactNode {
  const { title, action, toCommand, onClose, children } = props;
  const { send, refuse, busy, rejection } = useRefusableCommand();

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    try {
      if (await send(toCommand())) onClose();
    } catch (reason) {
      refuse(inWords(reason));
    }
  }

  return (
    <Dialog title={title} wide onClose={onClose}>
      <form className="space-y-4" onSubmit={submit}>
        {children}
        <Rejection message={rejection} />
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" data-autofocus>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
