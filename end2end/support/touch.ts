// Real fingers, through the browser's own input.
import { type Locator, type Page } from "@playwright/test";

export type Point = { x: number; y: number };

export async function middle(target: Locator): Promise<Point> {
  await target.scrollIntoViewIfNeeded();
  const box = (await target.boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The touches carry their own times, 20 ms apart, so a busy machine cannot part them. */
export async function fingers(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const down = new Map<number, Point>();
  let timestamp = Date.now() / 1000;
  const send = (type: "touchStart" | "touchMove" | "touchEnd", points: Iterable<[number, Point]>) => {
    const touchPoints = [...points].map(([id, point]) => ({ id, ...point }));
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.02) });
  };
  const hand = {
    press: (point: Point, finger = 0) => send("touchStart", down.set(finger, point)),
    async slide(to: Point, finger = 0) {
      const from = down.get(finger)!;
      for (const part of [0.2, 0.4, 0.6, 0.8, 1]) {
        down.set(finger, { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) });
        await send("touchMove", down);
      }
    },
    async lift(finger = 0) {
      await send("touchEnd", [[finger, down.get(finger)!]]);
      down.delete(finger);
    },
    tap: (point: Point) => hand.press(point).then(() => hand.lift()),
    async wait(milliseconds: number) {
      await page.waitForTimeout(milliseconds);
      timestamp += milliseconds / 1000;
    },
  };
  return hand;
}
