// Types for the two modules of read-excel-file that xlsx.ts uses, which the package does not declare.

declare module "*/xml/parseXmlStream.js" {
  export type Handlers = [
    onOpenTag: ((name: string, attributes: Record<string, string | undefined>, state: unknown) => void) | null,
    onCloseTag: unknown,
    onText: unknown,
  ];
  export default function parseXmlStream(
    state: unknown,
    ...handlers: Handlers
  ): { write(xml: string): void; end(): void };
}

declare module "*/xlsx/parseSpreadsheetContents.js" {
  import type { Handlers } from "*/xml/parseXmlStream.js";
  export type ParseXml = (
    xml: string,
    state: unknown,
    ...handlers: [...Handlers, onProgress?: (isDone: boolean) => void]
  ) => Promise<void>;
  export default function parseSpreadsheetContents(
    createWorker: undefined,
    parseXml: ParseXml,
    parts: Record<string, Uint8Array>,
  ): Promise<{ data: unknown[][] }[]>;
}
