import { useState, type FormEvent, type ReactNode } from "react";

import { api } from "../controls/api";
import { Button } from "../controls/forms/Button";
import { NameField } from "../controls/forms/NameField";
import { Dialog } from "../controls/page/Dialog";
import { Rejection } from "../controls/rejections/Rejection";
import { useAttempt } from "../controls/rejections/useAttempt";
import type { TableDialogProps } from "./tableDialog";

export function RenameTableDialog(props: TableDialogProps): ReactNode {
  const { table, hostKey, onChange, onClose } = props;
  const [name, setName] = useState(table.name);
  const { attempt, busy, rejection } = useAttempt();

  function rename(event: FormEvent): void {
    event.preventDefault();
    void attempt(async () => {
      await api.renameTable(hostKey, table.tableId, name.trim());
      onChange();
      onClose();
    });
  }

  return (
    <Dialog title="Rename table" onClose={onClose}>
      <form onSubmit={rename} className="flex flex-col gap-4">
        <NameField
          data-autofocus
          label="Table name"
          value={name}
          onChange={setName}
          onFocus={(event) => event.target.select()}
        />
        <Rejection message={rejection} />
        <Button type="submit" variant="primary" disabled={busy} className="self-end">
          Rename
        </Button>
      </form>
    </Dialog>
  );
}
