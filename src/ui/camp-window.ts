import { characterOf, formOf } from "../foundry/characters";
import { isGroup, type Character, type Group } from "../foundry/dnd5e";
import { charactersIn, groupsOf } from "../foundry/groups";
import { t } from "../foundry/i18n";
import { templatePath } from "../foundry/module";
import { attempt, Refusal, refuse } from "../foundry/notices";
import { ruleset } from "../foundry/settings";
import { readableLedgerOf, requireOwner } from "../foundry/store";
import { once } from "../play/actions";
import { begin } from "../play/begin";
import { showCard } from "../play/card-text";
import { resetRecord } from "../play/corrections";
import { refuseFor } from "../play/obstacles";
import { leaderFor, possibleLeaders } from "../play/party";
import { endQuest, startQuest } from "../play/quest";
import { campersIn, obstacleTo, requestRest } from "../play/request";
import { REST_WAYS, type RestWay } from "../rules/ways";
import { campView, nightsInProgress, partyNote, type CampChoice } from "./camp-view";
import { checkbox, groupChoice, groupChosen, select } from "./fields";
import { showLedger } from "./ledger-window";
import { showTravel } from "./travel-window";
import { CampApplication, type Handlers } from "./window";

/** Opens Camp for a character or a group. A night in progress shows in it, and gets its card back if that was deleted. */
export async function showCamp(actor: Actor): Promise<void> {
  const group = isGroup(actor) ? actor : undefined;
  const character = group ? leaderFor(group) : (characterOf(actor) ?? refuse("NotACharacter", { name: actor.name }));
  requireOwner(character);
  ruleset();
  await CampWindow.open(character, group, actor.isToken ? actor.uuid : undefined);
  for (const turn of readableLedgerOf(character) ? nightsInProgress(character) : []) {
    const { way, leader } = turn.night.request;
    if (way !== "sheet" && !leader) await showCard(turn.character, turn.night);
  }
}

class CampWindow extends CampApplication {
  static override DEFAULT_OPTIONS = { position: { width: 420 }, window: { icon: "fa-solid fa-fire" } };
  static override PARTS = { camp: { template: templatePath("camp"), scrollable: [""] } };

  readonly #first: Character;
  readonly #group: Group | undefined;
  readonly #token: string | undefined;

  static open(character: Character, group: Group | undefined, token: string | undefined): Promise<void> {
    const id = `make-camp-${(token ?? (group ?? character).id).replaceAll(".", "-")}`;
    return this.show(id, () => new CampWindow(id, character, group, token));
  }

  constructor(id: string, character: Character, group: Group | undefined, token: string | undefined) {
    super({ id });
    this.#first = character;
    this.#group = group;
    this.#token = token;
  }

  override get title(): string {
    return t("CampTitle", { name: (this.#group ?? this.#first).name });
  }

  get #character(): Character {
    return (this.#group && possibleLeaders(this.#group).find(({ id }) => id === this.values.leader)) ?? this.#first;
  }

  get #choice(): CampChoice {
    const { terrain, population, spell, override, party } = this.values;
    const group = this.#group ?? groupChosen(groupsOf(this.#character), party);
    return { terrain, population, group, token: this.#token, spell: Boolean(spell), override: Boolean(override) };
  }

  protected override readonly handlers: Handlers = {
    ...Object.fromEntries(REST_WAYS.map((way) => [way, () => once(this.id, () => this.#rest(way))])),
    startQuest: () =>
      once(`${this.id}.quest`, async () => {
        await startQuest(this.#character, this.values.quest ?? "");
        this.values.quest = "";
      }),
    endQuest: () => once(`${this.id}.quest`, () => endQuest(this.#character)),
    travel: async () => {
      await showTravel(this.#character, this.#choice.group);
      await this.close({ animate: false });
    },
    ledger: showLedger,
    reset: () => resetRecord(this.#character),
  };

  protected override actors(): Actor[] {
    return [...new Set([this.#character, formOf(this.#character, this.#token)])];
  }

  protected override shows(actorId: string | undefined): boolean {
    return (
      !actorId ||
      groupsOf(this.#character)
        .flatMap(charactersIn)
        .some(({ id }) => id === actorId)
    );
  }

  protected override view(): object {
    const character = this.#character;
    const choice = this.#choice;
    const { isGM } = game.user;
    const frame = { name: character.name, img: character.img, isGM, questName: this.values.quest };
    try {
      const leaders = this.#group && possibleLeaders(this.#group).map(({ id, name }) => [id, name] as const);
      return {
        ...frame,
        ...campView(character, choice),
        party: leaders
          ? select("leader", t("Party.Leader"), leaders, character.id)
          : groupChoice(groupsOf(character), choice.group),
        partyNote: partyNote(campersIn(character, choice)),
        override: isGM && checkbox("override", t("Field.override"), choice.override === true),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // What was chosen may be what is gone, as when a GM removes a terrain.
      const chosen = Object.keys(this.values).length > 0;
      this.values = {};
      return chosen
        ? this.view()
        : { ...frame, problem: error.message, resettable: isGM && !readableLedgerOf(character) };
    }
  }

  async #rest(way: RestWay): Promise<void> {
    const character = this.#character;
    const choice = { ...this.#choice, way };
    refuseFor(character, obstacleTo(character, choice));
    await this.close({ animate: false });
    // The night outlasts this window, which may be opened again while it runs.
    attempt(async () => begin(await requestRest(character, choice)));
  }
}
