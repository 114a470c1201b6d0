// What Foundry adds to JavaScript's own classes. [types: common/primitives]
import { capitalize, signed, slugify } from "../common/text.ts";

type Test = (value: unknown) => unknown;

const STATICS: [object, object][] = [
  [Array, { fromRange: (length: number, first = 0) => Array.from({ length }, (_, index) => first + index) }],
  [Math, { clamp: (value: number, min: number, max: number) => Math.min(max, Math.max(value, min)) }],
  [Number, { isNumeric }],
  [Promise, { withResolvers }],
];

const ARRAY: ThisType<unknown[]> = {
  filterJoin(separator: string) {
    return this.filter(Boolean).join(separator);
  },
  findSplice(test: Test, ...replacement: unknown[]) {
    const index = this.findIndex(test);
    return index < 0 ? null : this.splice(index, 1, ...replacement)[0];
  },
  partition(test: Test) {
    return [this.filter((value) => !test(value)), this.filter(test)];
  },
};

const NUMBER: ThisType<number> = {
  paddedString(digits: number) {
    return String(this).padStart(digits, "0");
  },
  signedString() {
    return signed(this);
  },
  toNearest(interval = 1, method: "round" | "floor" | "ceil" = "round") {
    return Number((Math[method](this / interval) * interval).toFixed(10));
  },
};

const STRING: ThisType<string> = {
  capitalize() {
    return capitalize(this);
  },
  slugify() {
    return slugify(this);
  },
  titleCase() {
    return this.toLowerCase().split(" ").map(capitalize).join(" ");
  },
};

const SET: ThisType<Set<unknown>> = {
  first() {
    return [...this][0];
  },
  find(test: Test) {
    return [...this].find(test);
  },
  some(test: Test) {
    return [...this].some(test);
  },
  every(test: Test) {
    return [...this].every(test);
  },
  filter(test: Test) {
    return new Set([...this].filter(test));
  },
  map(transform: Test) {
    return new Set([...this].map(transform));
  },
  reduce(step: (sum: unknown, value: unknown) => unknown, initial: unknown) {
    return [...this].reduce(step, initial);
  },
  intersects(other: Set<unknown>) {
    return [...this].some((value) => other.has(value));
  },
  // Browsers have the rest, and Node has them from version 22.
  union(other: Set<unknown>) {
    return new Set([...this, ...other]);
  },
  intersection(other: Set<unknown>) {
    return new Set([...this].filter((value) => other.has(value)));
  },
  difference(other: Set<unknown>) {
    return new Set([...this].filter((value) => !other.has(value)));
  },
};

/** Node has this from version 22. */
function withResolvers(): object {
  const resolvers = {};
  const promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return { promise, ...resolvers };
}

function isNumeric(value: unknown): boolean {
  return ["number", "string"].includes(typeof value) && value !== "" && !Number.isNaN(Number(value));
}

/** Changes the whole process, as Foundry changes the whole page. */
export function extendPrimitives(): void {
  const prototypes = [
    [Array.prototype, ARRAY],
    [Number.prototype, NUMBER],
    [String.prototype, STRING],
    [Set.prototype, SET],
  ] as const;
  for (const [target, methods] of [...STATICS, ...prototypes]) {
    for (const [name, value] of Object.entries<unknown>({ ...methods })) {
      if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
    }
  }
}
