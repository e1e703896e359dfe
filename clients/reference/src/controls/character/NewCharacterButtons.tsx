import { Hammer, Upload } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "../forms/Button";
import { startNewCharacterAt, type BuilderPage } from "./builderPage";

interface NewCharacterButtonsProps {
  disabled?: boolean;
  /** Should open the builder, which is then on the chosen page. */
  onStart: () => void;
}

export function NewCharacterButtons({ disabled, onStart }: NewCharacterButtonsProps): ReactNode {
  function start(page: BuilderPage): void {
    startNewCharacterAt(page);
    onStart();
  }

  return (
    <div className="flex flex-col gap-2">
      <Button size="large" icon={Upload} disabled={disabled} onClick={() => start("import")}>
        Import a character
      </Button>
      <Button size="large" icon={Hammer} disabled={disabled} onClick={() => start("build")}>
        Build a character
      </Button>
    </div>
  );
}
