export function mayCreateJournalEntry(): boolean {
  return JournalEntry.implementation.canUserCreate(game.user);
}

/** Makes an entry of one page, which only this user and the GMs can read, and shows it. */
export async function createJournalEntry(name: string, content: string): Promise<void> {
  // Foundry makes its creator the owner. `ownership` itself is a field that only a GM may write.
  const entry = await JournalEntry.implementation.create({ name, pages: [{ name, type: "text", text: { content } }] });
  await (entry?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render({ force: true });
}
