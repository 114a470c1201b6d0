import { existsSync, lstatSync, realpathSync, symlinkSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "./refusal";

/** Links a checkout into Foundry's user data folder, or that folder's `Data`, and returns the link's path. */
export function linkModule(checkout: string, dataFolder: string, id: string): string {
  const modules = [join(dataFolder, "Data", "modules"), join(dataFolder, "modules")].find((path) => existsSync(path));
  if (!modules) throw new Refusal(`${dataFolder} is not a Foundry data folder: it has no Data/modules.`);

  const link = join(modules, id);
  if (existsSync(link) && realpathSync(link) === realpathSync(checkout)) return link;

  const existing = lstatSync(link, { throwIfNoEntry: false });
  if (existing && !existing.isSymbolicLink()) {
    throw new Refusal(`${link} exists and is not a link. Uninstall that copy in Foundry, or move it away, first.`);
  }
  if (existing) unlinkSync(link);
  // On Windows a junction needs no administrator. Other systems ignore the type.
  symlinkSync(checkout, link, "junction");
  return link;
}
