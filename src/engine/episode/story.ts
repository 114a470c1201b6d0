import { nameOfCharacter } from "../../platform/dnd5e/characters";
import type { CanSee } from "../../platform/foundry/dice.rules";
import { listOf, t } from "../../platform/foundry/i18n";
import { features, kindOf } from "../installed";
import type { Episode, Step } from "./episode.rules";
import type { Line, Link } from "./view";

export const seenByAll: CanSee = (secret) => !secret;

/** Fetches the text that some episodes need. Await it before `storyOf`. `undefined` if all of it is loaded. */
export function loadStories(episodes: readonly Episode[]): Promise<unknown> | undefined {
  const loads = episodes.flatMap((episode) =>
    episode.steps.flatMap((step) => features().stages.flatMap((stage) => stage.load?.(step, episode) ?? [])),
  );
  return loads.length > 0 ? Promise.all(loads) : undefined;
}

/** An episode's story in this user's language. `sees` decides which numbers are shown, and `knows` which hidden steps. */
export function storyOf(episode: Episode, sees: CanSee, knows = sees): Line[] {
  const { steps } = episode;
  const told = steps.flatMap((step, index) => {
    const placeholder = placeholderFor(step, episode, knows);
    if (placeholder) return placeholder;
    const before = steps.slice(0, index);
    const lines = [
      ...commonLines(step),
      ...features().stages.flatMap((stage) => stage.lines?.(step, before, episode) ?? []),
    ];
    const hidden = "secret" in step && !sees(step.secret);
    return lines.map((line) =>
      hidden && line.roll !== undefined ? { ...line, roll: undefined, detail: t("Story.Hidden") } : line,
    );
  });
  return [...joiningLines(episode), ...(kindOf(episode).opening?.(episode) ?? []), ...told];
}

/** The placeholder for a step that is hidden from this reader. Nothing else of such a step may be shown to them. */
export function placeholderFor(step: Step, episode: Episode, sees: CanSee): Line[] | undefined {
  return features()
    .stages.map((stage) => stage.placeholder?.(step, episode, sees))
    .find(Boolean);
}

function joiningLines({ request: { joiners = [] } }: Episode): Line[] {
  const names = listOf(joiners.map(({ id }) => nameOfCharacter(id)));
  return joiners.length > 0 ? [{ icon: "user-plus", text: t("Story.Joined", { names }) }] : [];
}

function commonLines(step: Step): Line[] {
  switch (step.type) {
    case "approve": {
      const rulings = features().stages.flatMap((stage) => stage.ruling?.describe(step) ?? []);
      return [{ icon: "stamp", text: t("Story.Approved", { gm: step.gm }), detail: listOf(rulings) }];
    }
    case "deny":
      return step.reason ? [{ icon: "comment", text: t("Story.Reason", { gm: step.gm }), prose: step.reason }] : [];
    case "goAhead":
      return [{ icon: "forward", text: t("Story.WentAhead") }];
    case "forgo":
      return [{ icon: "ban", text: t("Story.Forgo"), tone: "bad" }];
    case "caughtUp":
      return step.unhealed > 0 ? [{ icon: "heart-crack", text: t("Story.LaterWounds", { count: step.unhealed }) }] : [];
    default:
      return [];
  }
}

/** The words under `Story.<name>` for a yes or a no, coloured by whether that is good news. */
export function verdict(name: string, yes: boolean, yesIsGood: boolean): Pick<Line, "text" | "tone"> {
  return { text: t(`Story.${name}.${yes ? "yes" : "no"}`), tone: yes === yesIsGood ? "good" : "bad" };
}

export function labelsOf(links: Link[] = []): string {
  return listOf(links.map(({ label }) => label));
}

/** All that follows a line's first words, as plain text. */
export function restOfLine({ detail, prose, links }: Line): string {
  return [detail, prose, labelsOf(links)].filter(Boolean).join(" ");
}
