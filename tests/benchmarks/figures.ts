// How a benchmark reports.

export const row = (measure, measured, target) => console.log(`| ${measure} | ${measured} | ${target} |`);

export const percentile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1];

export const median = (values) => percentile(values, 0.5);

export const times = (ratio) => `${ratio.toFixed(2)}×`;
