import type { StandIn } from "../test/support/stand-in.ts";
import { createTable } from "../test/support/table.ts";

/** The properties that the module reads of what a hook hands it, at once or after any wait. */
export interface Reads {
  chatMessage: string[];
  actorUpdate: string[];
}

interface Listener {
  hook: string;
  call: (...args: never[]) => unknown;
}

/** Notes what the module listens to on Player 1's client. dnd5e's listeners come earlier, and need whole documents. */
function eavesdropper(listeners: Listener[]): StandIn {
  return {
    id: "eavesdropper",
    order: "before",
    load({ Hooks, game }) {
      if (game.user.name !== "Player 1") return;
      const on = Hooks.on.bind(Hooks);
      Hooks.on = (hook, call, options) => {
        listeners.push({ hook, call });
        return on(hook, call, options);
      };
    },
  };
}

/** Calls the hooks of a message and an update that are not the module's. */
export async function readsOfOthersData(): Promise<Reads> {
  const listeners: Listener[] = [];
  const table = await createTable({ gm: false, standIns: [eavesdropper(listeners)] });
  const { player1 } = table;
  const callAll = (hook: string, ...args: unknown[]) => {
    for (const listener of listeners) if (listener.hook === hook) listener.call(...(args as never[]));
  };

  const reads: Reads = { chatMessage: [], actorUpdate: [] };
  const message = watched("message", { id: "message", flags: { other: {} } }, reads.chatMessage);
  const element = watched("element", {}, reads.chatMessage);
  for (const hook of ["renderChatMessageHTML", "dnd5e.renderChatMessage"]) callAll(hook, message, element);

  const actor = watched("actor", { id: player1.character.id }, reads.actorUpdate);
  const changes = watched("changes", { system: { attributes: { hp: { value: 1 } } } }, reads.actorUpdate);
  for (const hook of ["preUpdateActor", "updateActor"]) callAll(hook, actor, changes, {}, player1.userId);
  await table.settle();
  table.close();
  return reads;
}

function watched(name: string, target: object, reads: string[]): object {
  return new Proxy(target, {
    get(target, key) {
      const read = `${name}.${String(key)}`;
      if (!reads.includes(read)) reads.push(read);
      reads.sort();
      return Reflect.get(target, key) as unknown;
    },
  });
}
