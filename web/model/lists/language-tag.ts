// Language tags as files and systems write them.

const scripts = new Map([
  ["latin", "-Latn"],
  ["cyrillic", "-Cyrl"],
]);

/** A POSIX tag in BCP 47's form: `pt_BR` as `pt-BR`, `sr_RS.UTF-8@latin` as `sr-Latn-RS`. Other text is unchanged. */
export function standardTag(tag: string): string {
  const [, language, rest = "", modifier = ""] =
    /^([a-z]{2,3})([-_][\w-]+)?(?:\.[\w-]+)?(?:@([a-z]+))?$/i.exec(tag) ?? [];
  return language ? language + (scripts.get(modifier.toLowerCase()) ?? "") + rest.replaceAll("_", "-") : tag;
}
