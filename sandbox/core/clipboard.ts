/** `game.clipboard`. In Foundry it also works on plain HTTP, and says nothing. [types: client/helpers/interaction/clipboard-helper] */
export class Clipboard {
  /** Everything copied since the page loaded. The real clipboard is never touched. */
  readonly copied: string[] = [];

  async copyPlainText(text: string): Promise<void> {
    this.copied.push(text);
  }
}
