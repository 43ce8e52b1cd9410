// Finds the features that style sheets use: properties, keywords, functions, units, selectors and at-rules.
import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { childrenOf, entryAt, isTooNew } from "./support.ts";

const types = childrenOf("css.types");

/** MDN lists a function on its own, or under the type that it gives. */
const functionFeature = (name) => [`css.types.${name}`, ...types.map(([, type]) => `${type}.${name}`)].find(entryAt);

function featuresOf(node, { declaration, atrule }) {
  const property = `css.properties.${declaration?.property}`;
  const name = `${node.name}`.toLowerCase();
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`, `css.at-rules.${atrule?.name}.${node.property}`];
    case "Identifier":
      return [`${property}.${name}`, `css.types.global_keywords.${name}`];
    case "Function": {
      const isRelative = node.children.first?.name === "from";
      return [`${property}.${name}`, functionFeature(name), isRelative && `css.types.color.${name}.relative_syntax`];
    }
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${name}`];
    case "Nth":
      return [node.selector && "css.selectors.nth-child.of_syntax"];
    case "Atrule":
      return [`css.at-rules.${name}`];
    case "Feature":
      return [`css.at-rules.${atrule.name}.${name}`];
    case "FeatureFunction":
      return [`css.at-rules.${atrule.name}.${node.feature}_queries_for_custom_properties`];
    default:
      return [];
  }
}

/** Each too-new `{ feature, file, line }` in these sheets. Nesting is not among them, since the build flattens it. */
export function tooNewInStyles(files) {
  const found = [];
  for (const file of files) {
    const onParseError = ({ message, line }) => {
      throw new Error(`${file}:${line}: ${message}`);
    };
    const sheet = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true, onParseError });
    walk(sheet, function (node) {
      for (const feature of featuresOf(node, this)) {
        if (feature && isTooNew(feature)) found.push({ feature, file, line: node.loc.start.line });
      }
    });
  }
  return found;
}
