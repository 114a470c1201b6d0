import type { Field, Offer, Option } from "../../engine/episode/view";
import { everyoneIn } from "../../engine/party/position";
import type { Panel } from "../../engine/seams";
import { t } from "../../platform/foundry/i18n";
import { orderOf, setOrder } from "./order";
import { NOBODY, PLAIN_PASSIVE, reassigned, rosterOf, type Sentry } from "./roster.rules";
import { sentryOf } from "./sentries";
import { keepsWatch } from "./watches";

const FIELD = "watch";

function optionFor({ id, name, passive = PLAIN_PASSIVE }: Sentry): Option {
  return { value: id, label: t("Watches.Option", { name, passive }) };
}

function notesOn({ name, passive, stands }: Sentry): string[] {
  return [
    stands === 0 && t("Watches.Unfit", { name }),
    stands > 1 && t("Watches.Sleepless", { name }),
    passive === undefined && t("Watches.NoPerception", { name, passive: PLAIN_PASSIVE }),
  ].filter((note) => note !== false);
}

export const watchOrder: Panel = {
  id: "watches",
  view(party) {
    if (!keepsWatch(party)) return undefined;
    const sentries = everyoneIn(party).map(sentryOf);
    const order = orderOf(party);
    const roster = rosterOf(sentries, order);
    const nobody = { value: NOBODY, label: t("Watches.Nobody") };
    const options = [...sentries.filter(({ stands }) => stands > 0).map(optionFor), nobody];
    const fields = roster.map((sentry, index): Field => {
      const label = t("Watches.Watch", { number: index + 1 });
      return { type: "select", name: `${FIELD}${index}`, label, value: sentry?.id ?? NOBODY, options };
    });
    const reset: Offer = { action: "resetWatches", label: t("Watches.Reset"), icon: "rotate-left", weight: "minor" };
    return {
      icon: "eye",
      title: t("Watches.Title"),
      gist: roster.map((sentry) => sentry?.name ?? nobody.label).join(" · "),
      fields,
      notes: sentries.flatMap(notesOn),
      offers: order.length > 0 ? [reset] : [],
    };
  },
  change(party, { name, value }) {
    const watch = Number(name.slice(FIELD.length));
    return setOrder(party, reassigned(everyoneIn(party).map(sentryOf), orderOf(party), watch, value));
  },
  act: (party) => setOrder(party, []),
};
