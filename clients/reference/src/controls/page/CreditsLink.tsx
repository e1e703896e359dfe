import type { ReactNode } from "react";

export function CreditsLink(): ReactNode {
  return (
    <a href="/credits" className="inline-block py-2 text-sm text-muted underline hover:text-ink">
      Credits
    </a>
  );
}
