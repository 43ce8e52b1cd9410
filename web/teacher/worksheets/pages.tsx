// Deals a sheet onto pages by drawing them out of sight and measuring them, so that none runs over.
import { render } from "preact";
import type { Exercise } from "../../../wasm/js/types.ts";
import { type Page, Paper, type Sheet } from "./Paper.tsx";

/** In millimetres. Sizes below `smallestUsual` are only for an entry so long that it fills a page by itself. */
const tileSizes = [11, 10, 9, 8, 7, 6, 5, 4];
const smallestUsual = 7;

type Fits = (page: Page) => boolean;

/** Fills each page in turn, with at most `mostRows` rows. */
function fill(sheet: Sheet, all: readonly Exercise[], mostRows: number, fits: Fits): Page[] {
  const pages: Page[] = [];
  for (let first = 0; first < all.length; ) {
    const pageOf = (rows: number): Page => ({
      ...sheet,
      firstNumber: first + 1,
      exercises: all.slice(first, first + rows),
      tileSize: smallestUsual,
    });
    let fitting = 1;
    let tooMany = Math.min(mostRows, all.length - first) + 1;
    // A search by halves. It tries the fullest page first, since that usually fits.
    for (let rows = tooMany - 1; rows > fitting; rows = (fitting + tooMany) >> 1) {
      if (fits(pageOf(rows))) fitting = rows;
      else tooMany = rows;
    }
    pages.push(pageOf(fitting));
    first += fitting;
  }
  return pages;
}

/** As few pages as will do, evenly filled where that takes no more, with tiles as large as each allows. */
export function inPages(sheet: Sheet, all: readonly Exercise[]): Page[] {
  const trial = document.body.appendChild(document.createElement("div"));
  trial.className = "trial-paper";
  const fits: Fits = (page) => {
    render(<Paper {...page} />, trial);
    const { height, minHeight } = getComputedStyle(trial.firstChild as Element);
    return Number.parseFloat(height) <= Number.parseFloat(minHeight) + 1;
  };
  const full = fill(sheet, all, all.length, fits);
  const even = fill(sheet, all, Math.ceil(all.length / full.length), fits);
  const pages = (even.length > full.length ? full : even).map((page) => {
    const sized = tileSizes.map((tileSize) => ({ ...page, tileSize }));
    return sized.find(fits) ?? page;
  });
  trial.remove();
  return pages;
}
