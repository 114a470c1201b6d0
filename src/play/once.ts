const underWay = new Set<string>();

/** Runs work, unless this tab is already at it: a second click must not open a second dialog. */
export async function once(id: string, work: () => Promise<unknown>): Promise<void> {
  if (underWay.has(id)) return;
  underWay.add(id);
  try {
    await work();
  } finally {
    underWay.delete(id);
  }
}
