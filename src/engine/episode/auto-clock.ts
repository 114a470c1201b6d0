import { findCharacter } from "../../platform/dnd5e/characters";
import { onOwnFlagsChanged } from "../../platform/foundry/flags";
import { key } from "../../platform/foundry/i18n";
import { attempt } from "../../platform/foundry/notices";
import { registerSwitch } from "../../platform/foundry/settings";
import { me } from "../../platform/foundry/users";
import { maySetClock } from "../../platform/foundry/world-clock";
import { rulebook } from "../installed";
import { isRestOrLeg } from "../record/record.rules";
import { readableRecordOf } from "../record/store";
import { clock } from "./clock";
import { isOpen } from "./episode.rules";
import { isRunning, onTaskEnded } from "./tasks";

/** The episodes that this GM has run or approved. They are kept in the tab, since a player could edit what is stored. */
const ownEpisodes = new Set<string>();

/** With the setting on, the active GM's client clicks "Advance the clock" once such an episode is over. */
export function registerAutoClock(): void {
  const isOn = registerSwitch("advanceClock", { name: key("Settings.Clock.Name"), hint: key("Settings.Clock.Hint") });
  const follow = (characterId: string | null, author?: string): void => {
    const character = isOn() && maySetClock() ? findCharacter(characterId ?? undefined) : undefined;
    const episode =
      character && readableRecordOf(character)?.episodes.findLast((each) => isRestOrLeg(rulebook(), each));
    if (!episode || episode.clock) return;
    const { id, name } = me();
    if (author === id && (episode.user === id || episode.progress.approver === name)) ownEpisodes.add(episode.id);
    const isOver = !isOpen(episode) && !isRunning(character.id, episode.id);
    if (isOver && clock.offered({ character, episode }) && ownEpisodes.delete(episode.id))
      attempt(() => clock.run?.({ character, episode }, {}));
  };
  onOwnFlagsChanged((actor, _changes, author) => {
    follow(actor.id, author);
  });
  onTaskEnded(follow);
}
