import { formOf } from "../foundry/characters";
import type { Character, Group } from "../foundry/dnd5e";
import { groupsOf } from "../foundry/groups";
import { numeral, t } from "../foundry/i18n";
import { templatePath } from "../foundry/module";
import { Refusal } from "../foundry/notices";
import { ruleset } from "../foundry/settings";
import { ledgerOf, requireOwner } from "../foundry/store";
import { distance, distanceUnit, fromMiles, toMiles } from "../foundry/units";
import { once } from "../play/actions";
import { begin } from "../play/begin";
import { rangeText } from "../play/oracle";
import { companionsOf, rangeOf, speedOf } from "../play/party";
import { fixedPlace, placeOf } from "../play/place";
import { planLeg, requestTravel, type Leg } from "../play/travel";
import { openNight } from "../rules/nights";
import { PERCENTILE } from "../rules/oracle";
import { walkAway, walkBack } from "../rules/standing";
import { discoveryChance, knownSettlements, settlementOf } from "../rules/travel";
import { groupChoice, groupChosen, select, terrainField, type Choices } from "./fields";
import { odd } from "./odds";
import { CampApplication, type Handlers } from "./window";

/** Sets a settlement's name apart from "away" and "back" in the same select. */
const ARRIVE = "to:";

export async function showTravel(character: Character, group?: Group): Promise<void> {
  requireOwner(character);
  ledgerOf(character);
  ruleset();
  await TravelWindow.open(character, group);
}

class TravelWindow extends CampApplication {
  static override DEFAULT_OPTIONS = { position: { width: 380 }, window: { icon: "fa-solid fa-person-hiking" } };
  static override PARTS = {
    leg: { template: templatePath("travel") },
    preview: { template: templatePath("travel-preview") },
  };

  protected override readonly previews = ["preview"];
  readonly #character: Character;

  static open(character: Character, group: Group | undefined): Promise<void> {
    const id = `make-camp-travel-${character.id}`;
    return this.show(id, () => new TravelWindow(id, character, group));
  }

  constructor(id: string, character: Character, group: Group | undefined) {
    super({ id });
    this.#character = character;
    this.values.party = group?.id;
  }

  override get title(): string {
    return t("Travel.Title", { name: this.#character.name });
  }

  protected override readonly handlers: Handlers = {
    setOut: () =>
      once(this.id, async () => {
        const turn = await requestTravel(this.#character, this.#leg);
        await this.close({ animate: false });
        await begin(turn);
      }),
  };

  protected override actors(): Actor[] {
    return [formOf(this.#character)];
  }

  protected override shows(actorId: string | undefined): boolean {
    return !actorId || actorId === this.#character.id;
  }

  get #travellers(): Character[] {
    return [
      this.#character,
      ...companionsOf(this.#character, groupChosen(groupsOf(this.#character), this.values.party)),
    ];
  }

  get #leg(): Leg {
    const { heading = "away", terrain, party, distance } = this.values;
    const destination = heading.startsWith(ARRIVE) ? heading.slice(ARRIVE.length) : undefined;
    const miles = distance === undefined ? this.#usualMiles(heading) : toMiles(Number(distance));
    const group = groupChosen(groupsOf(this.#character), party);
    return { direction: heading === "back" ? "back" : "away", destination, miles, terrain, group };
  }

  /** All the way back, or as far out as keeps the inn open. */
  #usualMiles(heading: string): number {
    const { miles } = ledgerOf(this.#character).standing;
    const { day, innLimit } = rangeOf(this.#travellers);
    if (heading === "back") return Math.min(miles, day);
    return innLimit > miles ? Math.min(innLimit - miles, day) : day;
  }

  protected override view(): object {
    const character = this.#character;
    const ledger = ledgerOf(character);
    const { standing } = ledger;
    const leg = this.#leg;
    const settlement = settlementOf(standing, ruleset());
    const away = standing.miles > 0;
    const headings: Choices = [
      ["away", t(settlement === null ? "Travel.Onward" : "Travel.Away")],
      ...(away ? [["back", t("Travel.Back")] as const] : []),
      ...knownSettlements(standing, ruleset())
        .filter((name) => away || name !== settlement)
        .map((name) => [ARRIVE + name, t("Travel.Arrive", { settlement: name })] as const),
    ];
    const homeward = leg.destination === settlement;
    const pending = openNight(ledger, "travel");
    return {
      where:
        settlement === null
          ? t("Travel.Nowhere")
          : t(away ? "Travel.From" : "Travel.At", { settlement, distance: distance(standing.miles) }),
      range: `${t("Travel.AtSpeed", { speed: numeral(speedOf(this.#travellers)) })}: ${rangeText(rangeOf(this.#travellers))}`,
      pending: pending && { character: character.id, night: pending.id },
      fields: [
        select("heading", t("Field.heading"), headings, this.values.heading),
        {
          name: "distance",
          label: t(`Field.${distanceUnit()}`),
          type: "number",
          disabled: homeward,
          value: homeward ? fromMiles(standing.miles) : (this.values.distance ?? fromMiles(leg.miles)),
        },
        terrainField(placeOf(character, leg).terrain, fixedPlace(character).terrain),
      ],
      party: groupChoice(groupsOf(character), leg.group),
      ...this.#preview(leg),
    };
  }

  #preview(leg: Leg): object {
    const button = { action: "setOut", label: t("Action.setOut"), icon: "person-hiking", primary: true };
    try {
      const { direction, miles, tether, destination } = planLeg(this.#character, leg);
      const { standing } = ledgerOf(this.#character);
      const after = direction === "away" ? walkAway(standing, miles, tether) : walkBack(standing, miles);
      const closes = after.closedInns.length > standing.closedInns.length;
      const odds = [odd("encounter", ruleset().encounterChance / PERCENTILE)];
      if (direction === "away" && destination === undefined)
        odds.push(odd("discovery", discoveryChance(miles, ruleset()) / PERCENTILE));
      return {
        button,
        odds,
        warning:
          closes && t("Travel.ClosesInn", { settlement: tether.settlement ?? "", limit: distance(tether.limit) }),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { button: { ...button, disabled: true }, warning: error.message };
    }
  }
}
