import { HeartCrack, HeartPulse, Skull, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

import type { HpStatus } from "../../../connection";

export const HP_BANDS: Record<HpStatus, { label: string; icon: LucideIcon; color: string }> = {
  healthy: { label: "Healthy", icon: HeartPulse, color: "text-healthy" },
  bloodied: { label: "Bloodied", icon: HeartCrack, color: "text-bloodied" },
  unconscious: { label: "Down", icon: Skull, color: "text-danger" },
};

interface HpBandProps {
  status: HpStatus;
  className?: string;
}

/** A word and a shape as well as a colour. It takes its size from the text around it. */
export function HpBand({ status, className = "" }: HpBandProps): ReactNode {
  const { label, icon: Icon, color } = HP_BANDS[status];
  return (
    <span className={`inline-flex items-center gap-[0.35em] font-medium ${color} ${className}`}>
      <Icon aria-hidden className="size-[1.1em] shrink-0" />
      {label}
    </span>
  );
}
