// What the oldest supported browsers lack, by MDN's compatibility data. A feature is named by its path in that data.
import data from "@mdn/browser-compat-data" with { type: "json" };
import { oldestBrowsers } from "../../web/builder/browsers.ts";

export const entryAt = (feature) => feature.split(".").reduce((entry, key) => entry?.[key], data);

/** The features just under this one, as [name, feature]. */
export const childrenOf = (feature) =>
  Object.keys(entryAt(feature) ?? {}).flatMap((key) => (key === "__compat" ? [] : [[key, `${feature}.${key}`]]));

/** MDN writes "≤37" for a version that it is unsure of, and false or "preview" for none. */
const isReached = (version, by) =>
  /\d/.test(version) && version.replace("≤", "").localeCompare(by, "en", { numeric: true }) <= 0;

/** Such as ["chrome 109"]. A feature that MDN does not list is lacked by none. */
export function lacking(feature) {
  const support = entryAt(feature)?.__compat?.support;
  if (!support) return [];
  return Object.entries(oldestBrowsers).flatMap(([browser, oldest]) => {
    const hasIt = [support[browser] ?? []].flat().some((span) => {
      const isPlain = !span.flags && !span.prefix && !span.alternative_name;
      return isPlain && isReached(span.version_added, oldest) && !isReached(span.version_removed, oldest);
    });
    return hasIt ? [] : `${browser} ${oldest}`;
  });
}

export const isTooNew = (feature) => lacking(feature).length > 0;
