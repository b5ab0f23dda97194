/** The form's fields, as `docs/web.md` describes them. */
type Fields = Record<string, string>;

/** A cell's row and column, from 1. */
type Place = [number, number];

/** `kind` names a sentence of the page, and `message` is the command's own. */
interface Fault {
  kind: string;
  message: string;
  cells?: Place[];
}

interface Reading {
  fields: Fields;
  notes: string[];
  remarks: string;
  cells?: Place[];
}

/** What the worker does. */
interface Tasks {
  example(): Reading;
  read(file: Blob, name: string): Promise<Reading>;
  generate(request: Fields, level: number, seed: number): Reading;
  describe(request: Fields): { command: string; file: string };
  render(request: Fields): Blob;
}

type Outcome<T> = { value: T } | { fault: Fault } | { cancelled: true };

/** From the worker: a share of the work from 0 to 1, or its end. */
type News<T> = { share: number } | Outcome<T>;
