// What the screen shows. It outlives the screen, which is drawn afresh when a result's link leaves the address.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Receipt, takeIn } from "../../model/class/intake.ts";
import { editionOf } from "../../model/class/sheets.ts";
import { readLocal, writeLocal } from "../../platform/local.ts";

/** One of its editions. */
export const chosenSheet = signal("");

/** Of the latest paste, files, link or QR code. */
export const receipt = signal<Receipt | "reading" | undefined>(undefined);

/** Stored, so that a link that opens a new tab on the projector shows no name either. */
export const namesAreHidden = signal(readLocal("names-hidden", v.boolean()) ?? false);

export function hideNames(isHidden: boolean): void {
  namesAreHidden.value = isHidden;
  writeLocal("names-hidden", isHidden || undefined);
}

/** Adds the results in the sources, and turns to their sheet. */
export async function receive(sources: readonly (string | File)[]): Promise<Receipt> {
  receipt.value = "reading";
  const taken = await takeIn(sources).finally(() => {
    receipt.value = undefined;
  });
  const shown = taken.added[0] ?? taken.repeated[0];
  if (shown) chosenSheet.value = editionOf(shown);
  receipt.value = taken;
  return taken;
}
