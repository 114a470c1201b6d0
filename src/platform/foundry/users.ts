import { MODULE_ID } from "./module";

export function me(): { id: string; name: string } {
  return game.user;
}

/** Of several GMs who are online, only one is the active one. */
export function isActiveGM(): boolean {
  return game.user.isActiveGM;
}

export function isGM(): boolean {
  return game.user.isGM;
}

/** Whether a GM has marked themselves as away: logged in, but not answering requests. */
export function isAway({ flags }: User = game.user): boolean {
  return flags[MODULE_ID]?.away === true;
}

export async function setAway(away: boolean): Promise<void> {
  await game.user.update({ flags: { [MODULE_ID]: { away } } });
}

/** Online, and not away. */
export function isPresent(userId: string): boolean {
  const user = game.users.get(userId);
  return user?.active === true && !isAway(user);
}

export function nameIfOnline(userId: string): string | undefined {
  const user = game.users.get(userId);
  return user?.active ? user.name : undefined;
}

export function isGmPresent(): boolean {
  return gmIds().some(isPresent);
}

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** The default length is that of a document's id. */
export function randomId(length = 16): string {
  return foundry.utils.randomID(length);
}
