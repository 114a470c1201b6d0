import type { Source } from "../../common/data.ts";
import { expectOnly } from "../../common/strict.ts";
import type { Collection } from "../collection.ts";
import { Roll } from "../roll.ts";
import { ClientDocument } from "./document.ts";

const MAX_DEPTH = 5;
const MAX_TRIES = 10_000;

interface ResultSource extends Source {
  description?: string;
  documentUuid?: string | null;
  range: [number, number];
  weight?: number;
  drawn?: boolean;
}

/** [types: client/documents/table-result] */
export class TableResult extends ClientDocument<ResultSource> {
  override get name(): string {
    return (this._source.name ?? "") as string;
  }

  /** HTML. */
  get description(): string {
    return this._source.description ?? "";
  }

  get documentUuid(): string | null {
    return this._source.documentUuid ?? null;
  }

  get range(): readonly [number, number] {
    return this._source.range;
  }

  /** A roll goes by the ranges alone. The weights only set them when a GM normalises the table. */
  get weight(): number {
    return this._source.weight ?? 1;
  }

  get drawn(): boolean {
    return this._source.drawn ?? false;
  }
}

/** [types: client/documents/roll-table] */
export class RollTable extends ClientDocument<Source & { formula: string }> {
  get formula(): string {
    return this._source.formula;
  }

  get results(): Collection<TableResult> {
    return this.getEmbeddedCollection("TableResult") as Collection<TableResult>;
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }

  /** Rolls until a result comes up, and follows results that are tables. With nothing to draw, it warns and rolls nothing. */
  async roll(options: { recursive?: boolean } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    expectOnly("the options of RollTable#roll", options, ["recursive"]);
    return this.#roll(options.recursive ?? true, 0);
  }

  async #roll(recursive: boolean, depth: number): Promise<{ roll: Roll; results: TableResult[] }> {
    if (depth > MAX_DEPTH) throw new Error(`The table ${this.name} is nested too deeply.`);
    if (!this.formula) throw new Error(`The table ${this.name} has no formula, so Foundry would try to save one.`);

    const tries = this.results.some(({ drawn }) => !drawn) ? MAX_TRIES : 0;
    for (let tried = 0; tried < tries; tried++) {
      const roll = await new Roll(this.client, this.formula).evaluate();
      const results = this.getResultsForRoll(roll.total);
      if (results.length > 0) return { roll, results: recursive ? await this.#follow(results, depth) : results };
    }
    this.client.notifications.warn("This table has no result left to draw.");
    return { roll: new Roll(this.client, this.formula), results: [] };
  }

  /** A result that points at a missing table is returned as it is. */
  async #follow(results: TableResult[], depth: number): Promise<TableResult[]> {
    const followed: TableResult[] = [];
    for (const result of results) {
      const inner = result.type === "document" ? await this.client.fromUuid(result.documentUuid) : null;
      followed.push(...(inner instanceof RollTable ? (await inner.#roll(true, depth + 1)).results : [result]));
    }
    return followed;
  }
}
