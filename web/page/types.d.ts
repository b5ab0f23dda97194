/** The page's fields, as `docs/web.md` describes them. One that is off or empty is left out. */
type Fields = Record<string, string | undefined>;

/** A cell's row and column, from 1. */
type Place = [number, number];

/** An error, if its word starts with `fault-`, and otherwise a note. */
interface Message {
  /** The name of its sentence. */
  word: string;
  count?: number | null;
  /** What else stands for the sentence's `{names}`. */
  values?: Record<string, string | number>;
  /** The command's own words, in English. */
  detail?: string;
  cells?: Place[];
  /** The field that it is about. */
  control?: string | null;
  /** A button beside it. */
  action?: { word: string; run(): unknown };
}

interface Reading {
  fields: Fields;
  notes: Message[];
  isAPicture?: boolean;
}

interface Description {
  command: string;
  /** What the command reads, if the puzzle is no argument of it. */
  puzzleFile: string | null;
  name: string;
  mediaType: string;
  /** The choices that do nothing. */
  idleInFile: string[];
  idleInPlayer: string[];
}

interface Technique {
  name: string;
  title: string;
  level: number;
  isClassic: boolean;
}

/** What the worker does. */
interface Tasks {
  example(): Reading;
  read(content: Uint8Array, name: string): Reading;
  generate(request: Fields): Reading;
  check(request: Fields): null;
  techniques(language: string): Technique[];
  describe(request: Fields): Description;
  render(request: Fields): { file: Blob; notes: Message[] };
}

type Outcome<T> = { value: T } | { fault: Message } | { cancelled: true };

/** From the worker: a share of the work from 0 to 1, or its end. */
type News<T> = { share: number } | Outcome<T>;

/** A cage or another clue. One that is not understood has no cells. */
interface Clue {
  line: string;
  kind: string;
  numbers: string[];
  cells: Place[];
}
