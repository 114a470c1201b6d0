export function me(): { id: string; name: string } {
  return game.user;
}

export function isGM(): boolean {
  return game.user.isGM;
}

export function isGmOnline(): boolean {
  return Boolean(game.users.activeGM);
}

export function isOnline(userId: string): boolean {
  return game.users.get(userId)?.active === true;
}

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

/** Sixteen characters make a document's id. */
export function randomId(length = 16): string {
  return foundry.utils.randomID(length);
}
