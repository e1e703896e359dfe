import {
  ArrowDown,
  Ban,
  BatteryLow,
  Droplet,
  EarOff,
  EyeOff,
  Gem,
  Ghost,
  Hand,
  Heart,
  Link,
  Moon,
  Siren,
  Sparkles,
  ZapOff,
  type LucideIcon,
} from "lucide-react";

import type { Condition } from "../../../connection";

export interface ConditionLook {
  label: string;
  icon: LucideIcon;
  /** A text colour class. */
  color: string;
  /** A reminder, not the whole rule. */
  meaning: string;
}

const NEUTRAL = "text-neutral-300";

export const CONDITION_LOOKS: Record<Condition, ConditionLook> = {
  blinded: {
    label: "Blinded",
    icon: EyeOff,
    color: NEUTRAL,
    meaning: "No sight. You attack with disadvantage; attackers have advantage.",
  },
  charmed: {
    label: "Charmed",
    icon: Heart,
    color: "text-pink-400",
    meaning: "You can't harm your charmer, who sways you with advantage.",
  },
  deafened: {
    label: "Deafened",
    icon: EarOff,
    color: NEUTRAL,
    meaning: "No hearing. Checks that rely on it fail.",
  },
  exhaustion: {
    label: "Exhaustion",
    icon: BatteryLow,
    color: "text-amber-400",
    meaning: "Penalties pile up with each level. A long rest takes one away.",
  },
  frightened: {
    label: "Frightened",
    icon: Siren,
    color: "text-orange-400",
    meaning: "You can't approach what you fear, and have disadvantage in its sight.",
  },
  grappled: {
    label: "Grappled",
    icon: Hand,
    color: NEUTRAL,
    meaning: "You are held in place until you break free.",
  },
  incapacitated: {
    label: "Incapacitated",
    icon: Ban,
    color: "text-gray-400",
    meaning: "No actions and no reactions.",
  },
  invisible: {
    label: "Invisible",
    icon: Ghost,
    color: "text-violet-400",
    meaning: "Unseen. You attack with advantage; attackers have disadvantage.",
  },
  paralyzed: {
    label: "Paralyzed",
    icon: ZapOff,
    color: "text-yellow-400",
    meaning: "No moving, acting or speaking. Hits from within 5 feet are critical.",
  },
  petrified: {
    label: "Petrified",
    icon: Gem,
    color: "text-slate-400",
    meaning: "Turned to stone: no moving or acting, but you resist all damage.",
  },
  poisoned: {
    label: "Poisoned",
    icon: Droplet,
    color: "text-green-400",
    meaning: "Your attacks and ability checks have disadvantage.",
  },
  prone: {
    label: "Prone",
    icon: ArrowDown,
    color: NEUTRAL,
    meaning: "You crawl and attack with disadvantage. Standing costs half your speed.",
  },
  restrained: {
    label: "Restrained",
    icon: Link,
    color: NEUTRAL,
    meaning: "No moving. Disadvantage on attacks and DEX saves; easier to hit.",
  },
  stunned: {
    label: "Stunned",
    icon: Sparkles,
    color: "text-yellow-400",
    meaning: "No moving or acting. STR and DEX saves fail; easier to hit.",
  },
  unconscious: {
    label: "Unconscious",
    icon: Moon,
    color: "text-indigo-400",
    meaning: "Out cold and prone. Hits from within 5 feet are critical.",
  },
};

/** In the order in which they are always listed. */
export const CONDITIONS = Object.keys(CONDITION_LOOKS) as Condition[];
