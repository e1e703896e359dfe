import type { Character, ClassLevels } from "../../../../connection";

type Classed = Pick<Character, "class" | "level" | "classes">;

export function classesOf({ classes, class: first, level }: Classed): ClassLevels[] {
  return classes?.length ? classes : [{ class: first, level }];
}

/** Keeps `class` and `level` in step with the list, which a single plain class does without. */
export function withClasses(classes: ClassLevels[]): Classed {
  const [{ class: first, subclass, hitDie, casting }] = classes as [ClassLevels];
  const isPlain = classes.length === 1 && !subclass && !hitDie && !casting;
  const level = classes.reduce((sum, each) => sum + each.level, 0);
  return { class: first, level, classes: isPlain ? undefined : classes };
}
