import type { ReactNode } from "react";

import { CopyField } from "../../components/CopyField";
import { QrCode } from "../../components/QrCode";
import { Rejection } from "../../components/Rejection";
import { useCommand } from "../../table/useCommand";
import { ConfirmButton } from "../controls/ConfirmButton";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;
const OUT_OF_REACH =
  "Other devices can't open this address. Join a network, or start the server with --public-url.";

interface SharedLinkProps {
  link: "invite" | "spectator";
  label: string;
  /** Absent until it has been fetched. */
  url?: string;
  whenReplaced: string;
}

export function SharedLink({ link, label, url, whenReplaced }: SharedLinkProps): ReactNode {
  const { send, rejection, dismiss } = useCommand();
  if (!url) return <div />;
  return (
    <div className="space-y-3">
      <QrCode text={url} label={`QR code of the ${link} link`} className="mx-auto size-68" />
      <CopyField label={label} value={url} />
      {THIS_COMPUTER.test(new URL(url).hostname) && <Rejection message={OUT_OF_REACH} />}
      <div className="text-center">
        <ConfirmButton
          confirmation="Yes, replace it"
          onConfirm={() => send({ type: "RotateLink", link })}
        >
          Replace this link
        </ConfirmButton>
        <p className="text-xs text-muted">{whenReplaced}</p>
      </div>
      <Rejection message={rejection} onDismiss={dismiss} />
    </div>
  );
}
