import { execFile } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

const SOURCES = [
  "LICENSE",
  "package.json",
  "clients/reference/tsconfig.json",
  "clients/reference/connection",
];

/** Packs the library and installs it, with `ws`, in a new project in the folder. Returns that. */
export async function installPackedLibrary(folder: string): Promise<string> {
  // From a copy, since a change under clients/ makes `./run` build the client again.
  const checkout = join(folder, "checkout");
  for (const path of SOURCES) cpSync(path, join(checkout, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(checkout, "node_modules"));
  const project = join(folder, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");

  // Without the variables by which `npm run` points back at the checkout.
  const env = { PATH: process.env.PATH, HOME: folder };
  const npm = (cwd: string, ...args: string[]) =>
    promisify(execFile)("npm", [...args, "--offline", "--silent"], { cwd, env });
  const { stdout: tarball } = await npm(checkout, "pack", "./clients/reference/connection/npm");
  const packages = [join(checkout, tarball.trim()), resolve("node_modules/ws")];
  await npm(project, "install", "--install-links", "--no-audit", ...packages);
  return project;
}
