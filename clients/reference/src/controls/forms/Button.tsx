import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const VARIANTS = {
  primary: "bg-accent font-semibold text-on-accent hover:brightness-110",
  outline: "border border-line-strong font-medium hover:bg-raised",
  ghost: "font-medium text-muted hover:bg-raised hover:text-ink",
  danger: "bg-danger-soft font-semibold text-danger hover:brightness-125",
  healing: "bg-healthy/15 font-semibold text-healthy hover:bg-healthy/25",
};

const SIZES = {
  small: { text: "min-h-8 gap-1.5 rounded-md px-2.5 text-sm", square: "size-8 rounded-md" },
  medium: { text: "min-h-10 gap-2 rounded-lg px-4 text-sm", square: "size-10 rounded-lg" },
  large: { text: "min-h-13 gap-2 rounded-xl px-4 text-base", square: "size-13 rounded-xl" },
};

const BASE = "inline-flex shrink-0 items-center justify-center transition disabled:opacity-40";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

export function Button({
  variant = "outline",
  size = "medium",
  icon: Icon,
  className = "",
  children,
  ...rest
}: ButtonProps): ReactNode {
  const classes = `${BASE} ${VARIANTS[variant]} ${SIZES[size].text} ${className}`;
  return (
    <button type="button" className={classes} {...rest}>
      {Icon && <Icon aria-hidden className="size-[1.15em] shrink-0" />}
      {children}
    </button>
  );
}

export interface IconButtonProps extends ButtonProps {
  label: string;
}

/** A square button that shows only `icon`, or a drawing passed as its child. */
export function IconButton({
  variant = "ghost",
  size = "medium",
  icon: Icon,
  label,
  className = "",
  children,
  ...rest
}: IconButtonProps): ReactNode {
  const classes = `${BASE} ${VARIANTS[variant]} ${SIZES[size].square} ${className}`;
  return (
    <button type="button" aria-label={label} className={classes} {...rest}>
      {Icon && <Icon aria-hidden className={size === "small" ? "size-4" : "size-5"} />}
      {children}
    </button>
  );
}
