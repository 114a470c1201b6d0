import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Each layer may import only the layers after it. */
const LAYERS = ["api", "screens", "play", "foundry", "rules"];

/** Checks selectors rather than using no-restricted-imports, which does not see `import()`. */
function oneWayImports(layer, index) {
  const forbidden = ["main", "sandbox", "scripts", "test", ...LAYERS.slice(0, index)].join("|");
  const path = String.raw`/^(\.\.\/)+(src\/)?(${forbidden})(\/|\.[jt]s$|$)|^node:/`;
  const message = `Imports run one way, ${LAYERS.join(" → ")}, and the module runs without Node.`;
  return {
    files: [`src/${layer}/**/*.ts`],
    rules: { "no-restricted-syntax": ["error", { selector: `Literal.source[value=${path}]`, message }] },
  };
}

function typedBy(project) {
  return { parserOptions: { project, tsconfigRootDir: import.meta.dirname } };
}

export default defineConfig(
  globalIgnores(["dist", "packs", "release"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["scripts/**/*.ts", "sandbox/**/*.ts", "bench/**/*.ts", "test/browser/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: typedBy("tsconfig.tools.json"),
  },
  {
    // A stand-in for one of Foundry's async methods has to reject, not throw, even with nothing to await.
    files: ["sandbox/**/*.ts"],
    rules: { "@typescript-eslint/require-await": "off" },
  },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: typedBy("tsconfig.json"),
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // Foundry's types describe a stored document as a mapped type, which this rule takes for a forgery.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  LAYERS.map(oneWayImports),
  {
    // The rules know the language's own globals and no others: nothing of Foundry, the DOM or Node.
    files: ["src/rules/**/*.ts"],
    languageOptions: { parserOptions: { lib: ["esnext"] }, globals: { structuredClone: "readonly" } },
    rules: { "no-undef": ["error", { typeof: true }], "no-restricted-globals": ["error", "globalThis"] },
  },
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
);
