/** Each user's own, so that a check cut short by a reload is cleared up when they are back. */
export function scratchId(): string {
  return `mcCheck${game.user.id.slice(0, 9)}`;
}
