import { MODULE_ID } from "./module";

/** The address of one of the module's own files, from Foundry's page. */
export function modulePath(path: string): string {
  return `modules/${MODULE_ID}/${path}`;
}

export function fetchJson(path: string): Promise<unknown> {
  return foundry.utils.fetchJsonWithTimeout(modulePath(path));
}
