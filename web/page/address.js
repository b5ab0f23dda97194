// The fields as the page's address, which browsers never send to the host.

/** The fields that make up the visitor's puzzle. */
export const PUZZLE = ["puzzle", "progress", "boxes", "regions", "diagonal", "windoku", "rules", "clues", "unchecked"];
const FLAGS = ["diagonal", "windoku", "hint", "lesson", "fold", "walk", "reveal", "motion"];
const OTHERS = `lang job mode source teach board variant grade count layout paper seed
  steps slides delay theme size title format`.split(/\s+/);
const LISTED = { job: ["hint", "solve", "learn", "print"], mode: ["givens", "own", "cages"], source: ["own"] };

/** The value that a name has for the page, or `undefined` if it means nothing. @param {string} name @param {string} value */
function understood(name, value) {
  if (FLAGS.includes(name)) {
    if (/^(1|true|yes|on)$/i.test(value)) return "1";
    return /^(0|false|no|off|)$/i.test(value) ? "" : undefined;
  }
  const choices = Object.entries(LISTED).find(([listed]) => listed === name)?.[1];
  if (choices) return value === "" || choices.includes(value) ? value : undefined;
  return PUZZLE.includes(name) || OTHERS.includes(name) ? value : undefined;
}

/** An address need not name its job. @param {Fields} fields @returns {Fields} */
function withAJob({ hint, ...fields }) {
  const paper = fields.format?.match(/^sheet-(.*)/)?.[1];
  if (paper) return { ...fields, job: "print", source: "own", layout: "1", paper, format: undefined };
  if (fields.job) return fields;
  return { ...fields, job: hint ? "hint" : fields.puzzle && "solve" };
}

/** The fields of an address, and its parts that mean nothing. @param {string} hash */
export function readAddress(hash) {
  /** @type {Fields} */
  const fields = {};
  const strangers = [];
  for (const [name, given] of new URLSearchParams(hash.slice(1))) {
    const value = understood(name, given);
    if (value === undefined) strangers.push(given ? `${name}=${given}` : name);
    else if (value) fields[name] = value;
  }
  return { fields: withAJob(fields), strangers };
}

/** @param {Fields} fields */
export function addressOf(fields) {
  const names = [...new Set([...OTHERS, ...PUZZLE, ...FLAGS])].filter((name) => fields[name]);
  return `#${new URLSearchParams(names.map((name) => [name, fields[name] ?? ""]))}`;
}
