import { useEffect, useState, type ReactNode } from "react";

import { Dialog } from "../../page/Dialog";
import { Rejection } from "../../rejections/Rejection";
import type { LevelFormProps } from "./LevelForm";

type Code = typeof import("./LevelForm");

/** The form is fetched on opening, and a failure to fetch it leaves the page beneath working. */
export function LevelDialog(props: LevelFormProps & { onClose: () => void }): ReactNode {
  const { onClose, ...form } = props;
  const { name, level } = form.held.character;
  const [code, setCode] = useState<Code | "failed">();
  useEffect(() => {
    import("./LevelForm").then(setCode, () => setCode("failed"));
  }, []);

  return (
    <Dialog title={`Level ${level + 1} for ${name}`} onClose={onClose}>
      {code === undefined && <p className="text-muted">Loading…</p>}
      {code === "failed" && (
        <Rejection message="The form couldn't be fetched. Reload once you are connected." />
      )}
      {typeof code === "object" && <code.LevelForm {...form} />}
    </Dialog>
  );
}
