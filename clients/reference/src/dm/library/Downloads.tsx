import { Download } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "../../components/Button";
import { Rejection } from "../../components/Rejection";
import { useAttempt } from "../../components/useAttempt";
import { useView } from "../../table/useTable";
import { downloadLibrary, downloadTable } from "../../transfers";
import { useDmAccess } from "../dmAccess";

const DOWNLOADS = {
  "Download the library": downloadLibrary,
  "Download the whole table": downloadTable,
};

export function Downloads(): ReactNode {
  const { token, tableId } = useDmAccess();
  const name = useView((view) => view.name);
  const { attempt, busy, rejection } = useAttempt();
  return (
    <div className="mt-auto flex flex-wrap gap-1 border-t pt-2">
      {Object.entries(DOWNLOADS).map(([label, download]) => (
        <Button
          key={label}
          variant="ghost"
          size="small"
          icon={Download}
          aria-disabled={busy}
          className="aria-disabled:opacity-40 pointer-coarse:min-h-10"
          onClick={() => busy || void attempt(() => download(token, tableId, name))}
        >
          {label}
        </Button>
      ))}
      <Rejection message={rejection} className="w-full" />
    </div>
  );
}
