import type { Data } from "../common/data.ts";
import type { Client } from "./client.ts";

/** `game.time`. The clock is the world setting `core.time`, so only a GM can move it. [types: client/helpers/time] */
export class GameTime {
  /** dnd5e's calendar has the sun rise and set a quarter of a day from midnight. [dnd5e: data/calendar/calendar-data] */
  readonly calendar = {
    days: { hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 },
    sunrise: () => 6,
    sunset: () => 18,
    /** Its one year never ends. */
    timeToComponents(seconds: number) {
      const [day = 0, hours = 0, minutes = 0] = [86_400, 3600, 60].map((length) => Math.floor(seconds / length));
      return { year: 0, day, hour: hours % 24, minute: minutes % 60, second: seconds % 60 };
    },
  };
  #worldTime: number;
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
    client.settings.register("core", "time", {
      scope: "world",
      type: Number,
      default: 0,
      onChange: (time: number, options, userId) => {
        const delta = time - this.#worldTime;
        this.#worldTime = time;
        client.hooks.callAll("updateWorldTime", time, delta, options, userId);
      },
    });
    this.#worldTime = client.settings.get("core", "time") as number;
  }

  /**
   * Milliseconds since the server launched the world: no date, and it starts again at each launch. The types say only
   * "server time"; modules that have measured it in Foundry 14 agree on this, and add `game.world.lastPlayed`.
   */
  get serverTime(): number {
    const { host } = this.#client;
    return (host.serverNow?.() ?? host.now()) - host.socket.welcome.launchedAt;
  }

  get worldTime(): number {
    return this.#worldTime;
  }

  get components() {
    return this.calendar.timeToComponents(this.#worldTime);
  }

  async set(seconds: number, options: Data = {}): Promise<number> {
    if (!Number.isFinite(seconds)) throw new TypeError("The world's time is a number of seconds.");
    await this.#client.settings.set("core", "time", seconds, options);
    return this.#worldTime;
  }

  advance(seconds: number, options: Data = {}): Promise<number> {
    return this.set(this.#worldTime + seconds, options);
  }
}
