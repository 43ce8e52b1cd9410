// saxen comes without types. These are the documented parts of it that xml.ts uses.
declare module "saxen" {
  export class Parser {
    on(event: "openTag", listener: (name: string, attributes: () => Record<string, string>) => void): void;
    on(event: "text" | "cdata", listener: (text: string) => void): void;
    on(event: "closeTag" | "error", listener: () => void): void;
    write(xml: string): void;
  }
}
