// boardgame.io with its in-memory store, and a game of one roll a move.
import { createRequire } from "node:module";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");

const race = {
  name: "race",
  setup: () => ({ rolled: [], ones: [0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: ({ G, random, playerID }) => {
      G.rolled = random.D6(5);
      G.ones[playerID] += G.rolled.filter((face) => face === 1).length;
    },
  },
};

const { appServer } = await Server({ games: [race], origins: false }).run({
  port: { host: "127.0.0.1", port: 0 },
});
console.log(`listening on ${appServer.address().port}`);
