import { useState, type ReactNode } from "react";

import type { LinkName } from "../../../connection";
import { CopyField } from "../../controls/links/CopyField";
import { QrCode } from "../../controls/links/QrCode";
import { Rejection } from "../../controls/rejections/Rejection";
import { useAttempt } from "../../controls/rejections/useAttempt";
import { useDmAccess } from "../dmAccess";
import { ConfirmButton } from "../forms/ConfirmButton";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;
const OUT_OF_REACH =
  "Other devices can't open this address. Join a network, or start the server with --public-url.";

interface SharedLinkProps {
  link: LinkName;
  label: string;
  /** Absent until it has been fetched. */
  url?: string;
  /** Shown in place of the link and its code. */
  cover?: ReactNode;
  whenReplaced: string;
}

export function SharedLink({ link, label, url, cover, whenReplaced }: SharedLinkProps): ReactNode {
  const { replaceLink } = useDmAccess();
  const { attempt, busy, rejection, dismiss } = useAttempt();
  const [isReplaced, setReplaced] = useState(false);

  async function replace(): Promise<void> {
    if (busy) return;
    setReplaced(false);
    setReplaced(await attempt(() => replaceLink(link)));
  }

  if (!url) return <div />;
  return (
    <div className="space-y-3">
      {cover ?? (
        <>
          <QrCode text={url} label={`QR code of the ${link} link`} className="mx-auto size-68" />
          <CopyField label={label} value={url} />
          {THIS_COMPUTER.test(new URL(url).hostname) && <Rejection message={OUT_OF_REACH} />}
        </>
      )}
      <div className="text-center">
        <ConfirmButton confirmation="Yes, replace it" onConfirm={() => void replace()}>
          Replace this link
        </ConfirmButton>
        <p className="text-xs text-muted">{whenReplaced}</p>
        <p aria-live="polite" className="text-sm text-healthy">
          {isReplaced && "Replaced. The old link no longer works."}
        </p>
      </div>
      <Rejection message={rejection} onDismiss={dismiss} />
    </div>
  );
}
