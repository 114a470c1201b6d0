import { showsPrecipitation, tokenOf } from "../../platform/foundry/scenes";
import { calendariaPrecipitation } from "../../platform/modules/calendaria";

/** The weather that the players can already see. A scene that shows no rain or snow leaves the question open. */
export function visibleWeather(actor: Actor): { source: "calendaria" | "scene"; wet: boolean } | undefined {
  const scene = tokenOf(actor)?.parent;
  const wet = calendariaPrecipitation(scene);
  if (wet !== undefined) return { source: "calendaria", wet };
  return scene && showsPrecipitation(scene) ? { source: "scene", wet: true } : undefined;
}
