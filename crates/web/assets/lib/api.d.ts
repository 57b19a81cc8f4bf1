// Made by `UPDATE_TYPES=1 cargo test -p bouton-coach --lib typescript`.

export type Requests = {
  "analysis": { query: Given; reply: Analysis };
  "answer": { query: AnswerQuery; reply: Marked };
  "arrange": { query: ArrangeQuery; reply: Arranged };
  "cell": { query: CellQuery; reply: CellMoves };
  "census": { query: CensusQuery; reply: CensusView };
  "chart": { query: ChartQuery; reply: Chart };
  "confession": { query: MatchRecord; reply: Confession };
  "course": { query: null; reply: Array<ChapterView> };
  "daily": { query: number; reply: QuestionView };
  "drill": { query: RoundQuery; reply: Array<QuestionView> };
  "examples": { query: null; reply: Array<Example> };
  "games": { query: null; reply: Catalogue };
  "hints": { query: Given; reply: Array<HintView> };
  "lay-out": { query: LayOutQuery; reply: View };
  "lesson": { query: StepQuery; reply: StepView };
  "messages": { query: Array<string>; reply: Messages };
  "move": { query: MoveQuery; reply: Moved };
  "numbers": { query: Array<string>; reply: Array<Big> };
  "opponents": { query: null; reply: Array<OpponentEntry> };
  "outline": { query: Given; reply: Outline };
  "progress": { query: ProgressQuery; reply: ProgressView };
  "reply": { query: ReplyQuery; reply: Reply };
  "review": { query: MatchRecord; reply: RoundReview };
  "round": { query: MatchRecord; reply: Round };
  "rules": { query: string; reply: Reading };
  "sections": { query: null; reply: Array<Section> };
  "slip": { query: SlipQuery; reply: SlipView };
  "spell": { query: Array<TermDraft>; reply: Spelt };
  "strategy": { query: Given; reply: Card };
  "table": { query: TableQuery; reply: TablePage };
  "theorem": { query: TheoremQuery; reply: TheoremView };
  "upgrade-address": { query: { [key in string]: string }; reply: { [key in string]: string } };
  "values": { query: ValuesQuery; reply: Values };
  "view": { query: Given; reply: View };
  "worksheet": { query: SheetQuery; reply: string };
  "xray": { query: Given; reply: Xray };
};

export type Block = { kind: "heading", text: string } | { kind: "text", text: string } | { kind: "steps", items: Array<string> } | { kind: "table" } & Table;
export type Table = { head: Array<Cell>, body: Array<Array<Cell>>, foot: Array<Array<Cell>>, prose: Array<boolean> };
export type Cell = { text: string, marked: boolean };
export type ValueTable = { preperiod: number, period: number, values: Array<number>, firm: Array<boolean> };

export type ActivityView = { "kind": "ask", question: QuestionView, } | { "kind": "play", start: View, you_first: boolean, opponent: "perfect" | "hustler", goal: LessonGoal, } | { "kind": "arrange", start: View, } | { "kind": "cover", start: View, covers: Array<Covered>, } | { "kind": "tour", stops: Array<TourStop>, } | { "kind": "bundle", frames: Array<Bundled>, goal: number, } | { "kind": "grow", frames: Array<Bundled>, } | { "kind": "climb", rungs: Array<Rung>, } | { "kind": "timeline", cards: Array<[string, string]>, } | { "kind": "crack" } & Crack;

/**
 * A position that the guess is wrong about.
 */
export type Against = { numbers: Array<Big>,
/**
 * The same in the notation.
 */
position: string,
/**
 * Whether the player to move truly loses there.
 */
is_lost: boolean,
/**
 * Whether it is known that the guess is right on all with a smaller sum.
 */
is_smallest: boolean, };

export type Analysis = {
/**
 * What becomes of the player to move.
 */
fate: Fate,
/**
 * The same under the other convention, where that is quickly known.
 */
otherwise: Fate,
/**
 * What decided it, or why nothing did.
 */
reason: string,
/**
 * The nim-value, in normal play.
 */
value: string | null, parts: Array<PartMoves>, explanation: Array<Block>, };

/**
 * What the learner is given to answer with. Each yields the text that would be typed.
 */
export type AnswerForm = { "kind": "move" } | { "kind": "choice", options: Array<[string, string]>, } | { "kind": "digits", labels: Array<string>, most: number, exhibit: Array<Tile>, } | { "kind": "switches", number: number, sizes: [number, number, number, number], } | { "kind": "number", exhibit: Array<Tile>, } | { "kind": "sizes", upto: number, };

export type AnswerQuery = { source: QuestionSource,
/**
 * As it was typed. Null gives up.
 */
answer: string | null, };

export type ArrangeQuery = { heaps: Array<number>, position: string, convention?: "normal" | "misere" | null, };

export type Arranged = { view: View,
/**
 * Whether the heaps are balanced, and lost because of it.
 */
is_trap: boolean,
/**
 * The rule for singles, where there is nothing else. The x-ray would mislead.
 */
exception: string | null, };

/**
 * A number that travels as a string, because JavaScript's numbers lose digits above 2^53.
 */
export type Big = string;

/**
 * A number in a base.
 */
export type Bundled = { number: number, base: number, digits: Array<number>, };

/**
 * All that a person needs to play one game well.
 */
export type Card = {
/**
 * The game's name, to head the card.
 */
title: string,
/**
 * The convention that the card is for.
 */
convention: "normal" | "misere",
/**
 * Whether misère play follows the Nim rule at every size, if that is known.
 */
tame: boolean | null,
/**
 * The values of all heaps, if a finite table is proved and decides the game.
 */
table: ValueTable | null,
/**
 * The card under its title.
 */
blocks: Array<Block>,
/**
 * The title and the blocks as plain text, 80 columns wide.
 */
text: string,
/**
 * An error in the rules themselves, such as a division by zero, that cut the table short.
 */
fault: string | null, };

export type Catalogue = { games: Array<GameEntry>,
/**
 * What each screen opens with.
 */
play: string, analyse: string, fair: string,
/**
 * A sum, to show how one is typed.
 */
sum: string, };

export type CellMove = { text: string,
/**
 * The states that it leaves: several if it splits.
 */
parts: Array<Array<Big>>,
/**
 * The same as people say it.
 */
leaves: string,
/**
 * What becomes of the player who makes it.
 */
fate: Fate, };

export type CellMoves = { fate: Fate, remark: string, moves: Array<CellMove>,
/**
 * Whether it has moves that are not listed.
 */
more: boolean, };

export type CellQuery = { state: Array<Big>,
/**
 * Its name in the notation.
 */
game: string, convention: "normal" | "misere", };

export type CensusQuery = {
/**
 * Without it, the census is of all that can be reached from the position.
 */
heaps?: number, from?: Big, upto?: Big, ordered: boolean, guess: string | null, position: string, convention?: "normal" | "misere" | null, };

export type CensusView = { positions: string, losing: string, drawn: string,
/**
 * The heaps of the first lost positions.
 */
lost: Array<string>, guess: GuessVerdict | null, };

export type ChapterView = { title: string, summary: string, lessons: Array<LessonView>, };

export type Chart = {
/**
 * Its name in the notation, and its rules as they would be typed.
 */
game: string, rules: string, names: Array<string>,
/**
 * Every move that such a game may have.
 */
menu: Array<WayView>,
/**
 * Row by row, each after all that it can reach.
 */
spots: Array<ChartSpot>,
/**
 * Which of them the guess calls lost, if it can be read.
 */
claims: Array<boolean> | null, };

export type ChartQuery = {
/**
 * The statements of its moves.
 */
ways: Array<string>, extent: Extent, guess?: string, };

export type ChartSpot = { numbers: number[], is_lost: boolean,
/**
 * The spots that one move leads to.
 */
options: Array<number>, };

/**
 * A move as a player gives it: typed, or picked or drawn on the board.
 */
export type Choice = string | { part: number, picks: Array<Run>, } | { part: number, points: Array<[number, number]>, };

export type Confession = { round: number,
/**
 * What happened, in a word or two.
 */
stamp: string, told: string,
/**
 * The position in which the round was decided.
 */
before: View, by: Side, played: Moved,
/**
 * The move that would have won instead.
 */
better: Moved | null, };

/**
 * A position with one pile out of sight.
 */
export type Covered = { view: View,
/**
 * The groups that would balance the other piles, and their total.
 */
groups: Array<number>, needed: number,
/**
 * The balanced position, if the pile has enough to make it.
 */
balanced: View | null, };

/**
 * One stage in cracking one game.
 */
export type Crack = { ways: string[],
/**
 * Whether a game that the learner has made takes the place of those moves.
 */
is_own: boolean, stage: CrackStage, };

export type CrackStage = { "kind": "make" } | { "kind": "colour" } | { "kind": "sieve" } | { "kind": "foresee", known: Extent, asked: Extent, } | { "kind": "guess", first_try: string, hints: string[], answer: string | null, } | { "kind": "trapped", from: Array<number> | null, } | { "kind": "escape", from: Array<Array<number>>, } | { "kind": "duel", draw: number, };

/**
 * How a round has ended.
 */
export type Ending = "you" | "opponent" | "draw";

export type Example = { title: string, text: string,
/**
 * The rows of a corner of its table, from the top.
 */
picture: Array<Array<Fate | null>>, };

/**
 * How far a table goes.
 */
export type Extent = "small" | "medium" | "large";

export type Fate = "wins" | "loses" | "draws" | "unknown";

export type Flip = { label: string, sign: string | null, is_round: boolean, is_filled: boolean,
/**
 * The arguments once it is flipped.
 */
gives: string, };

export type GameEntry = { syntax: string, title: string,
/**
 * A sentence.
 */
rules: string, example: string, paste: Paste | null, };

export type GameTile = { title: string, line: string,
/**
 * What is played when it is chosen.
 */
position: string, view: View, };

/**
 * A position as text. Without a convention, a preset's own holds, and otherwise normal play.
 */
export type Given = { position: string, convention?: "normal" | "misere" | null, };

export type GuessVerdict = { "verdict": "right" } | { "verdict": "sorted", heaps: string, } | { "verdict": "wrong", heaps: string, text: string, } | { "verdict": "unknown", text: string, } | { "verdict": "faulty", text: string, };

/**
 * One stage of help.
 */
export type HintView = { text: string, blocks: Array<Block>,
/**
 * The part to point at.
 */
part: number | null, suggestion: MoveView | null, };

export type Kind = "firm" | "fickle" | "wild";

export type LayOutQuery = { record: MatchRecord, piles: string, };

/**
 * What finishes a game's screen.
 */
export type LessonGoal = "win" | "finish" | "reply";

export type LessonView = { id: string, title: string, moral: string,
/**
 * How many steps teach. The rest are the check.
 */
screens: number, steps: number, };

/**
 * What a move did to its player's chances.
 */
export type Mark = "kept-the-win" | "threw-it-away" | "let-it-draw" | "held-the-draw" | "lost-the-draw" | "lost-anyway" | "unknown";

/**
 * What an answer was worth.
 */
export type Marked = { right: boolean, given_up: boolean, remark: string, working: Array<Block>,
/**
 * A right answer.
 */
answer: string,
/**
 * That answer on the board, where it is a move.
 */
best: MoveView | null,
/**
 * What the learner's move leaves, where it is right.
 */
after: View | null,
/**
 * The x-ray of what is then on the table, for a learner who has met it.
 */
xray: Xray | null, };

/**
 * All that there is to know about a match.
 */
export type MatchRecord = { opponent: Opponent,
/**
 * Who moved first in the first round.
 */
first: Side, seed: number,
/**
 * From 1.
 */
round: number,
/**
 * The ending of each round so far, where it was played to its end.
 */
results: Array<Ending | null>,
/**
 * The position that this round began with. Without one, the program lays it out.
 */
start: string | null,
/**
 * The moves of this round, with any that were undone.
 */
moves: Array<string>,
/**
 * How many of them stand.
 */
made: number, position: string, convention?: "normal" | "misere" | null, };

/**
 * A language and its messages.
 */
export type Messages = { language: string,
/**
 * Every language's code and name.
 */
languages: Array<[string, string]>,
/**
 * The forms of each message, by its English.
 */
translated: { [key in string]: Array<string> },
/**
 * The form for each number below 200. From 100 on they repeat by the hundred.
 */
forms: Array<number>, };

export type MoveQuery = { choice: Choice, position: string, convention?: "normal" | "misere" | null, };

/**
 * A legal move, ready to be shown.
 */
export type MoveView = {
/**
 * In words, to go inside a sentence: "take 2 from B".
 */
text: string,
/**
 * The same, to stand alone: "Take 2 from B".
 */
label: string,
/**
 * The same in short, for an address: `B=3`.
 */
code: string, part: number,
/**
 * The objects that it touches.
 */
picks: Array<Run>,
/**
 * The `place` of its part.
 */
place: string, };

/**
 * A legal move, and what it leaves.
 */
export type Moved = { after: View,
/**
 * What it adds to the sketch of its part.
 */
stroke: { curves: [number, number][][], dots: [number, number][], ways: number } | null,
/**
 * In words, to go inside a sentence: "take 2 from B".
 */
text: string,
/**
 * The same, to stand alone: "Take 2 from B".
 */
label: string,
/**
 * The same in short, for an address: `B=3`.
 */
code: string, part: number,
/**
 * The objects that it touches.
 */
picks: Array<Run>,
/**
 * The `place` of its part.
 */
place: string, };

/**
 * A way of playing the other side.
 */
export type Opponent = "perfect" | "hustler" | "casual" | "random" | "human";

export type OpponentEntry = { name: Opponent,
/**
 * A sentence.
 */
words: string, };

export type Outline = { view: View, terms: Array<TermOutline>, };

export type PartMoves = { names: Array<string>,
/**
 * Its nim-value, in normal play.
 */
value: string | null,
/**
 * Its first moves, and then any later ones that win or hold a draw.
 */
moves: Array<RatedMove>,
/**
 * Whether it has moves that are not listed.
 */
more: boolean, };

/**
 * One heap, board or token.
 */
export type PartView = {
/**
 * Its letter.
 */
name: string,
/**
 * Its place in the sum.
 */
term: number,
/**
 * Its term and its place in that, which moves in other terms leave as they are.
 */
place: string,
/**
 * The name of its game, without a graph that is written out.
 */
game: string,
/**
 * Its state in the notation.
 */
text: string, look: "peanuts" | "beads" | "matches" | "pins" | "counters", shape: { kind: "heaps" | "line" | "stairs" | "strip" | "grid" | "plane" | "paper" | "text", style?: "coins" | "chocolate" | "dominoes" | "crosses" | "counters" }, gesture: "one" | "tail" | "tails" | "run" | "line" | "several" | "pair" | "slide" | "stroke" | "list",
/**
 * How to move, for someone who has not yet.
 */
how: string,
/**
 * The number of a row's first cell.
 */
first: number,
/**
 * Whether it is too large to draw, so that it is shown as text and moves are typed.
 */
is_vast: boolean, is_abreast: boolean, is_dead: boolean, spots: Array<Spot>, rows: Array<RowView>, diagram: { nodes: string[], edges: [number, number][], is_directed: boolean, has_ground: boolean, places: [number, number][], bends: [number, number][][], size: [number, number], token: number | null, objects: { node?: number, edge?: number }[] } | null, sketch: { dots: { at: [number, number], lives: number }[], curves: [number, number][][], room: number } | null, };

/**
 * A form for a game of one's own.
 */
export type Paste = { invitation: string, example: TermOutline, };

export type PlyView = { by: Side,
/**
 * In words, to go inside a sentence: "take 2 from B".
 */
text: string,
/**
 * The same, to stand alone: "Take 2 from B".
 */
label: string,
/**
 * The same in short, for an address: `B=3`.
 */
code: string, part: number,
/**
 * The objects that it touches.
 */
picks: Array<Run>,
/**
 * The `place` of its part.
 */
place: string, };

export type ProgressChange = { "kind": "answer", skill: string, right: boolean, millis: number, } | { "kind": "lesson", id: string, } | { "kind": "puzzle", day: number, } | { "kind": "shown", day: number, } | { "kind": "import", text: string, };

export type ProgressFault = { newer: boolean, cause: string, };

export type ProgressQuery = {
/**
 * What was stored, if anything.
 */
record: string | null,
/**
 * A record that the store had no room for, which is added to it.
 */
unsaved?: string | null,
/**
 * Whether the reply is to have a `file`.
 */
export?: boolean,
/**
 * Milliseconds since 1970.
 */
now: number,
/**
 * The minutes by which the local clock is ahead of UTC.
 */
offset: number, change: ProgressChange | null, };

/**
 * Progress after the change.
 */
export type ProgressView = {
/**
 * What to store.
 */
record: string,
/**
 * What to export.
 */
file: string | null,
/**
 * Why the stored record was not used. Then this one starts afresh.
 */
fault: ProgressFault | null, today: number, streak: number,
/**
 * For each of the last seven days, up to today, whether there was any practice.
 */
week: Array<boolean>, puzzle_solved: boolean, puzzle_shown: boolean, lessons: Array<string>, skills: Array<SkillView>,
/**
 * The drill of each game of the catalogue.
 */
games: Array<SkillView>,
/**
 * The skills for the next round.
 */
next: Array<string>, };

/**
 * Where a question comes from, which is enough to make it again.
 */
export type QuestionSource = { "from": "drill", skill: string, seed: number, } | { "from": "daily", day: number, } | { "from": "lesson", lesson: string, step: number, seed: number, };

/**
 * A question without its answer.
 */
export type QuestionView = { source: QuestionSource, prompt: string,
/**
 * How to type an answer.
 */
how: string,
/**
 * The rules of its position.
 */
rules: string | null,
/**
 * The position to show, if there is one.
 */
view: View | null, form: AnswerForm, };

export type RatedMove = {
/**
 * What the part becomes.
 */
option: string,
/**
 * The position that it leaves, as people say it.
 */
leaves: string,
/**
 * What becomes of the player who makes it.
 */
fate: Fate,
/**
 * The nim-value of what the part becomes, in normal play.
 */
value: string | null,
/**
 * In words, to go inside a sentence: "take 2 from B".
 */
text: string,
/**
 * The same, to stand alone: "Take 2 from B".
 */
label: string,
/**
 * The same in short, for an address: `B=3`.
 */
code: string, part: number,
/**
 * The objects that it touches.
 */
picks: Array<Run>,
/**
 * The `place` of its part.
 */
place: string, };

export type Rating = {
/**
 * What becomes of the player to move.
 */
fate: Fate, value: string | null, };

/**
 * The game, or why there is none.
 */
export type Reading = { written: Written | null, slip: Slip | null, };

/**
 * The computer's move.
 */
export type Reply = {
/**
 * Whether it meant to play perfectly and ran out of time. The page must say so.
 */
is_guess: boolean,
/**
 * The record's round after this move, unless the search has left no time for it.
 */
round: Round | null, after: View,
/**
 * What it adds to the sketch of its part.
 */
stroke: { curves: [number, number][][], dots: [number, number][], ways: number } | null,
/**
 * In words, to go inside a sentence: "take 2 from B".
 */
text: string,
/**
 * The same, to stand alone: "Take 2 from B".
 */
label: string,
/**
 * The same in short, for an address: `B=3`.
 */
code: string, part: number,
/**
 * The objects that it touches.
 */
picks: Array<Run>,
/**
 * The `place` of its part.
 */
place: string, };

export type ReplyQuery = { opponent: Opponent, round: number, seed: number,
/**
 * The match that has come to this position, for a page that would ask next how it stands.
 */
record?: MatchRecord, position: string, convention?: "normal" | "misere" | null, };

/**
 * How a round stands.
 */
export type Round = {
/**
 * The name of the game, as a heading.
 */
title: string, start: View, view: View, plies: Array<PlyView>, to_move: Side, is_computers_turn: boolean, winner: Side | null,
/**
 * How the round has ended. A drawn round has no winner, and moves are left in its view.
 */
ending: Ending | null,
/**
 * The seed for the computer's reply.
 */
seed: number,
/**
 * The record's results, with this round's once it has ended for the first time.
 */
results: Array<Ending | null>, your_score: number, their_score: number,
/**
 * How many moves stand after an undo, if there is anything to undo.
 */
undo: number | null, redo: number | null, may_lay_out: boolean,
/**
 * Whether the piles can be laid out by their sizes alone.
 */
is_heaps: boolean, };

export type RoundQuery = { skills: string[], seed: number, };

/**
 * A round with every move marked.
 */
export type RoundReview = { turns: Array<TurnView>,
/**
 * The index of the turn to try again.
 */
retry: number | null,
/**
 * The summary and the lessons. The page draws the table of moves from `turns`.
 */
blocks: Array<Block>,
/**
 * The line that `bouton review` reads.
 */
saved: string, };

export type RowView = {
/**
 * The letter by which a move names it.
 */
name: string, len: Big,
/**
 * The objects from the first on. Those that are left out are on.
 */
cells: Array<"on" | "off" | "poison" | "struck" | { named?: string, stack?: number }>, label: string | null, };

/**
 * A run of neighbouring objects in one row of a part. A run of none is a cut.
 */
export type Run = { row: number, start: Big, len: Big, };

export type Rung = { value: number,
/**
 * The heaps that one move can leave.
 */
options: Array<number>, };

/**
 * The games of one kind.
 */
export type Section = { title: string, games: Array<GameTile>, };

export type SheetQuery = { title: string, seed: number, position: string, convention?: "normal" | "misere" | null, };

/**
 * One of the two players.
 */
export type Side = "you" | "opponent";

export type SkillView = { id: string, title: string, tip: string,
/**
 * The lesson that teaches it.
 */
lesson: string | null, answered: number, accuracy: number | null, seconds: number | null, par: number, best_run: number, due: boolean,
/**
 * When to practise it, in words.
 */
status: string, };

/**
 * A mistake in the text. Its place is counted in characters, from 1.
 */
export type Slip = { line: number, column: number, length: number, message: string, help: string | null, };

export type SlipQuery = { moves: Array<string>, lesson: string, step: number, seed: number, };

/**
 * Where a lesson's game was lost.
 */
export type SlipView = {
/**
 * How many moves had been made before it.
 */
made: number, remark: string, working: Array<Block>, };

/**
 * A run of text in one style.
 */
export type Span = { "kind": "plain", "text": string } | { "kind": "key", "text": string } | { "kind": "position", "text": string };

/**
 * A sum in the notation.
 */
export type Spelt = { position: string,
/**
 * The choices in reading the fields that the user should hear of.
 */
notes: Array<string>, };

/**
 * Something to point at: a move, or a piece of one.
 */
export type Spot = {
/**
 * For a screen reader. Where moves are listed, it is the move.
 */
label: string,
/**
 * The move in short, where moves are listed.
 */
code: string | null, picks: Array<Run>,
/**
 * What its move touches, if that is more. Where that is nothing, it has no move.
 */
touched: Array<Run> | null, };

export type StepQuery = { lesson: string, step: number, seed: number, };

/**
 * One screen of a lesson.
 */
export type StepView = { title: string, before: Array<Span>, after: Array<Span>, xray: boolean, activity: ActivityView, };

export type TablePage = {
/**
 * Row by row, with nothing where the rules allow no such position.
 */
cells: Array<Rating | null>,
/**
 * Why some are unknown.
 */
stopped: string | null, };

export type TableQuery = { values: boolean,
/**
 * Its name in the notation.
 */
game: string, convention: "normal" | "misere", corner: Array<Big>, across: number, up: number | null, count: number, };

/**
 * One term of a sum, as its fields stand.
 */
export type TermDraft = {
/**
 * The word that names the game, for one with no `parameter`.
 */
game: string, family: string | null, parameter: string | null,
/**
 * One box for each number. Without any, `arguments` holds.
 */
numbers: Array<string>, arguments: string, };

export type TermOutline = {
/**
 * The word that names the game, or its preset.
 */
game: string,
/**
 * The syntax of its entry in the catalogue.
 */
family: string | null,
/**
 * What is filled in in its name, such as the amounts or the code.
 */
parameter: string | null,
/**
 * Whether that is rules, for the request `rules`.
 */
is_written: boolean,
/**
 * What that is called, and how many lines its field has.
 */
blank: [string, number], arguments: string,
/**
 * What the arguments are called where they are typed as one text.
 */
written: string,
/**
 * The arguments one by one, if they are all numbers.
 */
numbers: Array<string>,
/**
 * What each of those stands for.
 */
labels: Array<string>,
/**
 * The words that ask for one more number, and that number, if there may be more or fewer.
 */
more: [string, string] | null,
/**
 * The rows of its coins or squares.
 */
flips: Array<Array<Flip>>,
/**
 * Whether it is a game of separate heaps, whose arguments suit any other such game.
 */
separate: boolean,
/**
 * Whether the request `values` has something to plot.
 */
plots: boolean,
/**
 * What suits the request `census`, if lists of numbers are positions of this game.
 */
census: UsualCensus | null,
/**
 * How many numbers the request `theorem` is to take, if it takes this game.
 */
provable: number | null, };

export type TheoremQuery = {
/**
 * Its name in the notation.
 */
game: string, convention: "normal" | "misere",
/**
 * How many numbers a position has, in a game that leaves that open.
 */
heaps?: number, guess?: string, harder?: boolean, };

export type TheoremView = { standing: "proved" | "observed" | "refuted" | "none", names: Array<string>, sentence: string | null, formula: string | null,
/**
 * Proved sentences on the pattern.
 */
shape: Array<string>,
/**
 * What the rule rests on, or why there is none.
 */
grounds: string,
/**
 * The rule as steps to follow, where no formula says it.
 */
automaton: Array<Block>, against: Against | null,
/**
 * Whether more work might say more.
 */
is_hasty: boolean, };

/**
 * A number to show where there is no position.
 */
export type Tile = { text: string, label: string | null, };

export type TourStop = { view: View, caption: Array<Span>, };

export type TurnView = { by: Side,
/**
 * The position in which it was made.
 */
before: string, played: MoveView, mark: Mark,
/**
 * The mark in words.
 */
words: string, better: MoveView | null, };

export type UsualCensus = { heaps: number,
/**
 * Whether the order of the heaps makes no difference.
 */
symmetric: boolean, };

export type Values = {
/**
 * What is counted along the plot.
 */
noun: string,
/**
 * The normal-play values from 0 on: fewer than were asked for if the budget ended.
 */
values: Array<number>,
/**
 * How the first of them behave in misère play, if that is the convention.
 */
kinds: Array<Kind>,
/**
 * Where the values start to repeat, and after how many.
 */
period: [number, number] | null,
/**
 * What is known of their pattern, in words.
 */
pattern: string, };

export type ValuesQuery = { upto: number, position: string, convention?: "normal" | "misere" | null, };

/**
 * A position, ready to be drawn. It serves as a `Given` too.
 */
export type View = {
/**
 * The notation, with the names of presets kept so that the look survives a round trip.
 */
position: string, convention: "normal" | "misere",
/**
 * As people say it: `5 4 6`.
 */
short: string,
/**
 * The rules and the convention in words.
 */
rules: string,
/**
 * Whether no move is left.
 */
over: boolean, parts: Array<PartView>, };

export type WayView = { statement: string, words: string, piles: number, };

export type Written = {
/**
 * Its name in the notation.
 */
game: string,
/**
 * What the numbers of a state are called.
 */
names: Array<string>,
/**
 * The rules said back.
 */
sentences: Array<string>, convention: "normal" | "misere", has_values: boolean,
/**
 * A position whose moves show what the rules mean.
 */
small: Array<Big>, };

/**
 * What the method sees in a position. Where values do not decide it, there is only the note.
 */
export type Xray = {
/**
 * Largest first.
 */
columns: Array<XrayColumn>, parts: Array<XrayPart>, note: string, };

export type XrayColumn = { size: string,
/**
 * How many parts hold a group of this size.
 */
count: number,
/**
 * Whether the count is odd, and that matters.
 */
is_lit: boolean, };

export type XrayHeap = { name: string, value: string, groups: Array<string>, };

export type XrayPart = { value: string,
/**
 * The sizes of its groups.
 */
groups: Array<string>,
/**
 * Where its own objects make up the groups: how many are left over, and count for nothing.
 */
faded: number | null,
/**
 * The size of the sets that those come in, such as Abacan's fours.
 */
set: number | null,
/**
 * The Nim heaps that it plays like, if they have names. Their groups are then what is counted.
 */
heaps: Array<XrayHeap>, };
