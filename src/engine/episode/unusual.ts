import { t } from "../../platform/foundry/i18n";
import { features, kindOf } from "../installed";
import { readableRecordOf } from "../record/store";
import type { EpisodeSnapshot } from "../seams";
import { hasJumper, tookPlace } from "./episode.rules";

/** The reasons why a GM should read an episode before approving or reviewing it. An ordinary episode has none. */
export function unusualIn({ character, episode }: EpisodeSnapshot): string[] {
  const { conflicts, request, serial } = episode;
  const earlier = (readableRecordOf(character)?.episodes ?? []).filter(
    (other) => other.serial < serial && tookPlace(other) && !other.undo,
  );
  return [
    conflicts && t("Tag.Conflict"),
    request.override && t("Tag.Override"),
    request.late && t("Tag.Late"),
    hasJumper(episode) && t("Tag.Jumped"),
    ...features().stages.flatMap((stage) => stage.unusual?.(episode) ?? []),
    ...(kindOf(episode).unusual?.(episode, earlier) ?? []),
  ].filter((reason) => typeof reason === "string");
}
