import { Upload } from "lucide-react";
import { useRef, type ReactNode } from "react";

import type { Character } from "../../../connection";
import { api } from "../../api";
import { Button } from "../../components/Button";
import { Rejection } from "../../components/Rejection";
import { useAttempt } from "../../components/useAttempt";

export function UploadButton({ onRead }: { onRead: (character: Character) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const { attempt, busy, rejection, dismiss } = useAttempt();

  async function read(): Promise<void> {
    const file = input.current!.files?.[0];
    if (file) await attempt(async () => onRead((await api.readCharacter(file)).character));
    // The same file can then be chosen again, once it is mended.
    if (input.current) input.current.value = "";
  }

  return (
    <>
      <input ref={input} type="file" hidden onChange={() => void read()} />
      <Button icon={Upload} disabled={busy} onClick={() => input.current!.click()}>
        Upload a file
      </Button>
      <Rejection message={rejection} onDismiss={dismiss} className="order-last w-full" />
    </>
  );
}
