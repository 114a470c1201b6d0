import * as v from "valibot";
import { flagUpdate } from "./flags";
import { MODULE_ID } from "./module";
import type { Schema } from "../schema.rules";

// A user's preferences are stored in their User's flags, since every user can write their own User.

/** `undefined` if the value is missing or invalid. */
function choiceOf<Value>(user: User, path: string, schema: Schema<Value>): Value | undefined {
  const read = v.safeParse(schema, foundry.utils.getProperty(user.flags, `${MODULE_ID}.${path}`));
  return read.success ? read.output : undefined;
}

export function ownChoice<Value>(path: string, schema: Schema<Value>): Value | undefined {
  return choiceOf(game.user, path, schema);
}

/** The choices of the users who own one of these actors. That includes every GM. */
export function ownersChoices<Value>(actors: Actor[], path: string, schema: Schema<Value>): Value[] {
  const owners = game.users.filter((user) => actors.some((actor) => actor.testUserPermission(user, "OWNER")));
  return owners.flatMap((user) => choiceOf(user, path, schema) ?? []);
}

export async function rememberChoice(path: string, value: unknown): Promise<void> {
  await game.user.update(flagUpdate(new Map([[path, value]])));
}
