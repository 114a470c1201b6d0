import { runSystemRest } from "../../platform/dnd5e/rest/rests";
import { t } from "../../platform/foundry/i18n";
import { notify, refuse } from "../../platform/foundry/notices";
import { play } from "../episode/advance";
import { alone } from "../episode/ask";
import { unlessRunning } from "../episode/tasks";
import { withWayCleared } from "../party/going-on";
import { recordOf } from "../record/store";
import type { SystemRest } from "./gate";
import { otherLeaseHolder } from "./lease";
import { takeRest } from "./take";

/** Runs when a player clicks Short Rest while an earlier rest is unfinished or a party's rest is owed. */
export function resumeRest(rest: SystemRest): Promise<void> {
  const { character, actor } = rest;
  const { dialog, autoHD } = rest.config;
  return unlessRunning(character.id, "resume", async () => {
    const episode = recordOf(character).episodes.find(({ progress }) => progress.need === "finish");
    const holder = episode && otherLeaseHolder(episode);
    if (holder) refuse("WaitingForBrowser", { user: holder.name });
    if (episode) {
      await play({ character, episode }, async () => {
        if (await takeRest({ character, episode })) notify("info", t("Notice.Finished", { name: character.name }));
      });
    } else await withWayCleared(alone(character), true, () => runSystemRest(actor, "short", { dialog, autoHD }));
  });
}
