import type { ReactNode } from "react";

import type { Character } from "../../../../connection";
import { api } from "../../api";
import { ChooseFiles } from "../../files/ChooseFiles";
import { Rejection } from "../../rejections/Rejection";
import { useAttempt } from "../../rejections/useAttempt";

export function UploadButton({ onRead }: { onRead: (character: Character) => void }): ReactNode {
  const { attempt, busy, rejection, dismiss } = useAttempt();

  function read(file: File): void {
    void attempt(async () => onRead((await api.readCharacter(file)).character));
  }

  return (
    <>
      <ChooseFiles disabled={busy} onChoose={([file]) => read(file)}>
        Upload a file
      </ChooseFiles>
      <Rejection message={rejection} onDismiss={dismiss} className="order-last w-full" />
    </>
  );
}
