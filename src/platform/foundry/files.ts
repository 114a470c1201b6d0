import { MODULE_ID } from "./module";

/** The URL of one of the module's files, relative to Foundry's page. */
export function modulePath(path: string): string {
  return `modules/${MODULE_ID}/${path}`;
}

export function fetchJson(path: string): Promise<unknown> {
  return foundry.utils.fetchJsonWithTimeout(modulePath(path));
}
