import * as v from "valibot";
import type { Party } from "../../engine/seams";
import { charactersIn } from "../../platform/dnd5e/groups";
import { count, text } from "../../platform/schema.rules";
import { ownersChoices, rememberChoice } from "../../platform/foundry/user-flags";
import type { Order } from "./roster.rules";

// A player need not own the party's group, so each user keeps the order that they last set, and the latest one holds.

const setting = v.object({ revision: count, order: v.array(text) });

type Campers = Pick<Party, "leader" | "group">;

function pathFor({ leader, group }: Campers): string {
  return `watches.${(group ?? leader).id}`;
}

function latestFor(campers: Campers): v.InferOutput<typeof setting> | undefined {
  const members = campers.group ? charactersIn(campers.group) : [campers.leader];
  return ownersChoices(members, pathFor(campers), setting).toSorted((a, b) => b.revision - a.revision)[0];
}

/** Empty until someone sets it. */
export function orderOf(campers: Campers): Order {
  return latestFor(campers)?.order ?? [];
}

export function setOrder(campers: Campers, order: Order): Promise<void> {
  return rememberChoice(pathFor(campers), { revision: (latestFor(campers)?.revision ?? 0) + 1, order });
}
