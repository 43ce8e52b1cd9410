// The module that builder/command.ts supplies.

declare module "built:command" {
  /** Those of build/site/index.html. */
  export const pageParts: import("../platform/page/assemble.ts").PageParts;
  export const indexStyle: string;
  export const version: string;
}
