import { createTable } from "../test/support/table.ts";

/** The properties that the module reads of what a hook hands it, at once or after any wait. */
export interface Reads {
  chatMessage: string[];
  actorUpdate: string[];
}

/** Calls the hooks of a message and an update that are not the module's, on a client that has loaded all of it. */
export async function readsOfOthersData(): Promise<Reads> {
  const table = await createTable({ gm: false });
  const { player1 } = table;
  await player1.say("!heydm help!");
  const { Hooks } = player1.globals;

  const reads: Reads = { chatMessage: [], actorUpdate: [] };
  const message = watched("message", { id: "message", flags: { other: {} } }, reads.chatMessage);
  const element = watched("element", {}, reads.chatMessage);
  for (const hook of ["renderChatMessageHTML", "dnd5e.renderChatMessage"]) Hooks.callAll(hook, message, element);

  const actor = watched("actor", { id: player1.character.id }, reads.actorUpdate);
  const changes = watched("changes", { system: { attributes: { hp: { value: 1 } } } }, reads.actorUpdate);
  for (const hook of ["preUpdateActor", "updateActor"]) Hooks.callAll(hook, actor, changes, {}, player1.userId);
  await table.settle();
  table.close();
  return reads;
}

function watched(name: string, target: object, reads: string[]): object {
  return new Proxy(target, {
    get(target, key) {
      reads.push(`${name}.${String(key)}`);
      return Reflect.get(target, key) as unknown;
    },
  });
}
