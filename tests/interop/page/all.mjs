// Tries the built web page in a real browser, against the command: node all.mjs chromium|firefox-esr SITE

import { runCases } from "../driver.mjs";
import * as claims from "./claims.mjs";
import * as jobs from "./jobs.mjs";
import * as loading from "./loading.mjs";
import { page } from "./visitor.mjs";
import * as work from "./work.mjs";

await runCases(page, { ...jobs.cases, ...work.cases, ...claims.cases, ...loading.cases });
