import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";

import { Fold } from "../fields/Fold";
import { beyondFileAddress } from "./beyondLink";

interface FileSourcesProps {
  link: string;
  onLink: (link: string) => void;
}

const STEPS = "list-decimal space-y-2 pl-5 text-sm";

/** How to get a character's file. Its owner fetches it, and this page never does. */
export function FileSources({ link, onLink }: FileSourcesProps): ReactNode {
  const address = beyondFileAddress(link);
  return (
    <section aria-label="How to get the file">
      <h3 className="eyebrow mb-2">How to get the file</h3>
      <Fold title="D&D Beyond" startsOpen>
        <ol className={STEPS}>
          <li>In the character's settings there, set its privacy to Public.</li>
          <li>
            <label>
              Paste its link here.
              <input
                inputMode="url"
                autoComplete="off"
                value={link}
                placeholder="dndbeyond.com/characters/…"
                className="field mt-1 block min-h-11 w-full"
                onChange={({ target }) => onLink(target.value)}
              />
            </label>
            <p role="status" className="mt-1 text-bloodied empty:hidden">
              {link.trim() && !address && "A character's link has /characters/ and a number in it."}
            </p>
          </li>
          <li>
            {address ? (
              <a href={address} target="_blank" rel="noreferrer" className="link font-semibold">
                Open the character's file <ExternalLink aria-hidden className="inline size-4" />
              </a>
            ) : (
              "Open the link that then appears here"
            )}
            . Save that page or copy all its text, and bring it back here.
          </li>
        </ol>
      </Fold>
      <Fold title="Foundry VTT">
        <ol className={STEPS}>
          <li>In the Actors sidebar, right-click your character.</li>
          <li>Choose Export Data, and choose the saved file here.</li>
        </ol>
      </Fold>
      <Fold title="Avrae">
        <p className="text-sm">
          Choose or paste the character's JSON, as Avrae stores it. If you don't have that, and
          Avrae reads your sheet from D&D Beyond, follow the steps for D&D Beyond.
        </p>
      </Fold>
    </section>
  );
}
