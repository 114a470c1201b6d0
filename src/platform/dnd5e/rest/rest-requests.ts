import * as v from "valibot";
import type { RestConfig } from "../documents";

const restRequest = v.object({
  type: v.literal("request"),
  system: v.object({
    handler: v.literal("rest"),
    data: v.object({ type: v.string() }),
    targets: v.array(v.object({ actor: v.nullable(v.string()) })),
  }),
});

/** The dnd5e request card that a rest answers, if a GM wrote it and it asks this actor for this rest. */
export function gmRequestBehind(actor: Actor, { request, type }: RestConfig): { id: string; at: number } | undefined {
  const message = request instanceof ChatMessage ? game.messages.get(request.id ?? "") : undefined;
  const card = v.safeParse(restRequest, message);
  if (!message?.author?.isGM || !card.success) return undefined;
  const { data, targets } = card.output.system;
  const asked = data.type === type && targets.some((target) => target.actor === actor.uuid);
  return asked ? { id: message.id, at: message.timestamp } : undefined;
}
