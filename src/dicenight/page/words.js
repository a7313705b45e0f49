// Everything that the page says.

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const FACES = ["", "ones", "twos", "threes", "fours", "fives", "sixes"];
const ORDINALS = /** @type {Record<string, string>} */ ({ one: "st", two: "nd", few: "rd" });
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const lists = new Intl.ListFormat("en-GB");

/** @typedef {(n: number) => string} OfNumber */
/** @typedef {(text: string) => string} OfText */
/** @typedef {(name: string, n: number) => string} OfBoth */
/** @typedef {(a: number, b: number) => string} OfTwo */

/** @type {OfText} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** @type {OfText} */
export const sentence = (text) => capital(text) + (/[.!?]$/.test(text) ? "" : ".");
/** @type {OfNumber} */
export const dice = (count) => (count === 1 ? "1 die" : `${count} dice`);
/** @type {OfNumber} */
export const faces = (face) => FACES[face];
/** @type {OfTwo} */
export const some = (count, face) => `${NUMBERS[count]} ${(count === 1 ? NUMBERS : FACES)[face]}`;
/** @type {OfNumber} */
export const ordinal = (place) => place + (ORDINALS[ordinals.select(place)] ?? "th");
/** @param {string[]} names */
export const listed = (names) => lists.format(names);
/** @type {OfNumber} */
export const minutes = (n) => (n < 1.5 ? "About a minute" : `About ${Math.round(n)} minutes`);

/** Never 0% or 100% for what could still go either way. @type {OfNumber} */
export function percent(chance) {
  if (chance > 1e-12 && chance < 0.005) return "<1%";
  if (chance < 1 - 1e-12 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

/** @type {OfText} */
export const spacedCode = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

export const games = {
  "one-o-five": {
    title: "One-O-Five",
    about: "A race of luck",
    suits: "Age 3 and up",
    takes: "5 to 30 minutes",
  },
  octo: { title: "Octo", about: "Push your luck", suits: "Age 7 and up", takes: "5 to 20 minutes" },
};

export const common = {
  app: "Dice Night",
  home: "Home",
  close: "Close",
  cancel: "Cancel",
  howTo: "How to play",
  readAloud: "Read it aloud",
  unreachable: "Dice Night cannot be reached. Is its computer awake, and on the same Wi-Fi?",
  tooOld:
    "This browser is too old for Dice Night, which needs Safari 16.2, Chrome 111 or Firefox 121, or later.",
  goneTitle: "This game is not here",
  gone: "It may have been deleted, or the link may be wrong.",
  /** @type {OfText} */ fewer: (what) => `Less: ${what}`,
  /** @type {OfText} */ more: (what) => `More: ${what}`,
};

export const home = {
  tagline: "Pick a game!",
  unfinished: "Carry on",
  recent: "Finished games",
  /** @type {OfTwo} */ gathering: (joined, seats) => `Not started: ${joined} of ${seats} joined`,
  /** @type {OfNumber} */ leaderOn: (face) => `The leader is on ${faces(face)}`,
  join: "Join with a code",
  go: "Join",
  wrongCode: "No game has that code. Check it on the screen where the game was set up.",
  open: "Open a saved game",
  /** @type {OfText} */ badRecord: (cause) =>
    `That is not a saved game that Dice Night can open, so try another. (${capital(cause)}.)`,
  credit: "Octo is a game by Reiner Knizia.",
};

export const bots = { beginner: "Beginner", careful: "Careful", bold: "Bold", master: "Master" };

export const setup = {
  who: "Who is playing?",
  addPlayer: "Player",
  addComputer: "Computer",
  /** @type {OfText} */ add: (what) => `Add a ${what.toLowerCase()}`,
  /** @type {OfNumber} */ name: (number) => `Name of player ${number}`,
  /** @type {OfText} */ changeLook: (name) => `Change ${name}'s animal and colour`,
  /** @type {OfText} */ remove: (name) => `Remove ${name}`,
  /** @type {OfText} */ level: (name) => `How ${name} plays`,
  look: "Pick an animal and a colour",
  animal: "Animal",
  colour: "Colour",
  done: "Done",
  how: "How?",
  ways: { screen: "One screen", phones: "Phones", real: "Real dice" },
  play: "Play",
  options: "More options",
  first: "Who starts",
  highestRoll: "The highest roll",
  upTo: "Race up to",
  headStarts: "Head starts",
  headStartsAbout: "Fewer dice is quicker. So, by far, is rolling again after a miss.",
  diceOf: /** @type {OfText} */ (name) => `dice for ${name}`,
  keepRolling: "Rolls again after a miss",
  /** @type {OfText} */ wins: (chance) => `wins ${chance}`,
  wish: "I would like",
  even: "An even race",
  /** @type {OfText} */ favour: (name) => `${name} to win 2 in 3`,
  length: "Lasting",
  anyLength: "As it is",
  useSuggestion: "Set it up for me",
  /** @type {(chance: string, face: number, length: number) => string} */
  suggestion: (chance, face, length) =>
    `Nearest: ${chance}, up to ${faces(face)}. ${minutes(length)}.`,
  /** @type {OfText} */ startsAndWins: (chance) => `starts and wins ${chance}`,
  evenChances: "even chances",
  extraRoll: "A full set earns an extra roll",
  playOn: "Everyone plays on for places",
  rounds: "Rounds",
  rotate: "A different player starts each round",
  hints: "Allow hints",
};

export const settings = {
  find: "Children find the matches themselves",
  quiz: "Ask “how many spots?” before counting",
  tutor: "Tutor: warn before a costly choice",
  chances: "Show chances to win",
  speech: "Say what happens",
  keys: "Keyboard shortcuts",
  keyList: "R roll, S stop, 0 to 8 dice, H hint, U undo, A say it again",
};

export const table = {
  menu: "Menu",
  mute: "Mute",
  sayAgain: "Say it again",
  undo: "Undo",
  online: "Connected",
  offline: "Reconnecting…",
  standings: "How everyone stands",
  whoStarts: "Who starts?",
  highestStarts: "Highest roll starts",
  roll: "Roll",
  /** @type {OfText} */ waitFor: (name) => `${name} is playing`,
  /** @type {OfText} */ turn: (name) => `${name}'s turn.`,
  /** @type {OfText} */ away: (name) => `${name} is not connected`,
  /** @type {OfText} */ takeOver: (name) => `Play for ${name} here`,
  takeSeat: "Join this game",
  seatTakenBack: "Your seat is with the host",
  /** @type {OfNumber} */ tapFaces: (count) => `Throw ${dice(count)}, then tap what you see`,
  erase: "Take back the last die",
  /** @type {OfNumber} */ die: (face) => `Die showing ${face}`,
  computer: "computer",
  chance: "chance to win",
  /** @type {OfText} */ estimate: (chance) => `${chance} est.`,
  moved: "The game had already moved on. Have another look.",
  pace: "The computer plays",
  paces: { 3.5: "Slowly", 2: "Steadily", 0.8: "Quickly" },
  players: "Players and phones",
  download: "Save this game",
  delete: "Delete this game",
  confirmDelete: "Delete this game for everyone? It cannot be brought back.",
  fairDice: "Are the dice fair?",
  proof:
    "Every roll was fixed before the game began. Note this fingerprint: the review at the end checks the rolls against it, and counts everyone's faces.",
};

export const race = {
  wants: "wants",
  /** @type {OfBoth} */ turn: (name, face) => `${name}, roll for ${faces(face)}.`,
  /** @type {OfNumber} */ find: (face) => `Find the ${faces(face)}!`,
  /** @type {OfNumber} */ none: (face) => `No ${faces(face)}`,
  /** @type {OfTwo} */ nudge: (tapped, face) =>
    `That is a ${NUMBERS[tapped]}. Look for ${faces(face)}.`,
  /** @type {OfNumber} */ lookAgain: (face) => `Look again. Can you see a ${NUMBERS[face]}?`,
  /** @type {OfText} */ looking: (name) => `${name} is looking`,
  carryOn: "Carry on",
  extraRoll: "Extra roll!",
  rollAgain: "Roll again",
  /** @type {OfNumber} */ howMany: (face) => `How many ${faces(face)}?`,
  /** @type {OfNumber} */ matched: (count) => `${count} matched`,
  spots: "How many spots?",
  right: "Yes! Let's count.",
  letsCount: "Let's count and see.",
  /** @type {(face: number, aside: number, of: number) => string} */
  standing: (face, aside, of) => `on ${faces(face)}, with ${aside} of ${of} set aside`,
  changes: "Change the race",
  betweenTurns: "These can change between turns.",
  /** @type {OfText} */ keepRolling: (name) => `${name} rolls again after a miss`,
};

export const octo = {
  /** @type {OfTwo} */ round: (round, rounds) => `Round ${round} of ${rounds}`,
  /** @type {OfNumber} */ roundHeading: (round) => `Round ${round}`,
  player: "Player",
  total: "Total",
  /** @type {OfNumber} */ toLead: (points) => `Last round: ${points} takes the lead`,
  leading: "Last round: in the lead",
  choose: "Tap dice of one kind to keep",
  /** @type {OfNumber} */ roll: (count) => `Roll ${dice(count)}`,
  stop: "Stop",
  /** @type {OfNumber} */ bank: (points) => `Bank ${points}`,
  /** @type {OfNumber} */ closed: (face) => `${capital(faces(face))} are already set aside.`,
  /** @type {OfNumber} */ closedDie: (face) => `Die showing ${face}, closed`,
  /** @type {(aside: number[]) => string} */ aside: (aside) =>
    `Set aside: ${aside.join(", ") || "nothing"}`,
  thisTurn: "This turn",
  bust: "Bust!",
  onlyClosed: "Only closed faces",
  enterBust: "Bust",
  enterScore: "Score",
  scoreTitle: "What did the turn score?",
  scorekeeper: "scorekeeper",
};

export const coach = {
  hint: "Hint",
  heads: ["Choice", "Win", "Points", "Bust"],
  estimated: "Win (estimate)",
  note: "Points and bust are for the whole turn, if you play on for points.",
  tutor: "Are you sure?",
  /** @type {(points: number, exact: boolean) => string} */
  cost: (points, exact) =>
    `That gives up ${exact ? "" : "an estimated "}${points} in 100 of your chance to win.`,
  again: "Choose again",
  anyway: "Play it anyway",
  noChoice: "There is nothing to choose just now.",
};

export const seats = {
  gather: "Join the game",
  scan: "Scan with a phone's camera",
  qr: "QR code for this game",
  /** @type {OfText} */ orCode: (address) => `or go to ${address} and type`,
  link: "Link to this game",
  closedTitle: "Phones cannot join yet",
  closed:
    "Stop Dice Night with Ctrl-C where it is running, and start it with one of these. This game will still be here.",
  openCommands: ["make phones", "dicenight serve --lan"],
  claim: "That's me",
  joinAsNew: "Join as a new player",
  here: "On this device",
  free: "With the host",
  onPhone: "On a phone",
  away: "Not connected",
  computer: "Computer",
  takeBack: "Take back",
  leave: "Leave seat",
  /** @type {OfText} */ toComputer: (name) => `The computer plays for ${name}`,
  askHost: "Is your seat taken? The host can free it in their Menu, under “Players and phones”.",
  start: "Start",
  waiting: "Waiting for the host to start…",
};

export const finish = {
  /** @type {(names: string[]) => string} */
  won: (names) =>
    names.length === 1 ? `${names[0]} wins!` : `${listed(names)} are joint winners!`,
  again: "Play again",
  waitForHost: "If the host plays again, you come along.",
  next: "Go to the new game",
  playOn: "Play on for places",
};

export const story = {
  /** @type {(name: string, rolled: number[]) => string} */
  rolled: (name, rolled) => `${name} rolled ${rolled.join(", ")}.`,
  /** @type {OfBoth} */ opened: (name, total) => `${name} rolled ${total}.`,
  /** @type {(names: string[]) => string} */ tied: (names) =>
    `${listed(names)} tie, and roll again.`,
  /** @type {OfText} */ starts: (name) => `${name} starts!`,
  /** @type {OfText} */ keepsScore: (name) => `${name} keeps the score.`,
  /** @type {OfTwo} */ found: (count, face) => `${capital(some(count, face))}!`,
  /** @type {(name: string, count: number, face: number) => string} */
  kept: (name, count, face) => `${name} keeps ${some(count, face)}.`,
  /** @type {OfNumber} */ blank: (face) => `No ${faces(face)}.`,
  /** @type {(count: number, face: number, pips: number) => string} */
  sum: (count, face, pips) =>
    `${capital(some(count, face))} ${count === 1 ? "makes" : "make"} ${pips}!`,
  extraRoll: "You get an extra roll!",
  /** @type {OfBoth} */ finished: (name, place) => `${name} is ${ordinal(place)}!`,
  /** @type {OfBoth} */ busted: (name, lost) =>
    `${name} is bust${lost ? ` and loses ${lost}` : ""}.`,
  /** @type {(name: string, points: number, total: number) => string} */
  scored: (name, points, total) => `${name} banks ${points}, and has ${total}.`,
  changed: "The race has been changed.",
  undone: "The last move was taken back.",
};

export const howTo = {
  "one-o-five": [
    "Everyone starts by collecting ones. Roll your dice once each turn.",
    "Put the ones aside. Next turn, roll the rest.",
    "All your dice match? You get an extra roll, and start on the twos.",
    "Then threes, fours, fives and sixes. The first to finish wins!",
  ],
  octo: [
    "Roll eight dice. Keep one, some or all of one face.",
    "That face is now closed. Roll the rest, and keep a different face.",
    "Stop when you like, and bank the spots that you kept.",
    "Roll only closed faces, and you are bust: this turn scores 0. The highest total wins!",
  ],
};

/** @typedef {"chance" | "rolls" | "rounds"} Unit */

/** @type {(value: number, unit: Unit) => string} */
export const amount = (value, unit) =>
  unit === "chance"
    ? `${(value * 100).toFixed(value > 0 && value < 0.001 ? 3 : 1)}%`
    : `${value.toFixed(2)} ${unit}`;
/** A change of win chance, in points. @type {OfNumber} */
export const signed = (change) =>
  `${change < -0.005 ? "−" : change >= 0.005 ? "+" : ""}${Math.abs(change * 100).toFixed(0)}`;
/** @type {OfNumber} */
export const points = (cost) => `${(cost * 100).toFixed(1)} points`;

export const learn = {
  back: "Back",
  working: "Working it out…",
  numbers: "The numbers",
  csv: "Download CSV",
};

export const review = {
  title: "Review",
  chart: "Who was winning",
  estimated: "This game is too large to solve, so these figures are estimates.",
  move: "Move",
  earlier: "Earlier move",
  later: "Later move",
  start: "The start",
  /** @type {OfTwo} */ moveOf: (move, moves) => `Move ${move} of ${moves}`,
  accounts: "Luck and skill",
  parts: { luck: "Luck", skill: "Choices", gifts: "Gifts", unjudged: "Typed or changed" },
  key: "In points of win chance: what the dice did, what your own choices cost, and what the others' choices gave you.",
  raceKey: "Luck is what the dice did to your chance to win, in points out of 100.",
  allLuck: "One-O-Five has no choices, so it was all luck.",
  /** @type {OfTwo} */ turned: (move, swing) =>
    `The game turned on move ${move}, by ${Math.round(swing * 100)} points of win chance.`,
  showMe: "Show me",
  /** @type {(account: { luck: number, skill: number, gifts: number }, choices: boolean) => string} */
  verdict({ luck, skill, gifts }, choices) {
    const dice =
      luck > 0.1
        ? "The dice were kind"
        : luck < -0.1
          ? "The dice were against you"
          : "The dice were even-handed";
    if (!choices)
      return luck < -0.1 ? `${dice} this time, and that is nobody's fault.` : `${dice}.`;
    const play =
      skill > -0.01
        ? "you chose almost perfectly"
        : skill > -0.1
          ? "you chose well"
          : "there are a few choices worth another look";
    return `${dice}, and ${play}.${gifts > 0.1 ? " The others helped you along." : ""}`;
  },
  retries: "Try these again",
  /** @type {OfBoth} */ retry: (name, move) => `${name}, move ${move}`,
  /** @type {OfText} */ played: (move) => `In the game it was “${move}”.`,
  fair: "Were the dice fair?",
  usual: "Usual",
  range:
    "Fair dice give a count in the usual range 19 times in 20, so one outside it (marked *) turns up in many games.",
  /** @type {OfNumber} */ verified: (rolls) =>
    `The table's ${rolls} rolls all follow from its seed, so they were fixed before play. Its fingerprint:`,
  /** @type {OfText} */ unverified: (cause) => `The seed was not checked: ${cause}.`,
  /** @type {OfText} */ failed: (cause) => `The check of the seed failed: ${cause}.`,
};

export const trainer = {
  title: "Octo trainer",
  about: "In each of these, the obvious choice is wrong.",
  grade: "The trap costs",
  grades: { blunder: "Over 10 points", mistake: "4 to 10 points", slip: "Under 4 points" },
  question: "What would you do?",
  you: "You",
  /** @type {OfNumber} */ player: (seat) => `Player ${seat + 1}`,
  played: "has played this round",
  toPlay: "still to play",
  right: "Yes, that is the best choice!",
  /** @type {(cost: number, exact: boolean) => string} */
  wrong: (cost, exact) =>
    `Not quite: that costs ${exact ? "" : "an estimated "}${points(cost)} of win chance.`,
  /** @type {OfText} */ trap: (move) => `The trap was “${move}”.`,
  next: "Another one",
  edit: "Open in the position editor",
  editor: "Position editor",
  fields: {
    rolled: "Dice just rolled",
    aside: "Dice set aside",
    totals: "Totals, the starter's first",
    round: "Round",
    rounds: "Of rounds",
  },
  mover: "To move",
  moverNumber: "Player to move",
  fitting: "Best fit",
  link: "Link to this position",
  /** @type {(chance: number, exact: boolean) => string} */
  noChoice: (chance, exact) =>
    `There is nothing to choose. Your chance to win is ${exact ? "" : "an estimated "}${percent(chance)}.`,
  /** @type {(rolled: number[]) => string} */ rolled: (rolled) => `Rolled: ${rolled.join(", ")}`,
};

export const lab = {
  title: "Odds lab",
  about: "Guess, try it with thousands of dice, and then see the exact answer.",
  steps: ["1. Guess", "2. Try it", "3. The exact answer"],
  guess: "My guess",
  units: { chance: "%", rolls: "rolls", rounds: "rounds" },
  /** @type {OfNumber} */ throwTimes: (times) => `Throw ${times.toLocaleString("en")}`,
  restart: "Start again",
  none: "Nothing has been thrown yet.",
  /** @type {(trials: number, value: string) => string} */
  soFar: (trials, value) =>
    `After ${trials.toLocaleString("en")} ${trials === 1 ? "try" : "tries"}, the estimate is ${value}.`,
  reveal: "Show the exact answer",
  /** @type {(value: string, guess: string) => string} */
  exactly: (value, guess) => `The exact answer is ${value}.${guess && ` You guessed ${guess}.`}`,
  measured: "Thrown",
  exact: "Exact",
  course: "The estimate as the tries add up",
  tries: "Tries",
  estimate: "Estimate",
  print: "Print a worksheet",
  name: "Name",
  tally: "My tally",
  myEstimate: "My estimate",
  sliders: { dice: "Dice", players: "Players", left: "Dice left", closed: "Faces closed" },
  usual: "Use the usual settings",
  retry: "Try again",
  stretched: "Each mark is ten times as many tries as the one before.",
  exhibits: {
    miss: {
      title: "How often do five dice miss?",
      ask: "You roll for ones. How often does no die at all show a one?",
      tryIt: "Throw the dice 20 times. Each time, make a mark beside the number of ones.",
      axis: "Ones rolled",
      why: "Each die misses five times in six, and all must miss at once, so multiply 5/6 by itself for every die. Two dice miss 25 times in 36, and five dice about four times in ten.",
    },
    "last-die": {
      title: "Why does the last die drag?",
      ask: "You set matches aside and roll the rest. How many rolls does it take, on average, until all match?",
      tryIt:
        "Collect a full set of ones. Before each roll, make a mark beside the number of dice left.",
      axis: "Dice left",
      why: "Many dice find a match quickly, but one die alone needs six rolls on average. With five dice a number takes thirteen rolls, and more than eight of them are with only one or two dice left.",
    },
    sixes: {
      title: "Are sixes slower than ones?",
      ask: "How many more rolls does a set of sixes take than a set of ones, on average?",
      tryIt: "Collect a full set of each face in turn, making a mark for every roll.",
      axis: "Face wanted",
      why: "None. Every face is as likely as every other. Sixes only feel slower because they come last, when everyone is watching.",
    },
    length: {
      title: "How long is a game?",
      ask: "How many rounds does a game of One-O-Five last, on average?",
      tryIt:
        "Press Throw 1 in the lab 20 times, and mark which bar grows. Or add a game that you have played.",
      axis: "Rounds",
      why: "The game ends when the luckiest player finishes, so more players means fewer rounds. Each round is longer, though, so the game still takes more time.",
    },
    first: {
      title: "Does going first matter?",
      ask: "Player 1 starts, and the others have five dice. How often does player 1 win?",
      tryIt:
        "Press Throw 1 in the lab 20 times, and mark who wins. Or add a game that you have played.",
      axis: "Winner",
      why: "Going first is worth under one point in a hundred. A die fewer is worth far more: slide the dice down to find a handicap that feels fair.",
      dice: "Player 1's dice",
    },
    bust: {
      title: "Octo: roll or stop?",
      ask: "In Octo, a face that you have kept is closed. How often do the dice left all show closed faces?",
      tryIt:
        "Call the highest faces closed. Throw 20 times, and mark each throw that shows only those, beside the number of dice.",
      axis: "Dice left",
      why: "Each die must land on a closed face, so the risk is the share of closed faces, multiplied by itself for every die.",
    },
  },
  card: {
    title: "Strategy card",
    /** @type {OfNumber} */ keep: (worth) =>
      `Keep: count the spots of each choice, take off ${worth} for each die that it uses, and take the highest.`,
    stop: "Roll or stop: stop once your turn has reached the score below. The bust risk is under it.",
    print: "Print the card",
    corner: "Dice left",
    /** @type {OfNumber} */ closed: (faces) => `${faces} closed`,
    roll: "Roll",
    /** @type {(mean: number, best: number, cost: number) => string} */
    cost: (mean, best, cost) =>
      `This card averages ${mean.toFixed(2)} a turn. The best play for points averages ${best.toFixed(2)}, so the card costs ${cost.toFixed(2)} a turn.`,
  },
};
