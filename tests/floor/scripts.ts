// Finds the features that scripts use: globals, members, elements and attributes. The bundler lowers their syntax.
import ts from "typescript";
import { childrenOf, entryAt, isTooNew } from "./support.ts";

const owners = ["api", "javascript.builtins", "javascript.builtins.Intl", "webassembly.api"].flatMap(childrenOf);
owners.push(["WebAssembly", "webassembly.api"]);

const members = Map.groupBy(
  owners.flatMap(([owner, path]) => childrenOf(path).map(([key, feature]) => ({ key, feature, owner }))),
  ({ key }) => key.replace(/_static$/, ""),
);

const globalFeature = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].find(entryAt);

/** MDN's name for one of TypeScript's interfaces. */
const plainName = (name) =>
  name
    .replace(/^Readonly|Constructor$|(?<=^Iterator)Object$/g, "")
    .replace(/^(Big)?(Uint|Int|Float)\d.*/, "TypedArray");

/** Rarer interfaces have methods with names such as `fallback`, which any script might give to its own. */
const isEveryday = ({ feature, owner }) =>
  /^(javascript|api\.(Document|Element|HTMLElement|Navigator)\.)/.test(feature) &&
  !isTooNew(globalFeature(owner) ?? "");

function withBases(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(withBases);
  const bases = (type.target ?? type).getBaseTypes?.() ?? [];
  return [type.symbol?.name ?? "", ...bases.flatMap(withBases)];
}

function finder(program, file) {
  const checker = program.getTypeChecker();
  const isOwn = (symbol) => symbol?.declarations?.some((node) => !node.getSourceFile().isDeclarationFile);

  function member(receiver, name) {
    const candidates = members.get(name) ?? [];
    const onWindow = /^(window|self|globalThis)$/.test(ts.isIdentifier(receiver) && receiver.text);
    if (onWindow) return globalFeature(name);
    // Asking for a type is slow, and most names are old wherever they occur.
    if (!candidates.some(({ feature }) => isTooNew(feature))) return;
    const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(receiver)));
    const symbol = type.getProperty(name);
    if (isOwn(symbol)) return;
    const on = (name) => candidates.filter(({ owner }) => owner === name || owner === plainName(name));
    // A static member, such as Response.json, is listed after any other of its name.
    const known = on(receiver.getText(file)).at(-1) ?? withBases(type).flatMap(on)[0];
    if (known || symbol) return known?.feature;
    // With no type to go by, as in a library, a call counts if nothing old has a method of that name.
    const methods = candidates.filter(({ key }) => key === name);
    const isCalled =
      ts.isCallExpression(receiver.parent.parent) && receiver.parent.parent.expression === receiver.parent;
    if (isCalled && methods.every(({ feature }) => isTooNew(feature))) return methods.find(isEveryday)?.feature;
  }

  function global(node) {
    const { parent, text } = node;
    if (parent.name === node || parent.propertyName === node || parent.label === node) return;
    const feature = globalFeature(text);
    if (feature && isTooNew(feature) && !isOwn(checker.getSymbolAtLocation(node))) return feature;
  }

  function attribute({ name, parent }) {
    const [tag, key] = [parent.parent.tagName.getText(file), name.getText(file).toLowerCase()];
    if (/^[a-z]/.test(tag)) return [`html.elements.${tag}.${key}`, `html.global_attributes.${key}`].find(entryAt);
  }

  return (node) => {
    if (ts.isPropertyAccessExpression(node)) return member(node.expression, node.name.text);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      return member(node.parent, (node.propertyName ?? node.name).text);
    if (ts.isJsxOpeningLikeElement(node)) return `html.elements.${node.tagName.getText(file)}`;
    if (ts.isJsxAttribute(node)) return attribute(node);
    if (ts.isIdentifier(node) && node.parent.tagName !== node) return global(node);
    // The bundler can only turn these into calls of RegExp, which throw when they are reached.
    if (ts.isRegularExpressionLiteral(node)) {
      if (/\/\w*v\w*$/.test(node.text)) return "javascript.builtins.RegExp.unicodeSets";
      if (/(?<!\\)\(\?[ims-]+:/.test(node.text)) return "javascript.regular_expressions.modifier";
    }
  };
}

/** Each too-new `{ feature, file, line }` in these files and in those that they import, apart from packages. */
export function tooNewInScripts(files) {
  const program = ts.createProgram(files, {
    allowJs: true,
    jsx: ts.JsxEmit.Preserve,
    lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
    module: ts.ModuleKind.Preserve,
    types: [],
  });
  const found = [];
  for (const file of program.getSourceFiles().filter((file) => !file.isDeclarationFile)) {
    const featureOf = finder(program, file);
    const visit = (node) => {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      const feature = featureOf(node);
      if (feature && isTooNew(feature)) {
        found.push({
          feature,
          file: file.fileName,
          line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1,
        });
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return found;
}
