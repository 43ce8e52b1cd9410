// A class that takes a test on `week`, and what its teacher should then see.

export const classroom = {
  register: "Ana\nBen\nCy\nDev",
  slips: {
    Ana: { heron: "herron" },
    Ben: { heron: "herron", lémur: "lemur" },
    Cy: { heron: "haron" },
  },
  /** Each pupil's score and wrong answers, with each such word's success rate. */
  grid: ["Ana 4/5 heron 0%: ✗ herron", "Ben 3/5 heron 0%: ✗ herron lémur 67%: ✗ lemur", "Cy 4/5 heron 0%: ✗ haron"],
  commonestSlip: /herron\D{0,3}2/,
  hardest: [
    ["heron", "stands in rivers"],
    ["lémur", "ringed tail"],
  ],
};

/** Runs in the page. */
export function gridRows() {
  const table = [...document.querySelectorAll("table")].find((each) => each.querySelector("tbody th button"));
  const textsOf = (row) => [...row.cells].map((cell) => cell.textContent.trim());
  const heads = table ? textsOf(table.tHead.rows[0]) : [];
  return [...(table?.querySelectorAll("tbody tr") ?? [])].map((row) =>
    textsOf(row)
      .flatMap((text, column) => (column < 2 ? text : text === "✓" ? [] : `${heads[column]}: ${text}`))
      .join(" "),
  );
}
