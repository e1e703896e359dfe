import { readFileSync } from "node:fs";
import { join } from "node:path";

// It is a build tool, but its base styles are in every page.
const ALSO_BUNDLED = ["node_modules/tailwindcss"];

interface LockedPackage {
  dev?: boolean;
  devOptional?: boolean;
  license: string;
}

export interface BundledLibrary {
  name: string;
  licence: string;
  notice: string;
}

/** Every package that the pages depend on. One with no LICENSE file fails the build. */
export function bundledLibraries(workspace: string): BundledLibrary[] {
  const read = (...path: string[]): string => readFileSync(join(workspace, ...path), "utf8");
  const lock = JSON.parse(read("package-lock.json")) as { packages: Record<string, LockedPackage> };
  return Object.entries(lock.packages)
    .filter(
      ([path, { dev, devOptional }]) =>
        (path && !dev && !devOptional) || ALSO_BUNDLED.includes(path),
    )
    .map(([path, { license }]) => ({
      name: path.replace(/^.*node_modules\//, ""),
      licence: license,
      notice: read(path, "LICENSE").trim(),
    }));
}
