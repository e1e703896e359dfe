import type { HpDisclosure } from "../../../connection";

export const HP_WORDS: Record<HpDisclosure, string> = {
  exact: "Exact HP",
  band: "Band only",
  nothing: "Nothing",
};

export const AC_WORDS = { shown: "Shown", secret: "Secret" };

export function acChoice(isShown: boolean): keyof typeof AC_WORDS {
  return isShown ? "shown" : "secret";
}
