/** Positions, moves and deals are text. Results have the keys of the engine protocol. */
export type Position = string;
/** From 0 to 2^64 - 1. Without one, a new one is drawn. */
export type Seed = number | bigint;
export type Outcome = "win" | "draw" | "loss";

export class AzulError extends Error {
  code: "argument" | "notation" | "illegal" | "invalid-position" | "small-buffer" | "memory" | "internal";
}

export interface Variant {
  variant: string;
  title: string;
  fewest_players: number;
  most_players: number;
}

export interface Info {
  variant: string;
  /** The shipped network that plays it, such as "classic-2". */
  weights: string;
  players: number;
  round: number;
  /** A seat from 0, or null while a deal is awaited and at the end. */
  to_move: number | null;
  needs_deal: boolean;
  is_over: boolean;
  winners: number[];
  scores: number[];
}

export interface ScoreEntry {
  seat: number;
  points: number;
  reason: string;
  /** A sentence for a player. */
  text: string;
  heading: string;
  details: Record<string, unknown>;
}

export interface MoveValue {
  move: string;
  win_chance: number;
  margin: number;
  pv: string[];
  proven: Outcome | null;
  exact: boolean;
  why: string;
}

export interface Analysis {
  /** Null, with no moves, while a deal is awaited. */
  best: string | null;
  moves: MoveValue[];
  win_chances: number[];
  margins: number[];
  nodes: number;
  depth: number;
  seconds: number;
}

export interface Solution {
  lower: number | null;
  upper: number | null;
  exact: boolean;
  outcome: Outcome | "unknown";
  best: string;
  pv: string[];
  nodes: number;
  seconds: number;
}

export interface DealOdds {
  win_chances: number[];
  errors: number[];
  lower: number[];
  upper: number[];
  deals: number;
  proven: number;
  distinct: number | null;
  nodes: number;
  seconds: number;
}

/** A search ends at the first that it reaches. With neither, a solve gets 10 seconds, and any other 1. */
export interface Limit {
  seconds?: number;
  nodes?: number;
}

export interface Stoppable extends Limit {
  /** Asked every millisecond or so. Once it is true, the call returns the best that it has found. */
  stop?: () => boolean;
}

export interface Abortable extends Limit {
  /** Rejects the call at once. The next one starts a new worker, whose engine is as it was made. */
  signal?: AbortSignal;
}

export interface AnalyzeOptions {
  /** How many moves to rank: 5 by default. */
  top?: number;
  onProgress?: (soFar: Analysis) => void;
}

export interface SolveOptions {
  outcomeOnly?: boolean;
  memoryMb?: number;
  onProgress?: (soFar: Solution) => void;
}

export interface SolveDealsOptions {
  seed?: Seed;
  memoryMb?: number;
  onProgress?: (soFar: DealOdds) => void;
}

export interface EngineOptions {
  /** "classic" for 2 by default. */
  variant?: string;
  players?: number;
  /** From 1 to 10, each with its own limit for moves. By default, full strength. */
  level?: number;
  seed?: Seed;
  /** Up to 1,024, for each of the search's and the solver's tables. */
  memoryMb?: number;
  /** From `azul-fast pack`. By default the shipped ones, which load when first needed. */
  weights?: Uint8Array | ArrayBuffer;
}

/** A player for one set of rules. Its searches block the thread that calls them. */
export interface Engine {
  move(position: Position, limit?: Stoppable): string;
  analyze(position: Position, request?: Stoppable & AnalyzeOptions): Analysis;
  /** Forgets earlier searches. */
  reset(seed?: Seed): void;
  free(): void;
}

export interface Azul {
  readonly version: string;
  variants(): Variant[];
  newGame(variant?: string, players?: number): Position;
  inspect(position: Position): Info;
  legal(position: Position): string[];
  play(position: Position, move: string): Position;
  sampleDeal(position: Position, seed?: Seed): string;
  deal(position: Position, deal: string): Position;
  /** All that the seat has not seen, which is Duel's hidden plates, is still to be dealt. */
  seenBy(position: Position, seat: number): Position;
  explain(position: Position, moveOrDeal: string): ScoreEntry[];
  toDict(position: Position): Record<string, unknown>;
  solve(position: Position, request?: Stoppable & SolveOptions): Solution;
  solveDeals(position: Position, request?: Stoppable & SolveDealsOptions): Promise<DealOdds>;
  engine(options?: EngineOptions): Promise<Engine>;
}

export interface LoadOptions {
  /** Gives the package's file `weights/NAME.bin`, where it is not beside `index.js`. */
  readWeights?: (name: string) => Promise<Uint8Array | ArrayBuffer>;
}

export function load(options?: LoadOptions): Promise<Azul>;

/** An engine on its own Web Worker. Calls take turns. */
export interface BackgroundEngine {
  move(position: Position, limit?: Abortable): Promise<string>;
  analyze(position: Position, request?: Abortable & AnalyzeOptions): Promise<Analysis>;
  solve(position: Position, request?: Abortable & SolveOptions): Promise<Solution>;
  solveDeals(position: Position, request?: Abortable & SolveDealsOptions): Promise<DealOdds>;
  reset(seed?: Seed): Promise<void>;
  free(): void;
}

export function background(options?: EngineOptions): BackgroundEngine;
