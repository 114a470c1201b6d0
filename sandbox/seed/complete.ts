import { listIn } from "../common/apply.ts";
import type { Generation, Source } from "../common/data.ts";
import { getProperty } from "../common/objects.ts";
import type { WorldData } from "../common/protocol.ts";
import { BLANK_SCENE, BLANK_TOKEN } from "../core/documents/scene.ts";
import { completeActor } from "../dnd5e/blank.ts";
import { EXHAUSTION_ID, exhaustionEffect } from "../dnd5e/exhaustion.ts";

/**
 * A world as dnd5e would have stored it, from one that a test has sketched or recorded: actors and scenes have every field,
 * and an actor with a stored level of exhaustion has the effect that goes with it.
 */
export function completeWorld(data: WorldData, generation: Generation): WorldData {
  const complete = (actor: Source) => withExhaustion(completeActor(actor, generation), generation);
  const completeToken = (token: Source) => ({
    ...BLANK_TOKEN,
    ...token,
    ...("delta" in token && { delta: listIn(token, "delta").map(complete) }),
  });
  return {
    ...data,
    Actor: data.Actor.map(complete),
    Scene: data.Scene.map((scene) => ({
      ...BLANK_SCENE,
      ...scene,
      tokens: listIn(scene, "tokens").map(completeToken),
    })),
  };
}

function withExhaustion(actor: Source, generation: Generation): Source {
  const level = Number(getProperty(actor, "system.attributes.exhaustion") ?? 0);
  const effects = listIn(actor, "effects");
  if (level === 0 || effects.some(({ _id }) => _id === EXHAUSTION_ID)) return actor;
  return { ...actor, effects: [...effects, exhaustionEffect(level, generation)] };
}
