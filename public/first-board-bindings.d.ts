// What wasm-bindgen makes of src/bin/first_board.rs.
declare module "first-board-bindings" {
  export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;

  export class FirstBoard {
    static open(query: string, year: number, month: number, day: number): FirstBoard | undefined;
    new_query(): string | undefined;
    digits(): string;
    selected(): number | undefined;
    choose(index: number): void;
    place(width: number, height: number, roomWidth: number, roomHeight: number): Placement;
  }

  export interface Placement {
    orientation: string;
    cell_px: number;
    cell_rows: Uint32Array;
    cell_columns: Uint32Array;
  }
}
