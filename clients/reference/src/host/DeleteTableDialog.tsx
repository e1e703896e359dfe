import type { ReactNode } from "react";

import { api } from "../controls/api";
import { Button } from "../controls/forms/Button";
import { Dialog } from "../controls/page/Dialog";
import { Rejection } from "../controls/rejections/Rejection";
import { useAttempt } from "../controls/rejections/useAttempt";
import type { TableDialogProps } from "./tableDialog";

export function DeleteTableDialog(props: TableDialogProps): ReactNode {
  const { table, hostKey, onChange, onClose } = props;
  const { attempt, busy, rejection } = useAttempt();

  function deleteTable(): void {
    void attempt(async () => {
      await api.deleteTable(hostKey, table.tableId);
      onChange();
      onClose();
    });
  }

  return (
    <Dialog title={`Delete ${table.name}?`} onClose={onClose}>
      <p className="text-muted">
        Its party, its history and all its links go with it. This can't be undone.
      </p>
      <Rejection message={rejection} className="mt-4" />
      <div className="mt-5 flex justify-end gap-2">
        <Button data-autofocus onClick={onClose}>
          Keep it
        </Button>
        <Button variant="danger" disabled={busy} onClick={deleteTable}>
          Delete for good
        </Button>
      </div>
    </Dialog>
  );
}
