import { expectOnly } from "../common/strict.ts";
import type { Client } from "./client.ts";

interface Action {
  name: string;
  restricted?: boolean;
  onDown?: () => boolean | undefined;
}

interface Binding {
  /** A `KeyboardEvent#code`. */
  key: string;
}

/** `game.keybindings`, without modifiers or default keys. [types: client/helpers/interaction/client-keybindings] */
export class Keybindings {
  readonly actions = new Map<string, Action>();
  readonly #bindings = new Map<string, Binding[]>();
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
  }

  register(namespace: string, name: string, action: Action): void {
    expectOnly("a key binding", action, ["name", "restricted", "onDown"]);
    if (this.#client.game.ready) throw new Error("A key binding must be registered during init.");
    this.actions.set(`${namespace}.${name}`, action);
  }

  get(namespace: string, name: string): Binding[] {
    return this.#bindings.get(`${namespace}.${name}`) ?? [];
  }

  async set(namespace: string, name: string, bindings: Binding[]): Promise<void> {
    if (!this.actions.has(`${namespace}.${name}`)) throw new Error(`${namespace}.${name} is not a key binding.`);
    this.#bindings.set(`${namespace}.${name}`, bindings);
  }

  /** The sandbox's own. Runs the actions bound to a key until one takes it, and says whether one did. */
  press(code: string): boolean {
    return [...this.actions].some(
      ([id, { restricted, onDown }]) =>
        (!restricted || this.#client.game.user.isGM) &&
        this.#bindings.get(id)?.some(({ key }) => key === code) &&
        onDown?.(),
    );
  }
}
