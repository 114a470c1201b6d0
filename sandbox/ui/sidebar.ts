import type { Hooks } from "../core/hooks.ts";

/** `ui.sidebar`, whose only tab here is the chat. [types: client/applications/sidebar/sidebar; client/hooks] */
export class Sidebar {
  readonly #hooks: Hooks;
  #expanded: boolean;

  constructor(hooks: Hooks, expanded: boolean) {
    this.#hooks = hooks;
    this.#expanded = expanded;
  }

  get expanded(): boolean {
    return this.#expanded;
  }

  toggleExpanded(expanded = !this.#expanded): void {
    this.#expanded = expanded;
    this.#hooks.callAll("collapseSidebar", this, !expanded);
  }
}
