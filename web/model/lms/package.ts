// A class page as a SCORM 1.2 package.
import { strToU8, zipSync } from "fflate";
import { markedForLms } from "../../platform/page/assemble.ts";

/** SCORM's limit for a title. */
const longestTitle = 200;

/** A zip holds local time, so a date made in local time gives the same bytes in every time zone. */
const fixedDate = new Date(2020, 0, 1, 12);

/** XML cannot hold control characters or halves of a surrogate pair, even escaped. */
function xmlTitle(title: string): string {
  const plain = title.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF\s]+/gu, " ").trim() || "Unsolved";
  return [...plain]
    .slice(0, longestTitle)
    .join("")
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The identifiers never change, so an LMS keeps its pupils' scores when a corrected package replaces the first. */
const manifest = (title: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="unsolved" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="words" identifierref="page" isvisible="true">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;

/** The zip for the HTML of a class page. Its bytes depend on nothing but the two arguments. */
export function scormPackage(html: string, title: string): Uint8Array<ArrayBuffer> {
  return zipSync(
    { "imsmanifest.xml": strToU8(manifest(xmlTitle(title))), "index.html": strToU8(markedForLms(html)) },
    { mtime: fixedDate },
  );
}
