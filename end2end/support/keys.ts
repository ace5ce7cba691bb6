// Playing by keyboard, knowing only what a screen reader is told.
import type { Page } from "@playwright/test";

const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

export type Place = [row: number, column: number];

export const placesIn = (text: string) =>
  [...text.matchAll(/row (\d+), column (\d+)/gi)].map(([, row, column]): Place => [Number(row), Number(column)]);

async function focusedPlace(page: Page) {
  return placesIn((await page.evaluate(() => document.activeElement?.ariaLabel)) ?? "")[0]!;
}

/** Presses arrows until the cursor is on a place: the likeliest first, and from each cell in turn. */
export async function steerTo(page: Page, [row, column]: Place) {
  const visits = new Map<string, number>();
  for (let presses = 0; presses < 2000; presses++) {
    const here = await focusedPlace(page);
    const [down, right] = [row - here[0], column - here[1]];
    if (!down && !right) return;
    const gains = [-down, down, -right, right];
    const arrows = ARROWS.toSorted((a, b) => gains[ARROWS.indexOf(b)]! - gains[ARROWS.indexOf(a)]!);
    const visit = visits.get(here.join()) ?? 0;
    visits.set(here.join(), visit + 1);
    await page.keyboard.press(arrows[visit % 4]!);
  }
  throw new Error(`the arrows do not reach row ${row}, column ${column}`);
}

export async function chooseByKeys(page: Page, places: Place[]) {
  for (const [index, place] of places.entries()) {
    await steerTo(page, place);
    await page.keyboard.press(index % 2 ? "Enter" : "Space");
  }
}

/** Plays steps such as `0-9 8-17` on an upright board. */
export async function playByKeys(page: Page, route: string, columns = 9) {
  const place = (index: number): Place => [Math.floor(index / columns) + 1, (index % columns) + 1];
  await chooseByKeys(page, route.split(/[ -]/).map(Number).map(place));
}
