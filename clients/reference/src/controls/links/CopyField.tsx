import { Check, Copy } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";

import { Button } from "../forms/Button";

/** A link to pass on, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copiedValue, setCopiedValue] = useState<string>();
  const isCopied = copiedValue === value;

  function copy(): void {
    input.current?.select();
    // Plain HTTP has no clipboard API. Should this fail too, the text is left selected.
    if (document.execCommand("copy")) setCopiedValue(value);
  }

  return (
    <div className="flex gap-2">
      <input
        ref={input}
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.target.select()}
        className="field w-0 flex-1 text-muted"
      />
      <Button icon={isCopied ? Check : Copy} onClick={copy}>
        {isCopied ? "Copied" : "Copy"}
        <span className="sr-only"> {label}</span>
      </Button>
    </div>
  );
}
