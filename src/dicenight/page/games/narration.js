// The last move of either game, in words.

import { gameOf } from "./index.js";

/** Whole sentences, as one string. @param {import("../backend/backend.js").View} view */
export const accountOf = (view) => gameOf(view.game).account(view);
