// What wasm-bindgen makes of src/bin/first_board.rs.
declare module "first-board-bindings" {
  export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;

  export interface Visit {
    query: string;
    year: number;
    month: number;
    day: number;
    entropy: number;
    fold(text: string): string;
    onNewGame(query: string): void;
    onChallenge(): void;
  }

  export interface Sheet {
    shape(orientation: string, cellPx: number): void;
    place(index: number, row: number, column: number): void;
  }

  export class FirstBoard {
    static open(visit: Visit): FirstBoard | undefined;
    deal(): string;
    digits(): string;
    selected(): number | undefined;
    choose(index: number): void;
    fit(sheet: Sheet, width: number, height: number, roomWidth: number, roomHeight: number): void;
  }
}
