import { overrides } from "../../engine/episode/ask";
import { correct } from "../../engine/episode/correction";
import { standingIn } from "../../engine/party/position";
import type { Standing } from "../../engine/record/standing.rules";
import { closedToAll } from "../../engine/rest/obstacles";
import type { Kind, RestEffect } from "../../engine/seams";
import type { Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { A_DAY_MS } from "../../platform/foundry/time";
import { freeRestObstacle, freeRestRules } from "./quest.rules";

function obstacleFor(standing: Standing): string | undefined {
  const cause = freeRestObstacle(standing);
  return cause && t(`Obstacle.${cause}`);
}

export const freeRest: Kind<"free"> = {
  ...freeRestRules,
  icon: "bed",
  isRationed: true,
  title: () => t("Way.free"),
  subtitle: () => t("Card.Subtitle.free"),
  unusual({ at }, earlier) {
    const others = earlier.filter(
      ({ request, rest, at: then }) => request.kind === "free" && rest && at - then < A_DAY_MS,
    );
    return others.length > 0 ? [t("Unusual.freeRests", { count: others.length + 1 })] : [];
  },
  way: {
    closed: (party) =>
      overrides(party) ? undefined : closedToAll(party, (_sleeper, standing) => obstacleFor(standing)),
    hinders: (member, party) => obstacleFor(standingIn(party, member)),
    offer: () => ({ label: t("Take.free") }),
    plan: () => ({ kind: "free" }),
  },
};

export const oneFreeRest: RestEffect = {
  appliesTo: (kind) => kind === "free",
  obstacle: (_resting, standing) => obstacleFor(standing),
};

export function correctFreeRest(character: Character, freeRestUsed: boolean): Promise<void> {
  const value = t(freeRestUsed ? "Standing.Free.freeRestUsed" : "Standing.Free.ready");
  return correct(character, { type: "set", values: { freeRestUsed } }, "freeRestUsed", value);
}
