// The figures, and the Markdown table that sets them beside the baseline's.

/** @typedef {{ name: string, times: number[], percent: 50 | 95 }} Sample */
/** @typedef {{ measure: string, value: number, unit: "ms" | "KB" | "MB" | "", note?: string, sample?: Sample }} Figure */

/**
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

/** @param {Pick<Figure, "value" | "unit">} figure */
function amount({ value, unit }) {
  const decimals = unit === "MB" ? 2 : Number(unit !== "" && value < 100);
  return `${value.toFixed(decimals)} ${unit}`.trim();
}

/**
 * Times by their median, or by their 95th percentile where every one of them must be quick.
 * @param {string} measure
 * @param {number[]} times
 * @param {50 | 95} [percent]
 * @returns {Figure}
 */
export function timing(measure, times, percent = 50) {
  const at = (/** @type {number} */ percent) => amount({ value: percentile(times, percent), unit: "ms" });
  return {
    measure: `${measure}; ${percent === 50 ? "median" : "p95"}`,
    value: percentile(times, percent),
    unit: "ms",
    note: `${percent === 50 ? "" : `median ${at(50)}, `}slowest ${at(100)} of ${times.length}`,
    sample: { name: measure, times, percent },
  };
}

/**
 * The figures of several rounds as one list: times are pooled, and anything else is at its largest.
 * @param {Figure[][]} rounds
 */
export function pool(rounds) {
  return (rounds[0] ?? []).map(({ measure, sample }) => {
    const alike = rounds.flat().filter((figure) => figure.measure === measure);
    if (!sample) return alike.reduce((largest, figure) => (figure.value > largest.value ? figure : largest));
    const times = alike.flatMap((figure) => figure.sample?.times ?? []);
    return timing(sample.name, times, sample.percent);
  });
}

/**
 * @param {string} measure
 * @param {number} bytes
 * @returns {Figure}
 */
export function size(measure, bytes) {
  return bytes < 1e6 ? { measure, value: bytes / 1e3, unit: "KB" } : { measure, value: bytes / 1e6, unit: "MB" };
}

/**
 * @param {string} measure
 * @param {number} value
 * @param {string} [note]
 * @returns {Figure}
 */
export const count = (measure, value, note) => ({ measure, value, unit: "", note });

export function printHead() {
  console.log("| Measure | This build | Baseline | Ratio | More on this build |\n|---|---|---|---|---|");
}

/**
 * @param {Figure[]} figures
 * @param {Figure[]} baseline
 */
export function printRows(figures, baseline) {
  for (const figure of figures) {
    const before = baseline.find(({ measure }) => measure === figure.measure);
    const ratio = before?.value && before.unit === figure.unit ? (figure.value / before.value).toFixed(2) : "";
    console.log(`| ${[figure.measure, amount(figure), before && amount(before), ratio, figure.note].join(" | ")} |`);
  }
}
