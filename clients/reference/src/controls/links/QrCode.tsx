import { useMemo, type ReactNode } from "react";
import { encode } from "uqr";

interface QrCodeProps {
  text: string;
  label: string;
  className?: string;
}

/** Dark on white with a quiet border, which is what cameras read best. */
export function QrCode({ text, label, className = "size-48" }: QrCodeProps): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "L", border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: squares.join("") };
  }, [text]);

  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`shrink-0 rounded-lg bg-white ${className}`}
    >
      <path d={path} fill="black" />
    </svg>
  );
}
