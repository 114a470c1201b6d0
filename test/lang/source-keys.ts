import { join } from "node:path";
import ts from "typescript";
import { CHECKOUT, filesIn } from "./files.ts";

/**
 * Every key that src/ can build, with `*` for a part that neither its types nor its callers settle.
 * It starts at each string that begins with "MAKECAMP." and works back, so it finds `t`, `refuse` and their like itself.
 */
export function keysInSource(paths = filesIn("src", ".ts").map((path) => join(CHECKOUT, path))): string[] {
  // The types of Foundry and of the DOM would take far longer to load, and no key depends on them.
  const program = ts.createProgram(paths, {
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.esnext.d.ts"],
    types: [],
  });
  const checker = program.getTypeChecker();
  const nodes = paths.flatMap((path) => descendants(program.getSourceFile(path) as ts.Node));
  const calls = nodes.filter(ts.isCallExpression);

  function declarationOf(node: ts.Node): ts.Declaration | undefined {
    if (ts.isPropertyAccessExpression(node)) return declarationOf(node.name);
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    return (symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
      ?.valueDeclaration;
  }

  function argumentsFor(parameter: ts.ParameterDeclaration): ts.Expression[] {
    const index = parameter.parent.parameters.indexOf(parameter);
    // An arrow function is called by the name of the constant that holds it.
    const callee = ts.isArrowFunction(parameter.parent) ? parameter.parent.parent : parameter.parent;
    const name = ts.getNameOfDeclaration(callee as ts.Declaration)?.getText();
    return calls
      .filter(({ expression }) => mayCall(expression, name) && declarationOf(expression) === callee)
      .flatMap((call) => call.arguments[index] ?? []);
  }

  /** Looking up every method would check the types of all of src/. Only an import can go by another name. */
  function mayCall(called: ts.Expression, name: string | undefined): boolean {
    if (!ts.isPropertyAccessExpression(called) || called.name.text === name) return true;
    const holder = ts.isIdentifier(called.expression) ? declarationOf(called.expression) : undefined;
    return holder !== undefined && ts.isSourceFile(holder);
  }

  function valuesOf(node: ts.Expression): string[] {
    if (ts.isTemplateExpression(node)) {
      return node.templateSpans.reduce(
        (starts, { expression, literal }) =>
          valuesOf(expression).flatMap((value) => starts.map((start) => start + value + literal.text)),
        [node.head.text],
      );
    }
    const type = checker.getTypeAtLocation(node);
    const members = type.isUnion() ? type.types : [type];
    if (members.every((member) => member.isStringLiteral())) return members.map(({ value }) => value);
    if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(valuesOf);

    const declaration = ts.isIdentifier(node) ? declarationOf(node) : undefined;
    if (declaration && ts.isVariableDeclaration(declaration) && declaration.initializer) {
      return valuesOf(declaration.initializer);
    }
    const passed = declaration && ts.isParameter(declaration) ? argumentsFor(declaration) : [];
    // An id that is passed around as a string comes from data, not from the callers' text.
    const isId = ts.isIdentifier(node) && node.text === "id";
    return passed.length > 0 && !isId ? passed.flatMap(valuesOf) : ["*"];
  }

  return nodes
    .filter((node) => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node))
    .filter((node) => node.getText().startsWith("MAKECAMP.", 1))
    .flatMap(valuesOf);
}

function descendants(root: ts.Node): ts.Node[] {
  const found: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    found.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return found;
}
